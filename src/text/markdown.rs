//! Markdown needs a header, so people draw a board under a blank one.
//!
//! That is a blank framed row, a rule, and exactly three framed rows before a gap or the end. With
//! two rows under the rule, the blank one is the top row.

use core::ops::Range;

use super::{
    line::Line,
    rule,
    symbols::{self, PADDING, lines},
};

/// The blank row and its rule.
pub(crate) const HEADER_LINES: usize = 2;
/// The header and the three rows.
pub(crate) const BOARD_LINES: usize = HEADER_LINES + 3;

/// Whether the line can stand at this index of such a board, or is the gap after it.
#[inline]
pub(crate) fn fits(index: usize, line: &Line) -> bool {
    match index {
        0 => line.is_bare_bars() && is_framed_row(line),
        1 => line.may_be_rule(),
        HEADER_LINES..BOARD_LINES => is_framed_row(line) || is_mistyped_row(line),
        _ => symbols::is_blank(line.text),
    }
}

/// The indexes of the header's lines, if the text starts with such a board.
pub(super) fn header(text: &str) -> Option<Range<usize>> {
    let is_margin = |line| symbols::is_blank(line) || rule::is_strokes(line);
    let start = lines(text).position(|line| !is_margin(line))?;
    let mut rest = lines(text).skip(start);
    for index in 0..=BOARD_LINES {
        let line = Line::read(rest.next().unwrap_or(""), 0);
        if !fits(index, &line) {
            return None;
        }
    }
    Some(start..start + HEADER_LINES)
}

fn is_framed_row(line: &Line) -> bool {
    line.is_row() && line.layout.trimmed && starts_with_bar(line)
}

/// It counts as a row, so that the typo gets the blame and the header gets no answer.
fn is_mistyped_row(line: &Line) -> bool {
    line.is_faulty() && starts_with_bar(line) && !line.may_be_rule()
}

fn starts_with_bar(line: &Line) -> bool {
    line.text.trim_start_matches(PADDING).starts_with('|')
}
