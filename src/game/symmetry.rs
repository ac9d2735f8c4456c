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

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            own_inverse => own_inverse,
        }
    }
}

impl Square {
    /// Where the symmetry takes this square.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        let (row, col) = (self.row(), self.col());
        let (row, col) = match symmetry {
            Symmetry::Identity => (row, col),
            Symmetry::Rotate90 => (col, 2 - row),
            Symmetry::Rotate180 => (2 - row, 2 - col),
            Symmetry::Rotate270 => (2 - col, row),
            Symmetry::MirrorLeftRight => (row, 2 - col),
            Symmetry::MirrorTopBottom => (2 - row, col),
            Symmetry::MirrorDiagonal => (col, row),
            Symmetry::MirrorAntiDiagonal => (2 - col, 2 - row),
        };
        Self::ALL[row * 3 + col]
    }
}

impl SquareSet {
    /// The set with every square moved by the symmetry.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        let mut image = Self::EMPTY;
        let mut index = 0;
        while index < 9 {
            if self.contains(Square::ALL[index]) {
                image = image.with(Square::ALL[index].transform(symmetry));
            }
            index += 1;
        }
        image
    }
}

impl Board {
    /// The board with every mark moved by the symmetry.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::from_marks(
            self.marks(Player::X).transform(symmetry),
            self.marks(Player::O).transform(symmetry),
        )
    }
}
