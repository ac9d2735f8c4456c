//! Clears a data set's titles, headers, labels and quotes out of the grammar's way.
//!
//! They become spaces, so that the cells keep their lines and columns.

use std::{collections::BTreeSet, string::String, vec::Vec};

use crate::{
    parse_error::{Fault, ParseError, StreamFault},
    text::{
        cells::{self, BLANK, MARK, PADDING},
        line::Line,
    },
};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Default)]
pub(super) struct Table {
    pub has_title: bool,
    /// Whether some title has enough fields to name the nine columns.
    has_header: bool,
    /// The field that a grid starts at, once a labelled row has shown it.
    start: Option<usize>,
    /// A row of blank fields on top, which is this error unless a title comes before any cells.
    pub doubt: Option<ParseError>,
}

impl Table {
    /// The text to read in the place of the line, if it has anything to clear.
    pub fn clear(&mut self, line: &Line, on_top: bool) -> Result<Option<String>, ParseError> {
        if line.text.is_empty() || (line.fault.is_none() && line.signs != BLANK) {
            return Ok(None);
        }
        let (row, start) = self.split(line.text);
        let (is_blank, len) = (row.shape.trim().is_empty(), row.shape.len());
        let is_wide_gap = is_blank && len > 9;
        if is_wide_gap && (self.has_title || self.start.is_some()) {
            return Ok(Some(String::new()));
        }
        let is_above_table = is_wide_gap && line.fault.is_some() && !cells::is_blank(line.text);
        let is_under_title = is_blank && len == 9 && self.has_title && !self.has_header;
        if on_top && (is_above_table || is_under_title) {
            self.doubt = self
                .doubt
                .or(Some(StreamFault::GapOrCells.at(line.start())));
            return Ok(Some(String::new()));
        }
        if len > 9 && len >= start + 9 && row.misfit(start).is_none() {
            if line.text.matches('"').count() % 2 == 1 {
                let before = line.text.rsplit_once('"').unwrap_or_default().0;
                return Err(StreamFault::OpenQuote.at(line.place(before.chars().count())));
            }
            // Among labelled rows, a wide gap is a gap.
            self.doubt = self.doubt.filter(|_| self.has_title);
            self.start = Some(start);
            return Ok(Some(row.grid(start)));
        }
        if on_top && self.is_title(&row) {
            self.has_header |= row.shape.replace(' ', "").len() >= 9;
            (self.has_title, self.doubt) = (true, None);
            return Ok(Some(String::new()));
        }
        let is_simple = |field| !value(field).contains(['"', ',', ';', '\t']);
        let is_quoted = line.text.contains('"') && row.fields().all(is_simple);
        Ok(is_quoted.then(|| line.text.replace('"', " ")))
    }

    /// A truer error than the grammar's, which would blame the first label.
    pub fn blame(&self, line: &Line) -> Option<ParseError> {
        let (row, start) = self.split(line.text);
        if self.is_title(&row) {
            return Some(StreamFault::LateTitle.at(line.start()));
        }
        if !row.shape.contains(LABEL) || (start == 0 && row.shape.len() <= 9) {
            return None;
        }
        let index = row.misfit(start)?;
        let (field, before) = (row.fields().nth(index)?, row.width(index));
        if kind(field) != LABEL {
            return Some(StreamFault::StrayCell.at(line.place(before)));
        }
        let is_stray = |&(_, symbol): &_| symbol != '"' && !cells::is_known(symbol);
        let (offset, stray) = field.char_indices().find(is_stray)?;
        Some(Fault::Character(stray).at(line.place(before + offset)))
    }

    fn is_title(&self, row: &Row) -> bool {
        // Where a grid may start, eight blank fields may be a mistyped empty one.
        let blanks = row.shape.find(&" ".repeat(8));
        blanks.is_none_or(|at| at > 0 && !self.has_header) && is_prose(row.text)
    }

    /// The line split so as to give the most cells, and the field that its grid must start at.
    fn split<'a>(&self, text: &'a str) -> (Row<'a>, usize) {
        let rows = SEPARATORS
            .into_iter()
            .map(|separator| Row::new(text, separator));
        let fit = |row: &Row| (row.shape.replace(LABEL, "").len(), row.shape.len());
        let row = rows.max_by_key(fit).unwrap_or_default();
        let runs = row.shape.split(LABEL).filter(|_| self.has_header);
        let run = runs.max_by_key(|run| (run.contains(CELL), run.len()));
        let start = self.start.or_else(|| row.shape.find(run?));
        (row, start.unwrap_or(0))
    }
}

