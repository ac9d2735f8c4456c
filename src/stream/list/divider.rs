//! With no count, a line without a mark is cells only if it is like the lines above it.

use super::rhythm::Rhythm;
use crate::parse_error::{Parsed, StreamFault};
use crate::text::{grid::Grid, line::Line, sign::Sign};

pub(super) fn expect_no_divider(line: &Line, grid: &Grid, rhythm: &Rhythm) -> Parsed {
    match other_meaning(line, grid, rhythm) {
        Some(fault) => Err(fault.at(line.start())),
        None => Ok(()),
    }
}

/// The fault that says what the line could be, if not cells.
fn other_meaning(line: &Line, grid: &Grid, rhythm: &Rhythm) -> Option<StreamFault> {
    if line.signs.has_mark() {
        return None;
    }
    if line.signs.is_only(Sign::Blank) {
        return other_meaning_of_blanks(line, grid, rhythm);
    }
    let is_strokes = line.signs.is_one_stroke();
    if is_strokes && grid.signs.is_blank() {
        Some(StreamFault::RuleOrCells)
    } else if (is_strokes && has_new_sign(line, grid)) || has_new_layout(line, grid) {
        Some(StreamFault::DividerOrCells)
    } else {
        None
    }
}

/// A row of blanks straight after a grid may be a gap, unless rules mark off the rows.
fn other_meaning_of_blanks(line: &Line, grid: &Grid, rhythm: &Rhythm) -> Option<StreamFault> {
    let follows_grid = line.is_row() && !grid.is_open() && !grid.is_ruled() && rhythm.has_lines();
    if follows_grid && line.layout.drawn && rhythm.may_be_tall_rows() {
        Some(StreamFault::TallRowOrCells)
    } else if follows_grid || has_new_layout(line, grid) {
        Some(StreamFault::GapOrCells)
    } else {
        None
    }
}

/// Before any sign for empty is shown, a row may bring one, since one row too many shows.
fn has_new_sign(line: &Line, grid: &Grid) -> bool {
    let shown = grid.signs.shown;
    if shown.has_sign_for_empty() {
        !shown.overlaps(line.signs)
    } else {
        line.has_grids()
    }
}

fn has_new_layout(line: &Line, grid: &Grid) -> bool {
    !grid.is_open() && !grid.has_layout_of(line)
}
