//! Either every record starts with `#`, as ids such as `#1` do, or none does. In a mix, those that
//! do may be commented out.

use crate::parse_error::{Parsed, Place, StreamFault};
use crate::stream::record::Record;

#[derive(Clone, Copy, Default)]
pub(super) struct Hashes {
    first_with: Option<Place>,
    has_record_without: bool,
}

impl Hashes {
    /// A `#` in quotes fits either kind, since many writers quote only the labels that need it.
    #[inline]
    pub fn then(mut self, record: Record) -> Parsed<Self> {
        match record.text.trim_start_matches(' ').as_bytes() {
            [b'"', b'#', ..] => {}
            [b'#', ..] => _ = self.first_with.get_or_insert_with(|| record.place(0)),
            _ => self.has_record_without = true,
        }
        match self.first_with {
            Some(place) if self.has_record_without => Err(StreamFault::CommentOrRecord.at(place)),
            _ => Ok(self),
        }
    }
}
