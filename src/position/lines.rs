use core::iter::FusedIterator;

use super::Position;
use crate::{Player, Square, SquareSet, game::rules, tables};

impl Position {
    /// The squares of the winning line, or of both if one move made two. Empty unless someone won.
    #[inline]
    #[must_use]
    pub const fn winning_squares(self) -> SquareSet {
        rules::completed_lines(self.waiting.marks())
    }

    /// Each finished line as three ascending squares, so a stroke runs from the first to the last.
    ///
    /// There are two if one move made both. Rows come first, then columns, then diagonals.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Square};
    ///
    /// let won = "OOX/.X./X..".parse::<Board>()?.validate()?;
    /// let [from, _, to] = won.winning_lines().next().unwrap();
    /// assert_eq!((from, to), (Square::TopRight, Square::BottomLeft));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn winning_lines(
        self,
    ) -> impl DoubleEndedIterator<Item = [Square; 3]> + FusedIterator + Clone {
        self.waiting.marks().lines()
    }

    /// The empty squares that would complete a line for the player, whoever is to move. Empty if
    /// the game is over.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player};
    ///
    /// let fork = "X.X/.O./O.X".parse::<Board>()?.validate()?;
    /// assert_eq!(fork.threats(Player::X).to_string(), "top-center, middle-right");
    /// assert!(fork.threats(Player::O).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn threats(self, player: Player) -> SquareSet {
        let side = if player as u8 == self.mover.player() as u8 {
            self.mover
        } else {
            self.waiting
        };
        SquareSet(tables::COMPLETIONS[side.marks().index()]).intersection(self.legal_moves())
    }
}
