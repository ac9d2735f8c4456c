//! A reachable board. The submodules add one question each.

use core::fmt;

use crate::{Board, Player, tables};

/// A board that a game reaches, and who started that game. It is always valid.
///
/// Get one from [`START`](Self::START) or [`Board::validate`].
///
/// ```
/// use tictactoe_lookup::{Board, Position};
///
/// assert_eq!(Board::EMPTY.validate(), Ok(Position::START));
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
