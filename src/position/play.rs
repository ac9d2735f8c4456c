use core::{error::Error, fmt};

use super::Position;
use crate::{
    Board, Outcome, Player, Square, SquareSet,
    game::{encoding, rules},
    tables,
};

impl Position {
    /// Who moves next, or `None` if the game is over.
    ///
    /// Exactly one of `turn` and [`outcome`](Self::outcome) is `Some`.
    #[inline]
    #[must_use]
    pub const fn turn(self) -> Option<Player> {
        match self.normal_turn() {
            Some(player) => Some(player.relabel(self.first)),
            None => None,
        }
    }

    /// How the game ended, or `None` if it goes on. A line made by the ninth move is a win.
    #[inline]
    #[must_use]
    pub const fn outcome(self) -> Option<Outcome> {
        let value = self.evaluate();
        if value.plies == 0 {
            Some(value.outcome)
        } else {
            None
        }
    }

    /// The empty squares, or none at all if the game is over.
    #[inline]
    #[must_use]
    pub const fn legal_moves(self) -> SquareSet {
        match self.normal_turn() {
            Some(_) => self.normal.empty_squares(),
            None => SquareSet::EMPTY,
        }
    }

    /// The squares of the winning line, or of both if one move made two. Empty unless someone won.
    #[inline]
    #[must_use]
    pub const fn winning_squares(self) -> SquareSet {
        match self.outcome() {
            Some(Outcome::Win(winner)) => rules::completed_lines(self.board().marks(winner)),
            _ => SquareSet::EMPTY,
        }
    }

    /// The position after the player whose turn it is marks the square.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`] if the game is over, or else if the square is taken.
    #[inline]
    pub const fn play(self, square: Square) -> Result<Self, IllegalMove> {
        let mark = self.normal_turn();
        if mark.is_none() {
            Err(IllegalMove::GameOver(self.evaluate().outcome))
        } else if self.normal.empty_squares().contains(square) {
            let code = self.normal.code() + encoding::term(square, mark);
            Ok(Self::new(Board(code), self.first))
        } else {
            Err(IllegalMove::Occupied(square))
        }
    }

    #[inline]
    const fn normal_turn(self) -> Option<Player> {
        tables::TURNS[self.class_index()]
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
