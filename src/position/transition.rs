use core::{error::Error, fmt};

use super::{IllegalMove, Position};
use crate::{Board, Outcome, Player, Square, SquareSet};

impl Position {
    /// The one legal move that turns this position into `next`.
    ///
    /// Check a board from a client with this rather than with [`Board::validate`]: a board can be
    /// reachable and still not follow from the one before.
    ///
    /// # Errors
    ///
    /// [`TransitionError`], which says what happened instead.
    ///
    /// ```
    /// use tictactoe_lookup::{Position, Square};
    ///
    /// let next = ".../.X./...".parse()?;
    /// assert_eq!(Position::START.move_to(&next), Ok(Square::Center));
    /// # Ok::<(), tictactoe_lookup::ParseError>(())
    /// ```
    #[inline]
    pub const fn move_to(self, next: &Board) -> Result<Square, TransitionError> {
        let turn = self.mover.player();
        let (own, other) = (next.marks(turn), next.marks(self.waiting.player()));
        let lost_own = self.mover.marks().difference(own);
        let lost = lost_own.union(self.waiting.marks().difference(other));
        if let Some(square) = lost.first() {
            return Err(match next.get(square) {
                Some(_) => TransitionError::MarkChanged(square),
                None => TransitionError::MarkRemoved(square),
            });
        }

        let added = self.empty_squares().intersection(own.union(other));
        let Some(square) = added.first() else {
            return Err(TransitionError::Unchanged);
        };
        if !added.without(square).is_empty() {
            return Err(TransitionError::SeveralAdded(added));
        }
        match self.outcome() {
            Some(outcome) => Err(TransitionError::GameOver(outcome)),
            None if own.contains(square) => Ok(square),
            None => Err(TransitionError::WrongPlayer { turn }),
        }
    }
}

/// The error from [`Position::move_to`]. Its message can be shown to a player.
///
/// A lost mark is reported first, on the square with the least index; then the other faults, in
/// the order listed.
///
/// ```
/// use tictactoe_lookup::Position;
///
/// let error = Position::START.move_to(&".../.O./...".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "O moved, but it is X's turn");
/// # Ok::<(), tictactoe_lookup::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TransitionError {
    /// The two boards are the same.
    Unchanged,
    /// The mark on this square became the other player's.
    MarkChanged(Square),
    /// The mark on this square is gone.
    MarkRemoved(Square),
    /// All these squares have new marks.
    SeveralAdded(SquareSet),
    /// The new mark belongs to the player who should have waited.
    WrongPlayer {
        /// Whose turn it is.
        turn: Player,
    },
    /// A mark was added after the game had ended in this way.
    GameOver(Outcome),
}

impl fmt::Display for TransitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unchanged => f.write_str("no move was made"),
            Self::MarkChanged(square) => write!(f, "the mark on the {square} square was changed"),
            Self::MarkRemoved(square) => write!(f, "the mark on the {square} square was removed"),
            Self::SeveralAdded(squares) => {
                write!(f, "{} marks were added at once ({squares})", squares.len())
            }
            Self::WrongPlayer { turn } => {
                write!(f, "{} moved, but it is {turn}'s turn", turn.opponent())
            }
            Self::GameOver(outcome) => IllegalMove::GameOver(outcome).fmt(f),
        }
    }
}

impl Error for TransitionError {}
