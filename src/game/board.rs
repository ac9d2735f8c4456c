use core::{fmt, iter::FusedIterator};

use super::{Player, Square, SquareSet, encoding};

/// Any of the 19,683 ways to fill a 3x3 grid, whether a game can reach it or not.
///
/// Make one from your game's grid with [`from_rows`](Self::from_rows). Then
/// [`validate_with_turn`](Self::validate_with_turn) turns it into a [`Position`](crate::Position),
/// which can be played. So does [`validate`](Self::validate), which assumes that X started.
///
/// ```
/// use tictactoe_lookup::{Board, Player, Square};
///
/// let board = Board::EMPTY
///     .with(Square::TopLeft, Some(Player::X))
///     .with(Square::Center, Some(Player::O));
/// assert_eq!(board.to_string(), "X..\n.O.\n...");
/// assert_eq!(board.get(Square::Center), Some(Player::O));
/// assert_eq!(board.code(), 1 + 2 * 81);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(crate) u16);

impl Board {
    /// The board with no marks.
    pub const EMPTY: Self = Self(0);
    /// The number of boards, and so the length of an array keyed by [`code`](Self::code): 19,683.
    pub const COUNT: usize = encoding::CODE_COUNT as usize;

    /// Every board, in order of [`code`](Self::code).
    #[must_use]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + FusedIterator + Clone
    {
        (0..encoding::CODE_COUNT).map(Self)
    }

    /// The board with this [`code`](Self::code), or `None` above 19,682.
    #[inline]
    #[must_use]
    pub const fn from_code(code: u16) -> Option<Self> {
        if code < encoding::CODE_COUNT {
            Some(Self(code))
        } else {
            None
        }
    }

    /// The sum of `digit * 3^square.index()`, with 0 for empty, 1 for X and 2 for O.
    ///
    /// Codes never change, so they are safe to store.
    #[inline]
    #[must_use]
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The board with these cells, row by row.
    #[inline]
    #[must_use]
    pub const fn from_cells(cells: [Option<Player>; 9]) -> Self {
        Self(encoding::encode(cells))
    }

    /// The nine cells, row by row.
    #[inline]
    #[must_use]
    pub const fn cells(self) -> [Option<Player>; 9] {
        let mut cells = [None; 9];
        let mut index = 0;
        while index < 9 {
            cells[index] = self.get(Square::ALL[index]);
            index += 1;
        }
        cells
    }

    /// The board with these rows, from the top. It converts a grid of your own:
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player};
    ///
    /// let mine = [['X', ' ', 'O'], [' ', 'X', ' '], [' ', ' ', ' ']];
    /// let cell = |symbol| match symbol {
    ///     'X' => Some(Player::X),
    ///     'O' => Some(Player::O),
    ///     _ => None,
    /// };
    /// let board = Board::from_rows(mine.map(|row| row.map(cell)));
    /// assert_eq!(board.to_string(), "X.O\n.X.\n...");
    /// assert_eq!(board.rows()[0][2], Some(Player::O));
    /// ```
    #[inline]
    #[must_use]
    #[expect(clippy::many_single_char_names, reason = "the pattern draws the grid")]
    pub const fn from_rows(rows: [[Option<Player>; 3]; 3]) -> Self {
        let [[a, b, c], [d, e, f], [g, h, i]] = rows;
        Self::from_cells([a, b, c, d, e, f, g, h, i])
    }

    /// The three rows, from the top.
    #[inline]
    #[must_use]
    #[expect(clippy::many_single_char_names, reason = "the pattern draws the grid")]
    pub const fn rows(self) -> [[Option<Player>; 3]; 3] {
        let [a, b, c, d, e, f, g, h, i] = self.cells();
        [[a, b, c], [d, e, f], [g, h, i]]
    }

    /// The board with these marks, where bit `n` stands for the square with index `n`.
    ///
    /// Gives `None` if both players claim a square, or if a bit above 8 is set.
    #[inline]
    #[must_use]
    pub const fn from_bitboards(x: u16, o: u16) -> Option<Self> {
        match (SquareSet::from_bits(x), SquareSet::from_bits(o)) {
            (Some(x), Some(o)) if x.intersection(o).is_empty() => Some(Self::from_marks(x, o)),
            _ => None,
        }
    }

    /// The squares that the player has marked. Its [`bits`](SquareSet::bits) are a bitboard.
    #[inline]
    #[must_use]
    pub const fn marks(self, player: Player) -> SquareSet {
        encoding::decode_marks(self.0, player)
    }

    /// The squares with no mark, whether the game is over or not.
    #[inline]
    #[must_use]
    pub const fn empty_squares(self) -> SquareSet {
        let marked = self.marks(Player::X).union(self.marks(Player::O));
        marked.complement()
    }

    /// The mark on a square.
    #[inline]
    #[must_use]
    pub const fn get(self, square: Square) -> Option<Player> {
        if self.marks(Player::X).contains(square) {
            Some(Player::X)
        } else if self.marks(Player::O).contains(square) {
            Some(Player::O)
        } else {
            None
        }
    }

    /// A copy with one square set or cleared, with no regard for the rules.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn with(self, square: Square, cell: Option<Player>) -> Self {
        Self(self.0 - encoding::term(square, self.get(square)) + encoding::term(square, cell))
    }

    /// The two sets must not overlap.
    #[inline]
    pub(crate) const fn from_marks(x: SquareSet, o: SquareSet) -> Self {
        Self(encoding::encode_marks(x, Player::X) + encoding::encode_marks(o, Player::O))
    }

    pub(crate) fn write_rows(self, f: &mut dyn fmt::Write, row_break: &str) -> fmt::Result {
        for square in Square::ALL {
            if square.col() == 0 && square.row() > 0 {
                f.write_str(row_break)?;
            }
            f.write_str(self.get(square).map_or(".", Player::letter))?;
        }
        Ok(())
    }
}

impl From<[Option<Player>; 9]> for Board {
    #[inline]
    fn from(cells: [Option<Player>; 9]) -> Self {
        Self::from_cells(cells)
    }
}

impl From<Board> for [Option<Player>; 9] {
    #[inline]
    fn from(board: Board) -> Self {
        board.cells()
    }
}

/// Three lines of `X`, `O` and `.`, with no line end after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, "\n")
    }
}

/// One line, such as `Board(X.O/OO./XXX)`.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Board(")?;
        self.write_rows(f, "/")?;
        f.write_str(")")
    }
}
