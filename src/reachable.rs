//! The two ways to ask whether a game can reach a board.

use crate::{Board, Player, Position, Unreachable, tables};

/// Whether the board occurs at some point of a game that X starts.
///
/// This is one lookup in a perfect-hash set. [`Board::validate`] gives the same answer without
/// hashing, so prefer it in a hot loop, in a `const`, or to learn why not.
///
/// ```
/// use tictactoe_lookup::{Board, Player, Square, is_reachable};
///
/// let opening = |player| Board::EMPTY.with(Square::Center, Some(player));
/// assert!(is_reachable(&opening(Player::X)));
/// assert!(!is_reachable(&opening(Player::O)));
/// ```
#[inline]
#[must_use]
pub fn is_reachable(board: &Board) -> bool {
    tables::REACHABLE.contains(&board.code())
}

impl Board {
    /// The position that this board shows, in a game that X started.
    ///
    /// # Errors
    ///
    /// [`Unreachable`] if no such game reaches the board.
    ///
    /// ```
    /// use tictactoe_lookup::Board;
    ///
    /// const OPENING: Board = Board::from_bitboards(0b000_010_000, 0).unwrap();
    /// const { assert!(OPENING.validate().is_ok()) };
    /// ```
    #[inline]
    pub const fn validate(self) -> Result<Position, Unreachable> {
        self.validate_started_by(Player::X)
    }

    /// The position that this board shows, in a game that `first` started.
    ///
    /// The board alone cannot tell who started: 2,423 boards are reachable either way.
    ///
    /// # Errors
    ///
    /// [`Unreachable`] if no such game reaches the board.
    #[inline]
    pub const fn validate_started_by(self, first: Player) -> Result<Position, Unreachable> {
        // A game that O starts is a game that X starts, with the names exchanged.
        let as_if_x_started = match first {
            Player::X => self,
            Player::O => Self::from_marks(self.marks(Player::O), self.marks(Player::X)),
        };
        if tables::reachable_bit(as_if_x_started.code()) {
            Ok(Position::new(self, first))
        } else {
            Err(Unreachable::new(self, first))
        }
    }
}

impl TryFrom<Board> for Position {
    type Error = Unreachable;

    /// The same as [`Board::validate`].
    #[inline]
    fn try_from(board: Board) -> Result<Self, Unreachable> {
        board.validate()
    }
}
