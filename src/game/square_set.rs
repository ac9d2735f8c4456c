use core::{fmt, iter::FusedIterator};

use super::Square;

/// A set of squares, which iterates in order of [`Square::index`].
///
/// ```
/// use tictactoe_lookup::{Square, SquareSet};
///
/// let set = SquareSet::from_iter([Square::Center, Square::TopLeft]);
/// assert!(set.contains(Square::Center));
/// assert_eq!(set.first(), Some(Square::TopLeft));
/// assert_eq!(set.bits(), 0b000_010_001);
/// assert_eq!(set.to_string(), "top-left, center");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet(pub(crate) u16);

impl SquareSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const FULL: Self = Self(0b111_111_111);
    /// The number of sets.
    pub(crate) const COUNT: usize = 1 << 9;

    /// The number of squares in the set.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no squares.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the square is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// The square with the least index, or `None` if the set is empty.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Square> {
        Square::from_index(self.0.trailing_zeros() as usize)
    }

    /// The set as a bitboard: bit `n` stands for the square with index `n`.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The set's place in a table of all sets. The remainder only spares a bounds check.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    pub(crate) const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    #[inline]
    pub(crate) const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.index()))
    }

    #[inline]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The names of the squares with commas between, or `none`.
impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut squares = self.into_iter();
        let Some(first) = squares.next() else {
            return f.write_str("none");
        };
        write!(f, "{first}")?;
        squares.try_for_each(|square| write!(f, ", {square}"))
    }
}

/// The iterator over a [`SquareSet`].
///
/// ```
/// use tictactoe_lookup::{Square, SquareSet};
///
/// let mut squares = SquareSet::from_iter(Square::ALL).into_iter();
/// assert_eq!(squares.nth(4), Some(Square::Center));
/// assert_eq!(squares.len(), 4);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let set = self.0;
        // Subtracting 1 clears the lowest bit, without waiting to learn which that is.
        self.0 = SquareSet(set.0 & set.0.checked_sub(1)?);
        set.first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
