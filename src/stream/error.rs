use core::{error::Error, fmt};
use std::io;

use crate::ParseError;

/// The error that ends [`read_boards`](crate::read_boards).
///
/// ```
/// use tictactoe_lookup::{ReadError, read_boards};
///
/// let last = read_boards("X.O\nOO.\nXX0\n".as_bytes()).last();
/// assert!(matches!(last, Some(Err(ReadError::Parse(error))) if error.line() == 3));
/// ```
#[derive(Debug)]
pub enum ReadError {
    /// The reader failed.
    Io(io::Error),
    /// The text is not a stream of boards.
    Parse(ParseError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<ParseError> for ReadError {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

/// I/O errors are equal if they are of the same [`kind`](io::Error::kind).
impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Io(this), Self::Io(other)) => this.kind() == other.kind(),
            (Self::Parse(this), Self::Parse(other)) => this == other,
            _ => false,
        }
    }
}

impl Eq for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Parse(error) => error.fmt(f),
        }
    }
}

/// It shows the error that it holds, and so has the same source.
impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Io(error) => error.source(),
            Self::Parse(error) => error.source(),
        }
    }
}
