use super::Position;
use crate::{Evaluation, SquareSet, tables};

impl Position {
    /// Every move that wins soonest, or else draws, or else loses latest. So a lost position has
    /// best moves too, and the set is empty only if the game is over.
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
    ///
    /// In a lost position every move may lose equally soon, so the first need not block anything.
    /// To put up a fight, prefer one that is among the opponent's [`threats`](Self::threats):
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Square};
    ///
    /// let lost = ".../XX./OXO".parse::<Board>()?.validate()?;
    /// let best = lost.best_moves();
    /// assert_eq!(best.first(), Some(Square::TopLeft));
    ///
    /// let blocks = best & lost.threats(lost.next_player().opponent());
    /// assert_eq!(blocks.first().or(best.first()), Some(Square::TopCenter));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// A move outside the set need not be a blunder: it may only win later or lose sooner. A blunder
    /// changes the outcome.
    ///
    /// ```
    /// use tictactoe_lookup::{Position, Square};
    ///
    /// fn is_blunder(position: Position, square: Square) -> bool {
    ///     let before = position.evaluate().outcome;
    ///     position.play(square).is_ok_and(|next| next.evaluate().outcome != before)
    /// }
    ///
    /// let (mut others, mut harmless) = (0, 0);
    /// for position in Position::all() {
    ///     assert!(position.best_moves().iter().all(|best| !is_blunder(position, best)));
    ///     for square in position.legal_moves() - position.best_moves() {
    ///         others += 1;
    ///         harmless += usize::from(!is_blunder(position, square));
    ///     }
    /// }
    /// assert_eq!((harmless, others), (1_740, 9_044));
    /// ```
    #[inline]
    #[must_use]
    pub const fn best_moves(self) -> SquareSet {
        SquareSet(tables::BEST_MOVES[self.slot()])
    }

    /// How the game ends under perfect play, and in how many moves.
    ///
    /// The value of a move is `play(square)?.evaluate()`. That gives hints, and an easier
    /// opponent: one that takes any end too far off for a draw.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Position, SquareSet};
    ///
    /// /// The moves that look best to a player who sees `depth` moves past their own.
    /// fn candidates(position: Position, depth: u8) -> SquareSet {
    ///     let looks = |square| {
    ///         let value = position.play(square).ok()?.evaluate();
    ///         Some(if value.plies <= depth { value.score(position.turn()?) } else { 0 })
    ///     };
    ///     let moves = position.legal_moves().iter();
    ///     let best = moves.clone().filter_map(looks).max();
    ///     moves.filter(|&square| looks(square) == best).collect()
    /// }
    ///
    /// let position = "X../.O./..X".parse::<Board>()?.validate()?;
    /// assert_eq!(candidates(position, 1), position.legal_moves()); // may walk into the fork
    /// assert_eq!(candidates(position, 3), position.best_moves()); // keeps to the edges
    ///
    /// for position in Position::all() {
    ///     let has_a_move = |depth| !candidates(position, depth).is_empty();
    ///     assert!(position.outcome().is_some() || (0..9).all(has_a_move));
    ///     assert_eq!(candidates(position, 8), position.best_moves());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn evaluate(self) -> Evaluation {
        tables::EVALUATIONS[self.class_index()].relabel(self.mover.player())
    }
}
