use core::{fmt, str::FromStr};

use crate::{Board, ParseError, game::pad};

/// A board that is shown and serialized as one line, such as `XX./OO./...`.
///
/// Use it where a [`Board`]'s list of nine cells does not fit: CSV, a query string or a JSON key.
/// It is parsed and deserialized from any text that a `Board` is.
///
/// ```
/// use tictactoe_lookup::OneLine;
///
/// let OneLine(board) = "xx-\noo-\n---".parse()?;
/// assert_eq!(OneLine(board).to_string(), "XX./OO./...");
/// # Ok::<(), tictactoe_lookup::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OneLine(pub Board);

impl From<Board> for OneLine {
    #[inline]
    fn from(board: Board) -> Self {
        Self(board)
    }
}

impl From<OneLine> for Board {
    #[inline]
    fn from(line: OneLine) -> Self {
        line.0
    }
}

impl fmt::Display for OneLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| self.0.write_rows(out, "/"))
    }
}

impl FromStr for OneLine {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self)
    }
}
