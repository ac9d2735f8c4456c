//! Knows columns that are aligned by spaces, as pandas, tabulate and sqlite3 print them. A blank
//! cell leaves no trace there, so three sparse records would pass for the rows of one board.

use core::{iter, mem};

use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::stream::record::{self, Record};
use crate::stream::{MOST_OF_NINE, order, saved_line::SavedLine, title};
use crate::text::symbols::{self, DELIMITERS};
use crate::text::{line::Line, rule, sign::Sign};

/// A title that spaces split into enough names for a grid.
pub(super) struct SpacedNames {
    line: SavedLine,
    lists_squares: bool,
    /// Only a plain title that lists the squares, with no delimiter, heads the cells wherever they stand.
    /// Any other line is prose, unless the cells stand under its words.
    pub is_heading: bool,
}

impl SpacedNames {
    pub fn of_title(title: Record, lists_squares: bool) -> Option<Self> {
        has_enough_words(title.text).then(|| Self {
            line: SavedLine::new(title.text, title.number),
            lists_squares,
            is_heading: lists_squares && is_spaced(title.text) && title::is_plain_title(title),
        })
    }

    /// Under such names, cells between spaces must be whole grids, in an order that the names show.
    pub fn expect_no_record(&self, text: &str, number: u64) -> Parsed {
        let text = record::unquoted(text);
        let is_under_names =
            (self.is_heading || self.stand_above(&text)) && !text.contains(DELIMITERS);
        let is_record = is_under_names && is_partial_record(&text);
        let fault = if is_record || self.are_underlined_by(&text, number) {
            StreamFault::Aligned
        } else if is_under_names && !self.lists_squares && self.outnumber_cells_of(&text) {
            StreamFault::SpacesInNames(self.line.number)
        } else {
            return Ok(());
        };
        Err(fault.at(Line::read(&text, number).start()))
    }

    /// With more words than a grid has cells, some names have spaces, and cannot be told apart.
    fn outnumber_cells_of(&self, text: &str) -> bool {
        let line = Line::read(text, 0);
        let words = self.line.text.split_whitespace();
        let words = words.filter(|word| word.contains(char::is_alphanumeric));
        line.has_grids() && words.count() > line.cells().count()
    }

    /// Single strokes are cells, unless the names are as short.
    fn are_underlined_by(&self, text: &str, number: u64) -> bool {
        let are_single = |text: &str| text.split_whitespace().all(|part| part.len() == 1);
        number == self.line.number + 1
            && is_spaced(&self.line.text)
            && is_spaced(text)
            && rule::is_strokes(text)
            && (!are_single(text) || are_single(&self.line.text))
    }

    /// Whether each cell has a name of its own above it, and they are not just a padded row.
    fn stand_above(&self, text: &str) -> bool {
        if !symbols::has_two_spaces(text.trim_ascii()) || is_even_row(text) {
            return false;
        }
        let mut has_cell = false;
        let above = self.line.text.chars().chain(iter::repeat(' '));
        above.zip(text.chars()).all(|(above, below)| {
            has_cell &= above != ' ';
            Sign::of(below).is_none() || (above != ' ' && !mem::replace(&mut has_cell, true))
        })
    }
}

/// The error for names that are no title either, such as `0 1 2` to `8`.
pub(super) fn error_in(line: Record) -> Option<ParseError> {
    let is_header = is_spaced(line.text) && order::of_title(line).is_some();
    is_header.then(|| StreamFault::Aligned.at(line.place(0)))
}

fn is_spaced(text: &str) -> bool {
    !text.contains(DELIMITERS) && has_enough_words(text)
}

fn has_enough_words(text: &str) -> bool {
    text.split_whitespace().nth(MOST_OF_NINE - 1).is_some()
}

fn is_even_row(text: &str) -> bool {
    let gaps = text.trim().split(|symbol| symbol != ' ');
    let mut gaps = gaps.filter(|gap| !gap.is_empty());
    matches!([gaps.next(), gaps.next(), gaps.next()], [first, second, None] if first == second)
}

/// Single cells, perhaps beside labels, that are not whole grids. Nine fields that start with a cell
/// are a grid, whose typo gets the blame if it has one.
fn is_partial_record(text: &str) -> bool {
    let fields = || text.split_ascii_whitespace();
    let is_cell = |field: &str| record::sign(field).is_some();
    let are_cells = |field: &str| field.len() > 1 && symbols::count_signs(field) == field.len();
    let is_grid = fields().count() == 9 && fields().take(1).all(is_cell);
    !is_grid
        && fields().any(is_cell)
        && !fields().any(are_cells)
        && !Line::read(text, 0).has_grids()
        && !title::is_title(Record::split(text, 0))
}
