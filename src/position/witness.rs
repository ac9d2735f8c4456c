use core::iter::FusedIterator;

use super::Position;
use crate::Square;

impl Position {
    /// The moves of one legal game that reaches this position, from the first move on.
    ///
    /// It proves that the board is reachable, and loads it into an engine that only takes moves.
    /// Replaying the marks in reading order would not do, since a line could end the game early.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Position};
    ///
    /// let position = "XXX/OOX/O..".parse::<Board>()?.validate()?;
    /// let replayed = position.witness().try_fold(Position::START, Position::play)?;
    /// assert_eq!(replayed, position);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn witness(
        self,
    ) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + FusedIterator + Clone {
        let mut marks = [self.waiting.marks(), self.mover.marks()];
        let len = marks[0].len() + marks[1].len();
        let mut moves = Square::ALL;
        // Take back any move that leaves its maker without a line. Only a last move can make one.
        for (ago, ply) in (0..len).rev().enumerate() {
            let own = &mut marks[ago % 2];
            for square in *own {
                let before = own.without(square);
                if !before.has_line() {
                    (moves[ply], *own) = (square, before);
                    break;
                }
            }
        }
        moves.into_iter().take(len)
    }
}
