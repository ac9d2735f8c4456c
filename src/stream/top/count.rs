//! The count that may open a stream, as in POJ 2361.

use std::string::String;

use crate::parse_error::{Parsed, StreamFault};
use crate::stream::{row_label, tally::Count};
use crate::text::line::Line;
use crate::text::symbols::{self, PADDING};

/// A number that starts a line, and is neither a cell nor a field.
pub(super) struct LeadingNumber<'a> {
    line: &'a Line<'a>,
    digits: &'a str,
    /// What follows the number and one character of padding. A tab there would otherwise make a
    /// blank first cell.
    rest: &'a str,
}

impl<'a> LeadingNumber<'a> {
    pub fn find(line: &'a Line<'a>) -> Option<Self> {
        let text = line.text.trim_start_matches(PADDING);
        let (digits, rest) = text.split_once(PADDING).unwrap_or((text, ""));
        let rest = if symbols::is_blank(rest) { "" } else { rest };
        let number = Self { line, digits, rest };
        if !could_be_count(digits) || number.is_cell() || number.is_field() || number.is_label() {
            return None;
        }
        Some(number)
    }

    pub fn count(&self) -> Parsed<Count> {
        let place = self.line.start();
        match self.digits.parse() {
            Ok(grids) => Ok(Count { grids, place }),
            Err(_) => Err(StreamFault::HugeCount.at(place)),
        }
    }

    /// The line with spaces for the number, so that the rest keeps its columns.
    pub fn rest_of_line(&self) -> String {
        " ".repeat(self.line.text.len() - self.rest.len()) + self.rest
    }

    /// Whether the number stands where a cell would, as in `0 | O | X`.
    fn is_cell(&self) -> bool {
        if self.rest.is_empty() {
            return false;
        }
        let with_mark = self.line.text.replacen(self.digits, "X", 1);
        let line = Line::read(&with_mark, self.line.number);
        !line.is_faulty() && !line.layout.trimmed
    }

    /// Whether it is a row's or a column's. No row follows a count of 0.
    fn is_label(&self) -> bool {
        let is_of_row = self.digits == "0" && Line::read(self.rest, 0).is_row();
        is_of_row || row_label::numbers_columns(self.line.text)
    }

    /// Whether the number is a field of a record, as in `1 , x , NA`.
    fn is_field(&self) -> bool {
        let rest = self.rest.trim_start();
        rest.starts_with(symbols::is_visible_delimiter) || self.is_field_among_tabs()
    }

    /// A spreadsheet saves a count with nine tabs too, but only after it, and with no cells. A 0 is
    /// more likely a record's number.
    fn is_field_among_tabs(&self) -> bool {
        let is_wide = self.line.text.matches('\t').count() >= 9;
        let has_cells = self.rest.split('\t').any(|field| field.trim().len() == 1);
        let is_indented = self.line.start().offset > 1;
        is_wide && (has_cells || is_indented || self.digits == "0")
    }
}

/// `000000000` is somebody's empty board, so a count has no leading zero.
fn could_be_count(word: &str) -> bool {
    let has_leading_zero = word.len() > 1 && word.starts_with('0');
    !word.is_empty() && !has_leading_zero && word.bytes().all(|byte| byte.is_ascii_digit())
}
