//! Splits a line into fields.

use std::borrow::Cow;

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::text::{sign::Sign, symbols::DELIMITERS};

/// The sign of the cell that a field holds, or `None` for a label.
#[inline]
pub(super) fn sign(value: &str) -> Option<Sign> {
    match *value.as_bytes() {
        [] => Some(Sign::Blank),
        [byte] => Sign::of(byte.into()),
        _ => None,
    }
}

/// Whether a field has two or more letters, as `Total` has and the id `g1` has not.
pub(super) fn is_word(value: &str) -> bool {
    value.matches(char::is_alphabetic).count() > 1
}

/// The line with spaces for its quotes, unless they hide a delimiter as in `"x,o"`. A bar
/// there is part of a drawing.
pub(super) fn unquoted(text: &str) -> Cow<'_, str> {
    let is_hidden = |symbol| symbol == '"' || (symbol != '|' && DELIMITERS.contains(&symbol));
    let hides = |value: &str| value.contains(is_hidden);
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

    /// Splits at the delimiter that gives a wide line, and the most fields that could be cells. A tie
    /// goes to the last.
    pub fn split(text: &'a str, number: u64) -> Self {
        let fit = |&record: &Self| (record.is_wide(), record.count_cells(), record.width());
        let with = |delimiter| Self::new(text, number, delimiter);
        let present = DELIMITERS
            .into_iter()
            .filter(|&delimiter| text.contains(delimiter));
        let records = present
            .map(with)
            .filter(|record| record.values().nth(1).is_some());
        records.max_by_key(fit).unwrap_or(with(','))
    }

    pub fn is_blank(self) -> bool {
        self.values().all(str::is_empty)
    }

    pub fn width(self) -> usize {
        self.values().count()
    }

    /// Whether it has a field for each cell of a grid.
    pub fn is_wide(self) -> bool {
        self.values().take(9).count() == 9
    }

    /// How many fields could be cells, blank or not.
    pub fn count_cells(self) -> usize {
        self.values().filter_map(sign).count()
    }

    /// How many fields are not blank.
    pub fn count_filled(self) -> usize {
        self.values().filter(|value| !value.is_empty()).count()
    }

    /// Each field without its padding and quotes.
    pub fn values(self) -> Values<'a> {
        Values {
            rest: Some(self.text),
            delimiter: self.delimiter,
        }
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

    /// The place of a quote that the line does not close.
    pub fn open_quote(self) -> Option<Place> {
        let toggle = |is_open, byte| is_open ^ (byte == b'"');
        if !self.text.bytes().fold(false, toggle) {
            return None;
        }
        Some(self.place_of(&self.text[self.text.rfind('"')?..]))
    }

    pub fn expect_closed_quotes(self) -> Parsed {
        match self.open_quote() {
            Some(place) => Err(StreamFault::OpenQuote.at(place)),
            None => Ok(()),
        }
    }

    /// The error for a record that should have `expected` fields, and has not.
    pub fn width_error(self, expected: usize) -> ParseError {
        let found = self.width();
        StreamFault::OtherWidth { found, expected }.at(self.place(found.min(expected)))
    }
}

#[derive(Clone)]
pub(super) struct Values<'a> {
    /// `None` after the last field.
    rest: Option<&'a str>,
    delimiter: char,
}

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let (field, rest) = split_field(self.rest?, self.delimiter);
        self.rest = rest;
        Some(value(field))
    }
}

/// The first field, and the rest if a delimiter that is not in quotes ends it.
#[inline]
fn split_field(text: &str, delimiter: char) -> (&str, Option<&str>) {
    let mut is_quoted = false;
    for (offset, byte) in text.bytes().enumerate() {
        if byte == b'"' {
            is_quoted = !is_quoted;
        } else if char::from(byte) == delimiter && !is_quoted {
            return (&text[..offset], Some(&text[offset + 1..]));
        }
    }
    (text, None)
}

#[inline]
fn value(field: &str) -> &str {
    let field = field.trim_ascii();
    match field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inside) => inside.trim_ascii(),
        None => field,
    }
}
