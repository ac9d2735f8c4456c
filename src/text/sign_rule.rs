//! The sign for empty is blank or written, never both. Otherwise a lost cell would pass for an
//! empty one, as the last of `x,b,b,b,o,b,b,b,` would.

use super::sign::{Sign, Signs};
use crate::parse_error::{BoardFault, Parsed, Place};

pub(crate) fn is_broken_by(signs: Signs) -> bool {
    signs.has_blank() && signs.has_written()
}

/// The signs that a text has shown so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct SignRule {
    pub shown: Signs,
    first_blank: Place,
    /// The latest written sign to come into use.
    written: char,
    written_on_line: u64,
}

impl SignRule {
    pub fn is_blank(&self) -> bool {
        self.shown.has_blank()
    }

    #[cfg(feature = "std")]
    pub fn is_written(&self) -> bool {
        self.shown.has_written()
    }

    /// Checks the sign of one cell.
    #[inline]
    pub fn admit(&mut self, sign: Sign, place: impl FnOnce() -> Place) -> Parsed {
        if self.shown.contains(sign) {
            Ok(())
        } else {
            self.add(sign, place())
        }
    }

    #[cold]
    fn add(&mut self, sign: Sign, place: Place) -> Parsed {
        self.shown = self.shown.with(sign);
        match sign {
            Sign::X | Sign::O => {}
            Sign::Blank => self.first_blank = place,
            Sign::Dash => self.note_written('-', place),
            Sign::Underscore => self.note_written('_', place),
            Sign::Dot => self.note_written('.', place),
            Sign::LetterB => self.note_written('b', place),
        }
        if is_broken_by(self.shown) {
            let (written, line) = (self.written, self.written_on_line);
            return Err(BoardFault::MixedSigns { written, line }.at(self.first_blank));
        }
        Ok(())
    }

    fn note_written(&mut self, symbol: char, place: Place) {
        self.written = symbol;
        self.written_on_line = place.line;
    }
}
