//! Markdown needs a header, so people draw a board under a blank one.
//!
//! That is a blank framed row, a rule, and exactly three framed rows before a gap or the end. With
//! two rows under the rule, the blank one is the top row.

use super::{
    cells::{self, BLANK, PADDING},
    line::{self, Line},
    lines,
};

/// The blank row and its rule.
pub(crate) const HEADER_LINES: usize = 2;
/// The header and the three rows.
pub(crate) const BOARD_LINES: usize = HEADER_LINES + 3;

/// Whether the line can stand at this index of such a board, or is the gap after it.
pub(crate) fn fits(index: usize, line: &Line) -> bool {
    match index {
        0 => line.signs == BLANK && is_framed_row(line),
        1 => !line.layout.drawn && line::looks_like_rule(line.text),
        HEADER_LINES..BOARD_LINES => is_framed_row(line) || is_mistyped_row(line),
        _ => cells::is_blank(line.text),
    }
}

/// The index of the blank row, if the text starts with such a board.
pub(super) fn header_index(text: &str) -> Option<usize> {
    let is_margin = |text| cells::is_blank(text) || line::looks_like_rule(text);
    let start = lines(text).position(|text| !is_margin(text))?;
    let mut rest = lines(text).skip(start);
    let next_fits = |index| fits(index, &Line::read(rest.next().unwrap_or(""), 0));
    (0..=BOARD_LINES).all(next_fits).then_some(start)
}

fn is_framed_row(line: &Line) -> bool {
    line.is_row() && line.layout.trimmed && starts_with_bar(line)
}

/// It counts as a row, so that the typo gets the blame and the header gets no answer.
fn is_mistyped_row(line: &Line) -> bool {
    line.fault.is_some() && starts_with_bar(line) && !line::looks_like_rule(line.text)
}

fn starts_with_bar(line: &Line) -> bool {
    line.text.trim_start_matches(PADDING).starts_with('|')
}
