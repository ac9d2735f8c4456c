//! A reachable board. The submodules add one question each.

mod class;
mod index;
mod perfect_play;
mod play;
mod transition;
mod witness;

use core::fmt;

use crate::{Board, Player, tables};
pub use play::IllegalMove;
pub use transition::TransitionError;

/// A board that a game reaches, and who started that game. It is always valid.
///
/// Get one from [`START`](Self::START) or [`Board::validate`].
///
/// ```
/// use tictactoe_lookup::{Outcome, Position};
///
/// let mut position = Position::START;
/// while let Some(square) = position.best_moves().first() {
///     position = position.play(square)?;
/// }
/// assert_eq!(position.outcome(), Some(Outcome::Draw));
/// # Ok::<(), tictactoe_lookup::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The rank of `normal` among the reachable boards, kept so that a lookup is one load.
    index: u16,
    /// The board with the starter's marks written as X, which is how the tables know it.
    normal: Board,
    first: Player,
}

impl Position {
    /// The empty board, with X to move.
    pub const START: Self = Self::started_by(Player::X);

    /// `normal` must be reachable.
    #[inline]
    pub(crate) const fn new(normal: Board, first: Player) -> Self {
        Self {
            index: tables::rank(normal.code()),
            normal,
            first,
        }
    }

    /// The empty board, with `first` to move.
    #[inline]
    #[must_use]
    pub const fn started_by(first: Player) -> Self {
        Self::new(Board::EMPTY, first)
    }

    /// Who started the game.
    #[inline]
    #[must_use]
    pub const fn first_player(self) -> Player {
        self.first
    }

    /// The marks on the grid.
    #[inline]
    #[must_use]
    pub const fn board(self) -> Board {
        self.normal.relabel(self.first)
    }
}

/// [`Position::START`].
impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl From<Position> for Board {
    #[inline]
    fn from(position: Position) -> Self {
        position.board()
    }
}

/// The board, as three lines.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.board(), f)
    }
}

#[expect(clippy::missing_fields_in_debug, reason = "they follow from these two")]
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("board", &self.board())
            .field("first", &self.first)
            .finish()
    }
}
