use crate::{Player, Square, SquareSet, Symmetry, game::encoding};

/// A player and their marks.
///
/// In one word, the name follows the marks for free when a move swaps the sides, and a position
/// has only two fields, which Rust keeps in two registers rather than packing them on every move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Side(u16);

impl Side {
    const PLAYER_SHIFT: u16 = 9;

    #[inline]
    pub const fn new(player: Player, marks: SquareSet) -> Self {
        Self((player as u16) << Self::PLAYER_SHIFT | marks.bits())
    }

    #[inline]
    pub const fn player(self) -> Player {
        if self.0 >> Self::PLAYER_SHIFT == Player::X as u16 {
            Player::X
        } else {
            Player::O
        }
    }

    #[inline]
    pub const fn marks(self) -> SquareSet {
        SquareSet(self.0 & SquareSet::FULL.bits())
    }

    #[inline]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    #[inline]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::new(self.player(), self.marks().transform(symmetry))
    }

    /// What these marks add to the board's code.
    #[inline]
    pub const fn code(self) -> u16 {
        encoding::encode_marks(self.marks(), self.player())
    }
}
