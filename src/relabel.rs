//! A game that O starts is a game that X starts, with the names exchanged.
//!
//! Each `relabel` exchanges X and O if `first` is O. That takes a real game to the one in the
//! tables, and back again.

use crate::{Board, Outcome, Player};

impl Player {
    #[inline]
    pub(crate) const fn relabel(self, first: Player) -> Self {
        match first {
            Player::X => self,
            Player::O => self.opponent(),
        }
    }
}

impl Outcome {
    #[inline]
    pub(crate) const fn relabel(self, first: Player) -> Self {
        match self {
            Self::Win(winner) => Self::Win(winner.relabel(first)),
            Self::Draw => Self::Draw,
        }
    }
}

impl Board {
    #[inline]
    pub(crate) const fn relabel(self, first: Player) -> Self {
        match first {
            Player::X => self,
            Player::O => Self::from_marks(self.marks(Player::O), self.marks(Player::X)),
        }
    }
}
