//! The sign for empty is blank or written, never both. Otherwise a lost cell would pass for an
//! empty one, as the last of `x,b,b,b,o,b,b,b,` would.

use super::cells::{BLANK, DASH, DOT, MARK, Signs, UNDERSCORE, WRITTEN};
use crate::parse_error::{BoardFault, Parsed, Place};

pub(crate) fn is_broken_by(signs: Signs) -> bool {
    signs & BLANK != 0 && signs & WRITTEN != 0
}

#[derive(Clone, Copy, Default)]
pub(crate) struct SignRule {
    pub used: Signs,
    first_blank: Place,
    /// The latest written sign to come into use, and its line.
    written: Option<(char, u64)>,
}

impl SignRule {
    #[cfg(feature = "std")]
    pub fn is_blank(&self) -> bool {
        self.used & BLANK != 0
    }

    #[cfg(feature = "std")]
    pub fn is_written(&self) -> bool {
        self.written.is_some()
    }

    /// Checks the sign of one cell.
    #[inline]
    pub fn admit(&mut self, sign: Signs, place: impl FnOnce() -> Place) -> Parsed {
        if self.used & sign == 0 {
            self.add(sign, place())
        } else {
            Ok(())
        }
    }

    #[cold]
    fn add(&mut self, sign: Signs, place: Place) -> Parsed {
        self.used |= sign;
        match sign {
            MARK => {}
            BLANK => self.first_blank = place,
            DASH => self.written = Some(('-', place.line)),
            UNDERSCORE => self.written = Some(('_', place.line)),
            DOT => self.written = Some(('.', place.line)),
            _ => self.written = Some(('b', place.line)),
        }
        match self.written {
            Some((written, line)) if is_broken_by(self.used) => {
                Err(BoardFault::MixedSigns { written, line }.at(self.first_blank))
            }
            _ => Ok(()),
        }
    }
}
