//! The header so far, and which later lines may take its place.

use crate::stream::{comment, record::Record, saved_line::SavedLine};

/// It may be mebibytes long, so what later lines ask of it is worked out once.
pub(super) struct Header {
    line: SavedLine,
    pub delimiter: char,
    width: usize,
    has_hash: bool,
}

impl Header {
    pub fn new(text: &str, number: u64) -> Self {
        let names = Record::split(text, number);
        Self {
            line: SavedLine::new(text, number),
            delimiter: names.delimiter,
            width: names.width(),
            has_hash: comment::starts_with_hash(text),
        }
    }

    /// Its names, if this delimiter splits it into enough.
    pub fn split_at(&self, delimiter: char) -> Option<Record<'_>> {
        let names = Record::new(&self.line.text, self.line.number, delimiter);
        names.is_wide().then_some(names)
    }

    /// Whether the line has its columns and nine cells, as the empty board of a Q-table has beside
    /// its nine labels. R's row name may make it one field wider.
    pub fn has_record(&self, line: Record) -> bool {
        line.delimiter == self.delimiter
            && [self.width, self.width + 1].contains(&line.width())
            && line.count_cells() >= 9
    }

    /// Tools keep a header without `#`, and take names below it that have one to be commented out.
    pub fn overrules(&self, line: Record) -> bool {
        !self.has_hash && comment::starts_with_hash(line.text)
    }
}
