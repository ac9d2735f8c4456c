//! Knows columns that are aligned by spaces, as pandas, tabulate and sqlite3 print them. A blank
//! cell leaves no trace there, so three sparse records would pass for the rows of one board.

use core::{iter, mem};

use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::stream::order::{self, Legend, TitleOrder};
use crate::stream::record::{self, Record};
use crate::stream::{MOST_OF_NINE, saved_line::SavedLine, title};
use crate::text::symbols::{self, DELIMITERS};
use crate::text::{line::Line, rule, sign::Sign};

/// What the titles show of the columns below them.
#[derive(Default)]
pub(super) struct NamesAbove {
    /// Whether any of them lists the squares, however it is split.
    lists_squares: bool,
    /// The first that is a heading, or else the latest.
    spaced: Option<SpacedNames>,
}

impl NamesAbove {
    pub fn note(&mut self, title: Record, order: Option<TitleOrder>, legend: &Legend) {
        let is_of_nine = order.is_some_and(|order| !matches!(order, TitleOrder::ThreeOutOfOrder));
        self.lists_squares |= is_of_nine || legend.lists_squares();
        let has_heading = self.spaced.as_ref().is_some_and(|names| names.is_heading);
        if !has_heading && has_enough_words(title.text) {
            self.spaced = Some(SpacedNames::new(title, order.is_some()));
        }
    }

    pub fn expect_no_record(&self, text: &str, number: u64) -> Parsed {
        if (!self.lists_squares && self.spaced.is_none()) || text.contains(DELIMITERS) {
            return Ok(());
        }
        let text = record::unquoted(text);
        match self.fault_in(&text, number) {
            Some(fault) => Err(fault.at(Line::read(&text, number).start())),
            None => Ok(()),
        }
    }

    /// Under a list of the squares, uneven gaps between cells stand for blank ones.
    fn fault_in(&self, text: &str, number: u64) -> Option<StreamFault> {
        if self.lists_squares && has_uneven_gaps(text) && is_partial_record(text) {
            return Some(StreamFault::Aligned);
        }
        self.spaced.as_ref()?.fault_in(text, number)
    }
}

/// A title that spaces split into enough names for a grid. It may be mebibytes long, so what every
/// row asks of it is worked out once.
struct SpacedNames {
    line: SavedLine,
    words: usize,
    lists_squares: bool,
    /// Only a plain title that lists the squares, with no delimiter, heads the cells wherever they
    /// stand. Any other line is prose, unless the cells stand under its words.
    is_heading: bool,
}

impl SpacedNames {
    fn new(title: Record, lists_squares: bool) -> Self {
        let is_word = |part: &&str| part.contains(char::is_alphanumeric);
        Self {
            line: SavedLine::new(title.text, title.number),
            words: title.text.split_whitespace().filter(is_word).count(),
            lists_squares,
            is_heading: lists_squares && is_spaced(title.text) && title::is_plain_title(title),
        }
    }

    /// Under such names, cells between spaces must be whole grids, in an order that the names show.
    fn fault_in(&self, text: &str, number: u64) -> Option<StreamFault> {
        let is_under_names = self.is_heading || self.stand_above(text);
        let is_record = is_under_names && is_partial_record(text);
        if is_record || self.are_underlined_by(text, number) {
            Some(StreamFault::Aligned)
        } else if is_under_names && !self.lists_squares && self.outnumber_cells_of(text) {
            Some(StreamFault::MoreWordsThanCells(self.line.number))
        } else {
            None
        }
    }

    /// Then some names have spaces or some columns are blank, and nothing shows which.
    fn outnumber_cells_of(&self, text: &str) -> bool {
        let line = Line::read(text, 0);
        line.has_grids() && self.words > line.cells().count()
    }

    /// Single strokes are cells, unless the names are as short.
    fn are_underlined_by(&self, text: &str, number: u64) -> bool {
        let are_single = |text: &str| text.split_whitespace().all(|part| part.len() == 1);
        number == self.line.number + 1
            && is_spaced(&self.line.text)
            && has_enough_words(text)
            && rule::is_strokes(text)
            && (!are_single(text) || are_single(&self.line.text))
    }

    /// Whether each cell has a name of its own above it, and they are not just a padded row.
    fn stand_above(&self, text: &str) -> bool {
        if !has_uneven_gaps(text) {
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

/// Whether the line is padded as aligned columns are, and not as a row of a grid may be.
fn has_uneven_gaps(text: &str) -> bool {
    symbols::has_two_spaces(text.trim_ascii()) && !is_even_row(text)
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
    let is_grid = fields().count() == 9 && fields().take(1).all(is_cell);
    !is_grid
        && fields().any(is_cell)
        && !Line::read(text, 0).has_grids()
        && !title::is_title(Record::split(text, 0))
}
