use core::iter::FusedIterator;

use super::{Square, SquareSet};

/// The iterator over a [`SquareSet`].
///
/// ```
/// use tictactoe_lookup::{Square, SquareSet};
///
/// let mut squares = SquareSet::FULL.iter();
/// assert_eq!(squares.nth(4), Some(Square::Center));
/// assert_eq!(squares.next_back(), Some(Square::BottomRight));
/// assert_eq!(squares.len(), 3);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Squares(SquareSet);

impl SquareSet {
    /// The squares, in order of [`Square::index`].
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        // The mask changes nothing, but lets the compiler drop `first`'s test for a tenth square.
        let set = self.0 & SquareSet::FULL;
        // Subtracting 1 clears the lowest bit, without waiting to learn which that is.
        self.0 = SquareSet(set.0 & set.0.checked_sub(1)?);
        set.first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let last = Square::from_index(self.0.bits().checked_ilog2()? as usize)?;
        self.0 = self.0.without(last);
        Some(last)
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
