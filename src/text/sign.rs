//! The ways to write a cell, and sets of them.

use crate::Player;

pub(crate) type Cell = Option<Player>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    /// A field with nothing in it.
    Blank,
    X,
    O,
    Dash,
    Underscore,
    Dot,
    LetterB,
}

impl Sign {
    /// The sign that a character is, in either case.
    pub const fn of(symbol: char) -> Option<Self> {
        // A `match` would be a jump that cannot be predicted, with a larger table at every call.
        static SIGNS: [Option<Sign>; 128] = {
            let mut signs = [None; 128];
            signs['x' as usize] = Some(Sign::X);
            signs['o' as usize] = Some(Sign::O);
            signs['-' as usize] = Some(Sign::Dash);
            signs['_' as usize] = Some(Sign::Underscore);
            signs['.' as usize] = Some(Sign::Dot);
            signs['b' as usize] = Some(Sign::LetterB);
            signs
        };
        let index = symbol.to_ascii_lowercase() as usize;
        if index < SIGNS.len() {
            SIGNS[index]
        } else {
            None
        }
    }

    pub const fn cell(self) -> Cell {
        match self {
            Self::X => Some(Player::X),
            Self::O => Some(Player::O),
            _ => None,
        }
    }

    #[cfg(feature = "std")]
    pub fn is_mark(self) -> bool {
        self.cell().is_some()
    }

    /// Whether it is a sign for empty other than a blank field.
    #[cfg(feature = "std")]
    pub fn is_written(self) -> bool {
        Signs::WRITTEN.contains(self)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Signs(u8);

impl Signs {
    const NONE: Self = Self(0);
    const MARKS: Self = Self::NONE.with(Sign::X).with(Sign::O);
    const WRITTEN: Self = Self::NONE
        .with(Sign::Dash)
        .with(Sign::Underscore)
        .with(Sign::Dot)
        .with(Sign::LetterB);

    pub const fn with(self, sign: Sign) -> Self {
        Self(self.0 | (1 << sign as u8))
    }

    pub fn contains(self, sign: Sign) -> bool {
        self.with(sign) == self
    }

    pub fn is_only(self, sign: Sign) -> bool {
        self == Self::NONE.with(sign)
    }

    /// Whether it is only dashes or only underscores, as a rule that reads as cells is.
    #[cfg(feature = "std")]
    pub fn is_one_stroke(self) -> bool {
        self.is_only(Sign::Dash) || self.is_only(Sign::Underscore)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn has_mark(self) -> bool {
        self.overlaps(Self::MARKS)
    }

    pub fn has_blank(self) -> bool {
        self.contains(Sign::Blank)
    }

    pub fn has_written(self) -> bool {
        self.overlaps(Self::WRITTEN)
    }

    pub fn has_sign_for_empty(self) -> bool {
        self.has_blank() || self.has_written()
    }

    pub fn has_only_marks(self) -> bool {
        self.has_mark() && !self.has_sign_for_empty()
    }
}
