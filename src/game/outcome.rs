use core::fmt;

use super::Player;

/// How a game ends.
///
/// Its order is for maps and sorting, and is no ranking. To rank outcomes for a player, use
/// [`score`](Self::score).
///
/// ```
/// use tictactoe_lookup::{Outcome, Player};
///
/// assert_eq!(Outcome::Win(Player::O).to_string(), "O wins");
/// assert_eq!(Outcome::Draw.to_string(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(derive_serde, derive(serde::Serialize))]
pub enum Outcome {
    /// This player has three in a row.
    Win(Player),
    /// The board is full, and nobody has three in a row.
    Draw,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win(winner) => Some(winner),
            Self::Draw => None,
        }
    }

    /// 1 if the player wins, 0 for a draw, and -1 if the player loses.
    #[inline]
    #[must_use]
    pub const fn score(self, player: Player) -> i8 {
        match self {
            Self::Win(winner) if winner as u8 == player as u8 => 1,
            Self::Win(_) => -1,
            Self::Draw => 0,
        }
    }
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
