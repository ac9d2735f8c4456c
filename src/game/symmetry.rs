use super::{Board, Player, Square, SquareSet};

/// One of the eight ways to turn or mirror the grid.
///
/// ```
/// use tictactoe_lookup::{Square, Symmetry};
///
/// let turn = Symmetry::Rotate90;
/// assert_eq!(Square::TopLeft.transform(turn), Square::TopRight);
/// assert_eq!(Square::TopRight.transform(turn.inverse()), Square::TopLeft);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(derive_serde, derive(serde::Serialize, serde::Deserialize))]
pub enum Symmetry {
    /// Moves nothing.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn counterclockwise.
    Rotate270,
    /// Exchanges the left and right columns.
    MirrorLeftRight,
    /// Exchanges the top and bottom rows.
    MirrorTopBottom,
    /// Mirrors in the diagonal from top left to bottom right.
    MirrorDiagonal,
    /// Mirrors in the diagonal from top right to bottom left.
    MirrorAntiDiagonal,
}

impl Symmetry {
    /// Every symmetry, in the order declared.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorDiagonal,
        Self::MirrorAntiDiagonal,
    ];
    /// The number of symmetries.
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            own_inverse => own_inverse,
        }
    }

    const fn image(self, square: Square) -> Square {
        let (row, col) = (square.row(), square.col());
        let (row, col) = match self {
            Self::Identity => (row, col),
            Self::Rotate90 => (col, 2 - row),
            Self::Rotate180 => (2 - row, 2 - col),
            Self::Rotate270 => (2 - col, row),
            Self::MirrorLeftRight => (row, 2 - col),
            Self::MirrorTopBottom => (2 - row, col),
            Self::MirrorDiagonal => (col, row),
            Self::MirrorAntiDiagonal => (2 - col, 2 - row),
        };
        Square::ALL[row * 3 + col]
    }
}

/// [`Symmetry::image`] for every symmetry and square, since its branch cannot be predicted.
static IMAGES: [[Square; 9]; Symmetry::COUNT] = {
    let mut images = [Square::ALL; Symmetry::COUNT];
    let mut pair = 0;
    while pair < Symmetry::COUNT * 9 {
        let (symmetry, square) = (pair / 9, pair % 9);
        images[symmetry][square] = Symmetry::ALL[symmetry].image(Square::ALL[square]);
        pair += 1;
    }
    images
};

/// For every symmetry, the image of each set of the first five squares, and of the last four.
static SET_IMAGES: [[[u16; 32]; 2]; Symmetry::COUNT] = {
    let mut images = [[[0; 32]; 2]; Symmetry::COUNT];
    let mut pair = 0;
    while pair < Symmetry::COUNT * 9 {
        let (symmetry, square) = (pair / 9, pair % 9);
        let (half, bit) = (&mut images[symmetry][square / 5], 1 << (square % 5));
        let mut lower = 0;
        while lower < bit {
            half[bit + lower] = half[lower] | 1 << IMAGES[symmetry][square].index();
            lower += 1;
        }
        pair += 1;
    }
    images
};

impl Square {
    /// Where the symmetry takes this square.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        IMAGES[symmetry as usize][self.index()]
    }
}

impl SquareSet {
    /// The set with every square moved by the symmetry.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        let [low, high] = &SET_IMAGES[symmetry as usize];
        Self(low[self.index() % 32] | high[self.index() / 32])
    }
}

impl Board {
    /// The board with every mark moved by the symmetry.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::from_marks(
            self.marks(Player::X).transform(symmetry),
            self.marks(Player::O).transform(symmetry),
        )
    }
}
