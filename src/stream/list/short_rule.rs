//! As the second of four drawn lines, `|-|-|-|` is Markdown's rule, though it reads as a row.

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::text::sign::{Sign, Signs};
use crate::text::{grid::Grid, line::Line, markdown::starts_with_bar};

#[derive(Default)]
pub(super) struct ShortRule {
    /// A grid's middle row of dashes, until later lines show that it is cells.
    suspect: Option<Place>,
    lines_below: usize,
}

impl ShortRule {
    /// `grid` has yet to take the line. Without a frame, any other dash shows that it is cells.
    pub fn note_cells(&mut self, line: &Line, grid: &Grid) {
        let shows_dash = |signs: Signs| signs.contains(Sign::Dash) && !starts_with_bar(line);
        self.lines_below += 1;
        if !line.layout.drawn || self.lines_below > 2 || shows_dash(line.signs) {
            self.suspect = None;
        }
        let is_second_line = grid.has_one_row() && !grid.is_ruled();
        let is_dashed = line.layout.drawn && line.signs.is_only(Sign::Dash);
        if is_second_line && is_dashed && !shows_dash(grid.signs.shown) {
            (self.suspect, self.lines_below) = (Some(line.start()), 0);
        }
    }

    pub fn doubt(&self) -> Option<ParseError> {
        Some(StreamFault::ShortRuleOrCells.at(self.suspect?))
    }

    /// Checks that the block may end here. Bare bars would be its last row, and no gap.
    pub fn expect_end(&self, is_at_bare_bars: bool) -> Parsed {
        match self.doubt() {
            Some(error) if self.lines_below + usize::from(is_at_bare_bars) == 2 => Err(error),
            _ => Ok(()),
        }
    }
}
