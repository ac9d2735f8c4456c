//! Clears a data set's titles, headers, labels and quotes out of the grammar's way.
//!
//! They become spaces, so that the cells keep their lines and columns.

use std::{collections::BTreeSet, string::String, vec::Vec};

use crate::{
    parse_error::{BoardFault, ParseError, StreamFault},
    text::{
        cells::{self, BLANK, MARK, PADDING},
        line::Line,
    },
};

const CELL: char = 'c';
const LABEL: char = '#';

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
        if row.shape.trim().is_empty() && self.skip_blank_row(&row, line, on_top) {
            Ok(Some(String::new()))
        } else if row.holds_grid(start) {
            if let Some(offset) = open_quote(line.text) {
                return Err(StreamFault::OpenQuote.at(line.place(offset)));
            }
            // Without a title, the doubt was a row too wide for a grid, and so only a gap.
            self.doubt = self.doubt.filter(|_| self.has_title);
            self.start = Some(start);
            Ok(Some(row.grid(start)))
        } else if on_top && self.is_title(&row) {
            self.has_header |= row.shape.replace(' ', "").len() >= 9;
            (self.has_title, self.doubt) = (true, None);
            Ok(Some(String::new()))
        } else {
            Ok(row.unquoted())
        }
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
        let (field, before) = (row.fields().nth(index)?, row.offset(index));
        if kind(field) != LABEL {
            return Some(StreamFault::StrayCell.at(line.place(before)));
        }
        let is_stray = |&(_, symbol): &_| symbol != '"' && !cells::is_known(symbol);
        let (offset, stray) = field.char_indices().find(is_stray)?;
        Some(BoardFault::Character(stray).at(line.place(before + offset)))
    }

    /// Ten or more blank fields are a gap in a table. On top, only later lines can show the table.
    fn skip_blank_row(&mut self, row: &Row, line: &Line, on_top: bool) -> bool {
        let is_doubtful = match row.shape.len() {
            ..9 => false,
            9 => self.has_title && !self.has_header,
            _ if self.has_title || self.start.is_some() => return true,
            _ => line.fault.is_some() && !cells::is_blank(line.text),
        };
        if on_top && is_doubtful {
            let doubt = StreamFault::GapOrCells.at(line.start());
            self.doubt.get_or_insert(doubt);
        }
        on_top && is_doubtful
    }

    fn is_title(&self, row: &Row) -> bool {
        // Where a grid may start, eight blank fields may be a mistyped empty one.
        let blanks = row.shape.find(&" ".repeat(8));
        blanks.is_none_or(|at| at > 0 && !self.has_header) && is_prose(row.text)
    }

    /// The line split so as to give the most cells, and the field that its grid must start at.
    fn split<'a>(&self, text: &'a str) -> (Row<'a>, usize) {
        let rows = [',', ';', '\t'].map(|separator| Row::new(text, separator));
        let fit = |row: &Row| (row.shape.replace(LABEL, "").len(), row.shape.len());
        let row = rows.into_iter().max_by_key(fit).unwrap_or_default();
        let runs = row.shape.split(LABEL).filter(|_| self.has_header);
        let run = runs.max_by_key(|run| (run.contains(CELL), run.len()));
        let start = self.start.or_else(|| row.shape.find(run?));
        (row, start.unwrap_or(0))
    }
}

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

    /// The characters before a field.
    fn offset(&self, index: usize) -> usize {
        let before = self.fields().take(index);
        before.map(|field| field.chars().count() + 1).sum()
    }

    /// The first field that keeps the nine from `start` from being the one run that is a grid.
    fn misfit(&self, start: usize) -> Option<usize> {
        let grid = start..start + 9;
        let mut kinds = self.shape.char_indices();
        kinds.position(|(index, kind)| match kind {
            LABEL => grid.contains(&index),
            CELL => !grid.contains(&index),
            _ => index + 1 == grid.start || index == grid.end,
        })
    }

    fn holds_grid(&self, start: usize) -> bool {
        let has_columns = self.shape.contains(LABEL) && self.shape.len() >= start + 9;
        has_columns && self.misfit(start).is_none()
    }

    fn grid(&self, start: usize) -> String {
        let fields: Vec<&str> = self.fields().skip(start).take(9).collect();
        " ".repeat(self.offset(start)) + &fields.join(",").replace('"', " ")
    }

    /// The row without its quotes, if it has some and they hide no separator.
    fn unquoted(&self) -> Option<String> {
        let is_simple = |field| !value(field).contains(['"', ',', ';', '\t']);
        let is_quoted = self.text.contains('"') && self.fields().all(is_simple);
        is_quoted.then(|| self.text.replace('"', " "))
    }
}

fn open_quote(text: &str) -> Option<usize> {
    let (before, _) = text.rsplit_once('"')?;
    (before.matches('"').count() % 2 == 0).then(|| before.chars().count())
}

fn value(field: &str) -> &str {
    let field = field.trim_matches(PADDING);
    match field.as_bytes() {
        [b'"', .., b'"'] => field[1..field.len() - 1].trim_matches(PADDING),
        _ => field,
    }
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
    let is_gap = |symbol: char| symbol.is_whitespace() || r#",;|/"'[]"#.contains(symbol);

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

    let symbols = text.replace(is_gap, "");
    let are_cells: Vec<bool> = symbols.chars().map(|symbol| is_cell(&symbol)).collect();
    let is_near_grid = |nine: &[bool]| nine.iter().filter(|&&is_cell| is_cell).count() >= 7;
    let has_near_grid = are_cells.windows(9).any(is_near_grid);

    // Words may stand for cells, as `None` or `1` do.
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let kinds = |words: &[&str]| BTreeSet::from_iter(words).len();
    let is_one_word = words.len() > 1 && kinds(&words) == 1;
    let repeats = is_one_word || words.windows(9).any(|nine| kinds(nine) <= 3);

    let is_arff = text.starts_with('@');
    is_words && !(has_marks || has_near_grid || repeats || is_arff)
}
