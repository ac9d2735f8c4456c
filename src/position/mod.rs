//! A reachable board. The submodules add one question each.

// This is the order of the documentation page, and the blank lines keep rustfmt from sorting it.
mod start;

mod play;

mod perfect_play;

mod lines;
mod transition;
mod witness;

mod index;

mod class;
mod side;

use core::{cmp::Ordering, fmt};

use crate::{Board, Player, SquareSet, tables};
pub use play::IllegalMove;
use side::Side;
pub use transition::TransitionError;

/// A board that a game reaches, and who started that game. It is always valid.
///
/// Play from [`START`](Self::START), or get one from your game's grid with [`Board::from_rows`] and
/// [`Board::validate_with_turn`]. [`Board::validate`] needs no turn, but assumes that X started.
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a position never changes, so keep the new one: `position = position.play(square)?`; \
              to only check a move or a board, write `let _ =`"]
pub struct Position {
    /// Who moves next, or would if the game were not over.
    mover: Side,
    /// Who moved last. Only this side can have a line.
    waiting: Side,
}

impl Position {
    /// A game that `first` started must reach the board.
    #[inline]
    pub(crate) const fn new(board: Board, first: Player) -> Self {
        Self::with_turn(board, take_turns(first, board.empty_squares()))
    }

    /// A game must reach the board with `mover` to move.
    #[inline]
    pub(crate) const fn with_turn(board: Board, mover: Player) -> Self {
        let x = Side::new(Player::X, board.marks(Player::X));
        let o = Side::new(Player::O, board.marks(Player::O));
        // With both sides at hand, this needs no branch.
        let (mover, waiting) = match mover {
            Player::X => (x, o),
            Player::O => (o, x),
        };
        Self { mover, waiting }
    }

    #[inline]
    const fn empty_squares(self) -> SquareSet {
        self.mover.marks().union(self.waiting.marks()).complement()
    }

    /// The key to the solved values, which is the same for both starters.
    #[inline]
    const fn slot(self) -> usize {
        tables::OFFSETS[self.waiting.marks().index()] as usize ^ self.mover.marks().index()
    }
}

/// Passes the turn once for each mark. That leads from the starter to the mover, and back.
#[inline]
const fn take_turns(player: Player, empty_squares: SquareSet) -> Player {
    if empty_squares.len() % 2 == 1 {
        player
    } else {
        player.opponent()
    }
}

/// By [`index`](Position::index), and then by starter.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |position: &Self| (position.index(), position.first_player());
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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

/// The board, as three lines. It leaves out who started, so it is no way to store a position.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.board(), f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("board", &self.board())
            .field("first", &self.first_player())
            .finish()
    }
}
