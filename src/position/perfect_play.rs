use super::Position;
use crate::{Evaluation, SquareSet, tables};

impl Position {
    /// How the game ends under perfect play, and in how many moves.
    ///
    /// The value of a move is `play(square)?.evaluate()`. That gives hints, and an easier
    /// opponent: one that picks among the moves that do not lose too soon.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Outcome, Player, Square, SquareSet};
    ///
    /// let position = "
    ///     X . .
    ///     . O .
    ///     . . X
    /// ".parse::<Board>()?.validate()?;
    ///
    /// let hint = position.play(Square::TopRight)?.evaluate();
    /// assert_eq!(hint.to_string(), "X wins in 3 moves");
    ///
    /// // The moves of an O who sees `depth` moves past its own.
    /// let candidates = |depth| -> SquareSet {
    ///     let looks_safe = |&square: &Square| {
    ///         let value = position.play(square).unwrap().evaluate();
    ///         value.outcome != Outcome::Win(Player::X) || value.plies > depth
    ///     };
    ///     position.legal_moves().into_iter().filter(looks_safe).collect()
    /// };
    /// assert_eq!(candidates(1), position.legal_moves()); // easy: walks into the fork
    /// assert_eq!(candidates(3), position.best_moves()); // hard: keeps to the edges
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn evaluate(self) -> Evaluation {
        tables::EVALUATIONS[self.class_index()].relabel(self.mover.player())
    }

    /// Every move that wins soonest, or else draws, or else loses latest. Empty if the game is over.
    ///
    /// ```
    /// use tictactoe_lookup::{Position, Square};
    ///
    /// const REPLY: Option<Square> = match Position::START.play(Square::TopLeft) {
    ///     Ok(position) => position.best_moves().first(),
    ///     Err(_) => None,
    /// };
    /// assert_eq!(REPLY, Some(Square::Center));
    /// ```
    #[inline]
    #[must_use]
    pub const fn best_moves(self) -> SquareSet {
        SquareSet(tables::BEST_MOVES[self.slot()])
    }
}
