//! What can be wrong with a text, and how to say it.

mod board;
#[cfg(feature = "std")]
mod stream;

use core::{error::Error, fmt};

pub(crate) use board::BoardFault;
#[cfg(feature = "std")]
pub(crate) use stream::StreamFault;

/// The error for text that is in none of the [forms of a board](crate::manual::formats).
///
/// Its message gives the place and the cause.
///
/// ```
/// use tictactoe_lookup::Board;
///
/// let error = "X.O\nOO\nXXX".parse::<Board>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 1));
/// assert!(error.to_string().starts_with("line 2, column 1: found 2 cells"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ParseError {
    line: u64,
    /// Narrower than a place's, which keeps the error small.
    offset: u32,
    cause: Cause,
    /// How many boards were held back, if it is their limit that made a doubt an error.
    #[cfg(feature = "std")]
    limit_reached: Option<u16>,
}

pub(crate) type Parsed<T = ()> = Result<T, ParseError>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Board(BoardFault),
    #[cfg(feature = "std")]
    Stream(StreamFault),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub line: u64,
    /// The characters before it on the line.
    pub offset: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, offset: 0 };
}

impl ParseError {
    fn new(place: Place, cause: Cause) -> Self {
        Self {
            line: place.line,
            offset: place.offset.try_into().unwrap_or(u32::MAX),
            cause,
            #[cfg(feature = "std")]
            limit_reached: None,
        }
    }

    /// The same doubt, which no line has lifted within so many boards.
    #[cfg(feature = "std")]
    pub(crate) const fn at_limit(mut self, boards: u16) -> Self {
        self.limit_reached = Some(boards);
        self
    }

    /// The same place, with a truer cause.
    #[cfg(feature = "std")]
    pub(crate) const fn blaming(mut self, fault: StreamFault) -> Self {
        self.cause = Cause::Stream(fault);
        self
    }

    /// The line of the fault, from 1.
    #[must_use]
    pub const fn line(self) -> u64 {
        self.line
    }

    /// The column of the fault in characters, from 1 to 2³². A byte order mark counts as none.
    #[must_use]
    pub const fn column(self) -> usize {
        self.offset as usize + 1
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line(), self.column())?;
        #[cfg(feature = "std")]
        if let Some(boards) = self.limit_reached {
            write!(
                f,
                "the limit of {boards} boards held back is reached, and still "
            )?;
        }
        match self.cause {
            Cause::Board(fault) => fault.fmt(f),
            #[cfg(feature = "std")]
            Cause::Stream(fault) => fault.fmt(f),
        }
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({self})")
    }
}

impl Error for ParseError {}

fn plural(is_one: bool) -> &'static str {
    if is_one { "" } else { "s" }
}
