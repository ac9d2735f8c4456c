use core::{error::Error, fmt};

use super::Fault;

/// The error for text that has no reading as a board, or more than one.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(super) place: Place,
    pub(super) fault: Fault,
}

impl ParseError {
    /// The line of the fault, from 1.
    #[must_use]
    pub const fn line(self) -> u64 {
        self.place.line
    }

    /// The column of the fault, from 1. A tab counts as one, and a byte order mark as none.
    #[must_use]
    pub const fn column(self) -> usize {
        // Everything before a line's first fault is ASCII, so bytes are characters.
        self.place.offset + 1
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.line(), self.column());
        write!(f, "line {line}, column {column}: {}", self.fault)
    }
}

impl Error for ParseError {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub offset: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, offset: 0 };
}
