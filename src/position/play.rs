use core::{error::Error, fmt};

use super::Position;
use crate::{Board, Outcome, Player, Square, SquareSet, tables};

impl Position {
    /// The position after the player whose turn it is marks the square.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`] if the game is over, or else if the square is taken.
    #[inline]
    pub const fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.legal_moves().contains(square) {
            return Ok(Self {
                mover: self.waiting,
                waiting: self.mover.with(square),
            });
        }
        Err(match self.outcome() {
            Some(outcome) => IllegalMove::GameOver(outcome),
            None => IllegalMove::Occupied(square),
        })
    }

    /// The empty squares, or none at all if the game is over.
    #[inline]
    #[must_use]
    pub const fn legal_moves(self) -> SquareSet {
        self.open_squares().difference(self.mover.marks())
    }

    /// Who moves next, or `None` if the game is over.
    ///
    /// Exactly one of `turn` and [`outcome`](Self::outcome) is `Some`.
    #[inline]
    #[must_use]
    pub const fn turn(self) -> Option<Player> {
        if self.legal_moves().is_empty() {
            None
        } else {
            Some(self.mover.player())
        }
    }

    /// Who moves next, or would if the game were not over. After a win, that is the loser.
    ///
    /// Unlike [`turn`](Self::turn) it is never `None`, which suits negamax and status lines.
    #[inline]
    #[must_use]
    pub const fn next_player(self) -> Player {
        self.mover.player()
    }

    /// How the game ended, or `None` if it goes on. A line made by the ninth move is a win.
    #[inline]
    #[must_use]
    pub const fn outcome(self) -> Option<Outcome> {
        if !self.legal_moves().is_empty() {
            None
        } else if self.open_squares().is_empty() {
            Some(Outcome::Win(self.waiting.player()))
        } else {
            Some(Outcome::Draw)
        }
    }

    /// Who has three in a row, or `None` if the game is drawn or goes on.
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        if self.open_squares().is_empty() {
            Some(self.waiting.player())
        } else {
            None
        }
    }

    /// The marks on the grid.
    #[inline]
    #[must_use]
    pub const fn board(self) -> Board {
        Board(self.mover.code() + self.waiting.code())
    }

    /// The squares that the waiting player has left, or none if that player has won.
    #[inline]
    const fn open_squares(self) -> SquareSet {
        SquareSet(tables::OPEN_SQUARES[self.waiting.marks().index()])
    }
}

/// The error from [`Position::play`]. Its message can be shown to a player.
///
/// ```
/// use tictactoe_lookup::{IllegalMove, Position, Square};
///
/// let error = Position::START.play(Square::Center)?.play(Square::Center).unwrap_err();
/// assert_eq!(error, IllegalMove::Occupied(Square::Center));
/// assert_eq!(error.to_string(), "the center square is taken");
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IllegalMove {
    /// The game has ended in this way.
    GameOver(Outcome),
    /// This square has a mark on it.
    Occupied(Square),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver(outcome) => write!(f, "the game is already over ({outcome})"),
            Self::Occupied(square) => write!(f, "the {square} square is taken"),
        }
    }
}

impl Error for IllegalMove {}
