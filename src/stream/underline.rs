//! Catches the rule under a title, whose dashes would pass for empty boards.

use crate::{
    parse_error::{ParseError, StreamFault},
    text::{
        cells::{DASH, PADDING},
        line::Line,
    },
};

/// What a rule under the last title would look like.
pub(super) struct Underline {
    line: u64,
    len: usize,
    /// Whether the title starts with a bar, as in a Markdown table, where a rule has any length.
    is_in_table: bool,
    /// Whether it has the eight bars of a Markdown table with no frame.
    has_columns: bool,
}

impl Underline {
    pub fn of(title: &str, line: u64) -> Self {
        let title = title.trim_matches(PADDING);
        Self {
            line: line + 1,
            len: title.chars().count(),
            is_in_table: title.starts_with('|'),
            has_columns: title.matches('|').count() >= 8,
        }
    }

    pub fn refuse(&self, line: &Line) -> Result<(), ParseError> {
        if line.number != self.line || !line.has_grids() || line.signs != DASH {
            return Ok(());
        }
        // Under such a title, `-|-|-|-|-|-|-|-|-` is still the empty board.
        let is_table_rule =
            self.is_in_table || (self.has_columns && line.text.matches('-').count() > 9);
        if is_table_rule || line.text.trim_matches(PADDING) == "-".repeat(self.len) {
            return Err(StreamFault::UnderlineOrCells.at(line.start()));
        }
        Ok(())
    }
}
