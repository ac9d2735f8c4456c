//! Splits a line of a table into fields.

use std::{string::String, vec::Vec};

use crate::{
    parse_error::Place,
    text::cells::{self, PADDING},
};

const DELIMITERS: [char; 3] = [',', ';', '\t'];
const QUOTE: char = '"';

/// What a field holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    /// Nothing: an empty cell, or a missing label.
    Blank,
    Cell,
    Label,
}

impl Field {
    fn of(value: &str) -> Self {
        match value.as_bytes() {
            [] => Self::Blank,
            &[byte] if cells::meaning(byte.into()).is_some() => Self::Cell,
            _ => Self::Label,
        }
    }
}

/// A line, split into fields.
pub(super) struct Record<'a> {
    pub text: &'a str,
    pub number: u64,
    pub fields: Vec<Field>,
    delimiter: char,
}

impl<'a> Record<'a> {
    /// Splits at the delimiter that gives the most fields that could be cells.
    pub fn split(text: &'a str, number: u64) -> Self {
        let split_at = |delimiter| Self {
            text,
            number,
            fields: texts(text, delimiter).map(value).map(Field::of).collect(),
            delimiter,
        };
        let used = DELIMITERS
            .into_iter()
            .filter(|&delimiter| text.contains(delimiter));
        used.map(split_at)
            .max_by_key(|record| (record.width() - record.count(Field::Label), record.width()))
            .unwrap_or_else(|| split_at(','))
    }

    pub fn width(&self) -> usize {
        self.fields.len()
    }

    pub fn count(&self, kind: Field) -> usize {
        self.fields.iter().filter(|&&field| field == kind).count()
    }

    pub fn starts_blank(&self) -> bool {
        self.fields.first() == Some(&Field::Blank)
    }

    /// Each field as it is written.
    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        texts(self.text, self.delimiter)
    }

    /// Each field without its padding and quotes.
    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        self.texts().map(value)
    }

    /// Where a field starts.
    pub fn place(&self, index: usize) -> Place {
        let before = self.texts().take(index);
        let offset = before.map(|text| text.chars().count() + 1).sum();
        Place {
            line: self.number,
            offset,
        }
    }

    /// Whether there are quotes, and they hide no delimiter: `"x","o"`, but not `"x,o"`.
    pub fn is_simply_quoted(&self) -> bool {
        let is_hidden = |symbol| symbol == QUOTE || DELIMITERS.contains(&symbol);
        self.text.contains(QUOTE) && !self.values().any(|value| value.contains(is_hidden))
    }

    /// A quote that the line does not close.
    pub fn open_quote(&self) -> Option<Place> {
        let (before, _) = self.text.rsplit_once(QUOTE)?;
        let place = Place {
            line: self.number,
            offset: before.chars().count(),
        };
        (before.matches(QUOTE).count() % 2 == 0).then_some(place)
    }
}

/// Whether the line has quotes, or may have more fields than a grid. It is quicker than a split.
pub(super) fn may_hold_more_than_cells(text: &str) -> bool {
    let is_delimiter = |&byte: &u8| DELIMITERS.contains(&byte.into());
    text.contains(QUOTE) || text.bytes().filter(is_delimiter).nth(8).is_some()
}

/// Spaces take their place, so that each cell stays at its offset.
pub(super) fn without_quotes(text: &str) -> String {
    text.replace(QUOTE, " ")
}

fn texts(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |symbol| {
        is_quoted ^= symbol == QUOTE;
        symbol == delimiter && !is_quoted
    })
}

fn value(text: &str) -> &str {
    let text = text.trim_matches(PADDING);
    match text.as_bytes() {
        [b'"', .., b'"'] => text[1..text.len() - 1].trim_matches(PADDING),
        _ => text,
    }
}
