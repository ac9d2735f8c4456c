use core::{fmt, ops};

use super::{Square, pad};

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
///
/// const CORNERS: SquareSet = SquareSet::from_bits(0b101_000_101).unwrap();
/// assert_eq!((set - CORNERS).first(), Some(Square::Center));
/// assert_eq!((!(set | CORNERS)).len(), 4);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet(pub(crate) u16);

impl SquareSet {
    /// No squares.
    pub const EMPTY: Self = Self(0);
    /// All nine squares.
    pub const FULL: Self = Self(0b111_111_111);
    /// The number of sets.
    pub(crate) const COUNT: usize = 1 << 9;

    /// The set with these [`bits`](Self::bits), or `None` if a bit above 8 is set.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits <= Self::FULL.0 {
            Some(Self(bits))
        } else {
            None
        }
    }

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

    /// A copy that holds the square.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    /// A copy that lacks the square.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.index()))
    }

    /// The squares in either set: `self | other`.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The squares in both sets: `self & other`.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The squares in this set but not the other: `self - other`.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The squares that are not in the set: `!self`.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn complement(self) -> Self {
        Self::FULL.difference(self)
    }
}

macro_rules! operator {
    ($method:ident => $Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident) => {
        impl ops::$Op for SquareSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl ops::$OpAssign for SquareSet {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(union => BitOr::bitor, BitOrAssign::bitor_assign);
operator!(intersection => BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(difference => Sub::sub, SubAssign::sub_assign);

impl ops::Not for SquareSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.complement()
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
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
        pad(f, |out| {
            let mut squares = self.iter();
            let Some(first) = squares.next() else {
                return out.write_str("none");
            };
            write!(out, "{first}")?;
            squares.try_for_each(|square| write!(out, ", {square}"))
        })
    }
}
