//! Who has three in a row, or could have with one more mark, on any grid.

use core::iter::FusedIterator;

use crate::{Board, Player, Square, SquareSet, game::rules, tables};

impl SquareSet {
    /// Whether the set holds a whole row, column or diagonal.
    ///
    /// ```
    /// use tictactoe_lookup::{Square, SquareSet};
    ///
    /// // The sub-boards that one player has won in ultimate tic-tac-toe.
    /// let won = SquareSet::from_iter([Square::TopLeft, Square::Center]);
    /// assert!(!won.has_line());
    /// assert!(won.with(Square::BottomRight).has_line());
    /// ```
    #[doc(alias = "winner")]
    #[inline]
    #[must_use]
    pub const fn has_line(self) -> bool {
        tables::HAS_LINE[self.index()]
    }

    /// Each whole line in the set, as three ascending squares.
    ///
    /// Rows come first, then columns, then diagonals.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player, Square, SquareSet};
    ///
    /// let crosses = "XXX/.../...".parse::<Board>()?.marks(Player::X);
    /// assert!(crosses.lines().eq([[Square::TopLeft, Square::TopCenter, Square::TopRight]]));
    /// assert_eq!(SquareSet::FULL.lines().count(), 8);
    /// # Ok::<(), tictactoe_lookup::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn lines(self) -> impl DoubleEndedIterator<Item = [Square; 3]> + FusedIterator + Clone {
        let lines = rules::LINES.into_iter();
        lines.filter(move |line| line.iter().all(|&square| self.contains(square)))
    }
}

impl Board {
    /// Whether the player has three in a row, whether a game can reach the board or not.
    ///
    /// So both players may have one. For who won a real game, use
    /// [`Position::winner`](crate::Position::winner).
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player};
    ///
    /// const TOP_ROW: Board = Board::from_ascii(b"XXX/.../...").unwrap();
    /// const { assert!(TOP_ROW.has_line(Player::X) && !TOP_ROW.has_line(Player::O)) };
    /// assert!(TOP_ROW.validate().is_err());
    /// ```
    #[doc(alias = "winner")]
    #[inline]
    #[must_use]
    pub const fn has_line(self, player: Player) -> bool {
        self.marks(player).has_line()
    }

    /// The empty squares that would complete a line for the player, whether a game can reach the
    /// board or not. Empty once either player has a line.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player, Square};
    ///
    /// let board: Board = "XX./.../...".parse()?;
    /// let (wins, blocks) = (board.threats(Player::O), board.threats(Player::X));
    /// assert_eq!(wins.first().or(blocks.first()), Some(Square::TopRight));
    /// # Ok::<(), tictactoe_lookup::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn threats(self, player: Player) -> SquareSet {
        // Each table is empty for marks that hold a line.
        let completions = tables::COMPLETIONS[self.marks(player).index()];
        let open = tables::OPEN_SQUARES[self.marks(player.opponent()).index()];
        SquareSet(completions & open)
    }
}
