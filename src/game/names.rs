//! Reads the names that `Display` gives to squares and players.

use core::{error::Error, fmt, str::FromStr};

use super::{Player, Square, SquareSet};

/// The error from parsing a [`Square`] or a [`Player`]. Its message lists the names.
///
/// ```
/// use tictactoe_lookup::{Player, Square};
///
/// assert_eq!("Top-Left".parse(), Ok(Square::TopLeft));
/// assert_eq!("0".parse::<Player>().unwrap_err().to_string(), "a player is X or O");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ParseNameError(Expected);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Expected {
    Player,
    Square,
}

/// `X` or `O`, in either case.
impl FromStr for Player {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        [Self::X, Self::O]
            .into_iter()
            .find(|player| player.letter().eq_ignore_ascii_case(name))
            .ok_or(ParseNameError(Expected::Player))
    }
}

/// A name such as `top-left` or `center`, in either case.
impl FromStr for Square {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        Self::ALL
            .into_iter()
            .find(|square| square.name().eq_ignore_ascii_case(name))
            .ok_or(ParseNameError(Expected::Square))
    }
}

impl fmt::Display for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Expected::Player => f.write_str("a player is X or O"),
            Expected::Square => write!(f, "a square is one of {}", SquareSet::FULL),
        }
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseNameError({self})")
    }
}

impl Error for ParseNameError {}