const CELL: char = 'c';
const LABEL: char = '#';

#[derive(Default)]
struct Row<'a> {
    text: &'a str,
    separator: char,
    /// The [`kind`] of each field.
    shape: String,
}

impl<'a> Row<'a> {
    fn new(text: &'a str, separator: char) -> Self {
        let mut row = Self {
            text,
            separator,
            shape: String::new(),
        };
        row.shape = row.fields().map(kind).collect();
        row
    }

    fn fields(&self) -> impl Iterator<Item = &'a str> {
        let mut is_quoted = false;
        self.text.split(move |symbol| {
            is_quoted ^= symbol == '"';
            symbol == self.separator && !is_quoted
        })
    }

    /// The characters in the first fields, with their separators.
    fn width(&self, fields: usize) -> usize {
        self.fields()
            .take(fields)
            .map(|field| field.chars().count() + 1)
            .sum()
    }

    /// The first field that keeps the nine from `start` from being the one run that is a grid.
    fn misfit(&self, start: usize) -> Option<usize> {
        let grid = start..start + 9;
        self.shape
            .char_indices()
            .position(|(index, kind)| match kind {
                LABEL => grid.contains(&index),
                CELL => !grid.contains(&index),
                _ => index + 1 == grid.start || index == grid.end,
            })
    }

    fn grid(&self, start: usize) -> String {
        let fields: Vec<&str> = self.fields().skip(start).take(9).collect();
        " ".repeat(self.width(start)) + &fields.join(",").replace('"', " ")
    }
}

fn value(field: &str) -> &str {
    let field = field.trim_matches(PADDING);
    let inner = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.map_or(field, |inner| inner.trim_matches(PADDING))
}

/// [`CELL`], [`LABEL`], or a space for a blank field.
fn kind(field: &str) -> char {
    match value(field).as_bytes() {
        [] => ' ',
        &[byte] if cells::meaning(byte.into()).is_some() => CELL,
        _ => LABEL,
    }
}

/// Whether the line is words that cannot be a mistyped row or grid. To skip one of those would
/// shift every answer in silence.
fn is_prose(text: &str) -> bool {
    // Cyrillic, Greek and full-width letters that pass for X and O.
    const LOOK_ALIKES: &str = "ХхОоΧχΟοＸｘＯｏ";
    let sign = |symbol| cells::meaning(symbol).map(|(_, sign)| sign);
    let is_cell = |&symbol: &char| sign(symbol).is_some() || LOOK_ALIKES.contains(symbol);
    let is_gap = |symbol: char| cells::SEPARATORS.contains(&symbol) || symbol.is_whitespace();

    let letters = text.chars().filter(|symbol| symbol.is_alphanumeric());
    let (cells, others): (Vec<char>, Vec<char>) = letters.partition(is_cell);
    let is_words = others.len() > cells.len()
        && others.iter().any(|&other| other != others[0])
        && others.iter().any(|other| other.is_alphabetic());

    let mut runs = text.split(|symbol: char| !symbol.is_alphanumeric());
    let has_marks = runs.any(|run| {
        let mut signs = run.chars().map(sign);
        signs.clone().all(|sign| sign.is_some()) && signs.any(|sign| sign == Some(MARK))
    });

    let symbols: Vec<char> = text
        .chars()
        .filter(|&symbol| !is_gap(symbol) && symbol != '"')
        .collect();
    let has_near_grid = symbols
        .windows(9)
        .any(|nine| nine.iter().copied().filter(is_cell).count() >= 7);

    // Words may stand for cells, as `None` or `1` do.
    let words = text
        .split(is_gap)
        .map(|word| word.trim_matches(['"', '\'', '[', ']']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let kinds = |words: &[&str]| BTreeSet::from_iter(words).len();
    let repeats =
        (words.len() > 1 && kinds(&words) == 1) || words.windows(9).any(|nine| kinds(nine) <= 3);

    let is_arff = text.starts_with('@');
    is_words && !(has_marks || has_near_grid || repeats || is_arff)
}
