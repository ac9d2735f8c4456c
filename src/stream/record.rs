//! Splits a line into fields.

use std::{borrow::Cow, iter};

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::text::cells::{self, BLANK, Cell, Signs};

/// A tie goes to the last, so a tab beside another delimiter is padding.
const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// Stands for a label among the signs of cells.
pub(super) const LABEL: Signs = 1 << 7;

/// What a field means as a cell, or `None` for a label.
#[inline]
pub(super) fn meaning(value: &str) -> Option<(Cell, Signs)> {
    match *value.as_bytes() {
        [] => Some((None, BLANK)),
        [byte] => cells::meaning(byte.into()),
        _ => None,
    }
}

/// The sign of a field's cell, or [`LABEL`].
pub(super) fn sign(value: &str) -> Signs {
    meaning(value).map_or(LABEL, |(_, sign)| sign)
}

/// The line with spaces for its quotes, unless they hide a delimiter as in `"x,o"`.
pub(super) fn unquoted(text: &str) -> Cow<'_, str> {
    let hides = |value: &str| value.contains(['"', ',', ';', '\t']);
    if text.contains('"') && !Record::split(text, 0).values().any(hides) {
        return text.replace('"', " ").into();
    }
    text.into()
}

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub text: &'a str,
    pub number: u64,
    pub delimiter: char,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a str, number: u64, delimiter: char) -> Self {
        Self {
            text,
            number,
            delimiter,
        }
    }

    /// Splits at the delimiter that gives a wide line, and the most fields that could be cells.
    pub fn split(text: &'a str, number: u64) -> Self {
        let cells = |record: Self| record.values().filter_map(meaning).count();
        let fit = |&record: &Self| (record.width() >= 9, cells(record), record.width());
        let records = DELIMITERS.map(|delimiter| Self::new(text, number, delimiter));
        records.into_iter().max_by_key(fit).unwrap_or(records[0])
    }

    pub fn is_blank(self) -> bool {
        self.values().all(str::is_empty)
    }

    pub fn width(self) -> usize {
        self.values().count()
    }

    /// Each field without its padding and quotes.
    pub fn values(self) -> impl Iterator<Item = &'a str> + Clone {
        let mut rest = Some(self.text);
        iter::from_fn(move || {
            let (text, mut is_quoted) = (rest?, false);
            let end = text.bytes().position(|byte| {
                is_quoted ^= byte == b'"';
                char::from(byte) == self.delimiter && !is_quoted
            });
            rest = end.map(|end| &text[end + 1..]);
            let field = text[..end.unwrap_or(text.len())].trim_ascii();
            let inside = field.strip_prefix('"').and_then(|f| f.strip_suffix('"'));
            Some(inside.map_or(field, str::trim_ascii))
        })
    }

    /// Where the value in a column starts, or the line ends.
    pub fn place(self, column: usize) -> Place {
        let end = &self.text[self.text.len()..];
        self.place_of(self.values().nth(column).unwrap_or(end))
    }

    /// Where a slice of the line starts.
    pub fn place_of(self, part: &str) -> Place {
        let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
        let (line, offset) = (self.number, before.chars().count());
        Place { line, offset }
    }

    /// Fails at a quote that the line does not close.
    pub fn expect_closed_quotes(self) -> Parsed {
        let quotes = self.text.bytes().filter(|&byte| byte == b'"').count();
        if quotes % 2 == 0 {
            return Ok(());
        }
        let last = self.text.rfind('"').unwrap_or_default();
        Err(StreamFault::OpenQuote.at(self.place_of(&self.text[last..])))
    }

    /// The error for a record that should have `expected` fields, and has not.
    pub fn width_error(self, expected: usize) -> ParseError {
        let found = self.width();
        StreamFault::OtherWidth { found, expected }.at(self.place(found.min(expected)))
    }
}
