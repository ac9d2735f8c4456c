use core::iter::FusedIterator;

use super::Position;
use crate::{Board, Player, tables};

impl Position {
    /// The number of positions for one starter: 5,478.
    pub const COUNT: usize = tables::CODES.len();

    /// Every position of a game that X started, in order of [`index`](Self::index).
    ///
    /// `all().nth(n)` takes linear time. For a random position, use
    /// [`from_index`](Self::from_index).
    #[must_use]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + FusedIterator + Clone
    {
        tables::CODES
            .iter()
            .map(|&code| Self::new(Board(code), Player::X))
    }

    /// A number below [`COUNT`](Self::COUNT), to key an array by position.
    ///
    /// It is the rank of the board's [`code`](Board::code) among the reachable codes, and never
    /// changes. If O started, it is the index of the board with the marks exchanged.
    ///
    /// So one array serves both starters **only if its values are relative to the mover**, as a
    /// move or the mover's score is. A value that names a player, such as an
    /// [`Outcome`](crate::Outcome), would name the wrong one where O started.
    ///
    /// ```
    /// use tictactoe_lookup::{Player, Position, Square};
    ///
    /// let movers_score = |position: Position| position.evaluate().score(position.next_player());
    /// let scores: Vec<i8> = Position::all().map(movers_score).collect();
    ///
    /// let by_x = Position::START.play(Square::Center)?.play(Square::TopCenter)?;
    /// let by_o = Position::started_by(Player::O).play(Square::Center)?.play(Square::TopCenter)?;
    /// assert_eq!(by_x.index(), by_o.index());
    /// assert_eq!(scores[by_o.index()], by_o.evaluate().score(Player::O));
    /// assert_ne!(by_x.evaluate().outcome, by_o.evaluate().outcome);
    /// # Ok::<(), tictactoe_lookup::IllegalMove>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        tables::INDEXES[self.slot()] as usize
    }

    /// The position with this [`index`](Self::index) in a game that X started, or `None` from
    /// [`COUNT`](Self::COUNT) up.
    ///
    /// It is the way to pick a random position:
    ///
    /// ```
    /// use tictactoe_lookup::Position;
    ///
    /// let index = fastrand::Rng::with_seed(7).usize(..Position::COUNT);
    /// assert_eq!(Position::from_index(index).map(Position::index), Some(index));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT {
            Some(Self::new(Board(tables::CODES[index]), Player::X))
        } else {
            None
        }
    }
}
