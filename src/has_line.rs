//! Who has three in a row, on any grid.

use crate::{Board, Player, SquareSet, tables};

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
}

impl Board {
    /// Whether the player has three in a row, whether a game can reach the board or not.
    ///
    /// So both players may have one. For who won a real game, use
    /// [`Position::outcome`](crate::Position::outcome).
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
}
