use core::fmt;

use super::Player;

/// How a game ends.
///
/// ```
/// use tictactoe_lookup::{Outcome, Player};
///
/// assert_eq!(Outcome::Win(Player::O).to_string(), "O wins");
/// assert_eq!(Outcome::Draw.to_string(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has three in a row.
    Win(Player),
    /// The board is full, and nobody has three in a row.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Player::X) => "X wins",
            Self::Win(Player::O) => "O wins",
            Self::Draw => "draw",
        })
    }
}
