use super::{Position, Side, take_turns};
use crate::{Player, SquareSet};

impl Position {
    /// The empty board, with X to move.
    pub const START: Self = Self::started_by(Player::X);

    /// The empty board, with `first` to move.
    #[inline]
    pub const fn started_by(first: Player) -> Self {
        Self {
            mover: Side::new(first, SquareSet::EMPTY),
            waiting: Side::new(first.opponent(), SquareSet::EMPTY),
        }
    }

    /// Who started the game.
    #[inline]
    #[must_use]
    pub const fn first_player(self) -> Player {
        take_turns(self.mover.player(), self.empty_squares())
    }
}
