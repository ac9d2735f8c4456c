//! Markdown needs a header, so people draw a board under a blank one.
//!
//! That is a blank framed row, a rule, and exactly three framed rows before a gap or the end. With
//! two rows under the rule, the blank one is the top row.

use core::ops::Range;

use super::{
    line::Line,
    rule,
    sign::Sign,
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
        1 => line.may_be_rule() || is_short_rule(line),
        HEADER_LINES..BOARD_LINES => is_framed_row(line) || is_mistyped_row(line),
        _ => symbols::is_blank(line.text),
    }
}

/// How many of the lines fit such a board and the gap after it.
pub(crate) fn count_fitting<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    // A blank top row and two short rules are a drawing, unless a row shows that `-` is a cell.
    let mut is_ruled_drawing = true;
    let mut fitting = 0;
    for text in texts.take(BOARD_LINES + 1) {
        let line = Line::read(text, 0);
        let is_rule = fitting % 2 == 1;
        is_ruled_drawing &= if is_rule {
            is_short_rule(&line)
        } else {
            !line.signs.has_written()
        };
        if !fits(fitting, &line) || (is_ruled_drawing && fitting == BOARD_LINES - 1) {
            break;
        }
        fitting += 1;
    }
    fitting
}

/// The indexes of the header's lines, if the text starts with such a board.
pub(super) fn header(text: &str) -> Option<Range<usize>> {
    let is_margin = |line| symbols::is_blank(line) || rule::is_strokes(line);
    let start = lines(text).position(|line| !is_margin(line))?;
    let fitting = count_fitting(lines(text).skip(start).chain([""]));
    (fitting > BOARD_LINES).then_some(start..start + HEADER_LINES)
}

fn is_framed_row(line: &Line) -> bool {
    line.is_row() && line.layout.trimmed && starts_with_bar(line)
}

/// `|-|-|-|` is no row under a blank one, since the sign for empty cannot be both.
fn is_short_rule(line: &Line) -> bool {
    is_framed_row(line) && line.signs.is_only(Sign::Dash)
}

/// It counts as a row, so that the typo gets the blame and the header gets no answer.
fn is_mistyped_row(line: &Line) -> bool {
    line.is_faulty() && starts_with_bar(line) && !line.may_be_rule()
}

pub(crate) fn starts_with_bar(line: &Line) -> bool {
    line.text.trim_start_matches(PADDING).starts_with('|')
}
