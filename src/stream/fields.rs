//! Splits a line of a table into fields, and finds the nine that are its grid.

use core::cmp::Reverse;
use std::{string::String, vec::Vec};

use crate::{
    parse_error::Place,
    text::cells::{self, PADDING},
};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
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

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub number: u64,
    pub fields: Vec<Field>,
    separator: char,
}

impl<'a> Row<'a> {
    /// Splits at the separator that gives the most fields that could be cells.
    pub fn split(text: &'a str, number: u64) -> Self {
        let split_at = |separator| Self {
            text,
            number,
            fields: texts(text, separator).map(value).map(Field::of).collect(),
            separator,
        };
        let used = SEPARATORS
            .into_iter()
            .filter(|&separator| text.contains(separator));
        used.map(split_at)
            .max_by_key(|row| (row.width() - row.count(Field::Label), row.width()))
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
        texts(self.text, self.separator)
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

    /// The field that the grid seems to start at. A typo cuts its run in two, so that may be
    /// before the longest run.
    pub fn likeliest_start(&self) -> usize {
        let fit = |&start: &usize| {
            let nine = self.fields[start..].iter().take(9);
            let cells = nine.filter(|&&field| field != Field::Label).count();
            (cells, start + 9 <= self.width())
        };
        let run = self.longest_run();
        (run.saturating_sub(8)..=run).max_by_key(fit).unwrap_or(run)
    }

    /// The first field of the longest run without a label. Runs with a cell in them come first.
    fn longest_run(&self) -> usize {
        let runs = self.fields.split(|&field| field == Field::Label);
        let best = runs.scan(0, |next, run| {
            let start = *next;
            *next += run.len() + 1;
            Some((run.contains(&Field::Cell), run.len(), Reverse(start)))
        });
        best.max().map_or(0, |(.., Reverse(start))| start)
    }

    /// The field after the leading tabs, if they cannot be empty cells: the only cells are the
    /// next nine, and those write empty with a sign such as `.`.
    pub fn indented_grid(&self) -> Option<usize> {
        if self.separator != '\t' || !self.starts_blank() {
            return None;
        }
        let start = self
            .fields
            .iter()
            .position(|&field| field != Field::Blank)?;
        let is_alone =
            self.fields[start..].starts_with(&[Field::Cell; 9]) && self.count(Field::Cell) == 9;
        let is_empty =
            |value: &str| matches!(value.parse().map(cells::meaning), Ok(Some((None, _))));
        (is_alone && self.values().skip(start).take(9).any(is_empty)).then_some(start)
    }

    /// The first field that keeps the nine from `start` from being the one run that is a grid.
    pub fn misfit(&self, start: usize) -> Option<usize> {
        let grid = start..start + 9;
        let mut fields = self.fields.iter().enumerate();
        fields.position(|(index, field)| match field {
            Field::Label => grid.contains(&index),
            Field::Cell => !grid.contains(&index),
            Field::Blank if index + 1 == start => self.indented_grid() != Some(start),
            Field::Blank => index == grid.end,
        })
    }

    pub fn has_labelled_grid(&self, start: usize) -> bool {
        let has_columns = self.fields.contains(&Field::Label) && self.width() >= start + 9;
        has_columns && self.misfit(start).is_none()
    }

    /// The nine fields from `start` and nothing else, each in its own columns.
    pub fn grid(&self, start: usize) -> String {
        let cells: Vec<&str> = self.texts().skip(start).take(9).collect();
        " ".repeat(self.place(start).offset) + &without_quotes(&cells.join(","))
    }

    /// Whether the row has quotes, and they hide no separator.
    pub fn is_simply_quoted(&self) -> bool {
        let is_hidden = |symbol| symbol == QUOTE || SEPARATORS.contains(&symbol);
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
    let is_separator = |&byte: &u8| SEPARATORS.contains(&byte.into());
    text.contains(QUOTE) || text.bytes().filter(is_separator).nth(8).is_some()
}

/// Spaces take their place, so that the cells keep their columns.
pub(super) fn without_quotes(text: &str) -> String {
    text.replace(QUOTE, " ")
}

fn texts(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |symbol| {
        is_quoted ^= symbol == QUOTE;
        symbol == separator && !is_quoted
    })
}

fn value(text: &str) -> &str {
    let text = text.trim_matches(PADDING);
    match text.as_bytes() {
        [b'"', .., b'"'] => text[1..text.len() - 1].trim_matches(PADDING),
        _ => text,
    }
}
