//! The grid that is being read.

use super::{Fault, Place, line::Line};
use crate::{Board, Player};

#[derive(Debug, Default)]
pub(super) struct Grid {
    cells: [Option<Player>; 9],
    len: usize,
    pub start: Place,
    /// Whether there is a rule under the first row.
    pub ruled: bool,
    has_blank_fields: bool,
    has_mixed_layouts: bool,
}

impl Grid {
    pub fn new(start: Place, first_line: &Line) -> Self {
        Self {
            start,
            has_blank_fields: first_line.blank_fields > 0,
            ..Self::default()
        }
    }

    /// How many rows it has so far. A complete grid has 0 again, and is not open.
    pub fn rows(&self) -> usize {
        self.len / 3
    }

    pub fn is_open(&self) -> bool {
        self.len > 0
    }

    /// Returns the board once it is complete.
    pub fn push(&mut self, cell: Option<Player>) -> Option<Board> {
        self.cells[self.len] = cell;
        self.len = (self.len + 1) % 9;
        (self.len == 0).then(|| Board::from_cells(self.cells))
    }

    /// Blank fields are trusted only if all rows are split alike, or two tabs of indentation
    /// before a short row would pass for two cells.
    pub fn admit_row(&mut self, row: &Line, split_like_the_last: bool) -> Result<(), Fault> {
        self.has_mixed_layouts |= !split_like_the_last;
        self.has_blank_fields |= row.blank_fields > 0;
        if self.has_mixed_layouts && self.has_blank_fields {
            return Err(Fault::MixedLayouts);
        }
        Ok(())
    }

    /// A rule under the second row alone is a sign that the first row was only padding.
    pub fn admit_rule(&mut self) -> Result<(), Fault> {
        self.ruled |= self.rows() == 1;
        if self.ruled {
            Ok(())
        } else {
            Err(Fault::LoneRule)
        }
    }
}
