//! Gathers lines into a board, and settles what a line means where that depends on those above.

use super::{
    cells::{self, BLANK, Cell},
    line::{self, Layout, Line},
};
use crate::{
    Board,
    parse_error::{BoardFault, ParseError, Place},
};

/// The grid being read, or the last one until the next starts.
#[derive(Default)]
pub(crate) struct Grid {
    cells: [Cell; 9],
    len: usize,
    pub start: Place,
    /// The layout of the last line of cells.
    pub layout: Option<Layout>,
    /// Whether there is a rule under the first row.
    pub ruled: bool,
    has_blank_fields: bool,
    has_mixed_layouts: bool,
}

impl Grid {
    pub fn is_open(&self) -> bool {
        self.len > 0
    }

    pub fn expect_closed(&self) -> Result<(), ParseError> {
        match self.len / 3 {
            0 => Ok(()),
            rows => Err(BoardFault::MissingRows(rows).at(self.start)),
        }
    }

    /// A line of nothing but tabs is blank, except where it fits among tab-separated cells.
    pub fn is_blank(&self, line: &Line) -> bool {
        let fits = line.fault.is_none() && self.layout.is_none_or(|layout| layout == line.layout);
        !fits && cells::is_blank(line.text)
    }

    pub fn is_rule(&self, line: &Line) -> bool {
        let is_in_drawing = self.layout.is_some_and(|layout| layout.drawn);
        is_in_drawing && !line.layout.drawn && line::looks_like_rule(line.text)
    }

    /// Fails at a rule under the second row if the first had none. One of the two may be filler, as
    /// `  |  |  ` is in a drawing whose rows are several lines tall.
    pub fn admit_rule(&mut self, rule: &Line) -> Result<(), ParseError> {
        self.ruled |= self.len == 3;
        if self.is_open() && !self.ruled {
            return Err(BoardFault::LoneRule.at(rule.start()));
        }
        Ok(())
    }

    /// Checks that the line's cells may come next. Blank fields are trusted only if all rows are
    /// split alike, or two tabs of indentation before a short row would pass for two cells.
    pub fn admit_cells(&mut self, line: &Line) -> Result<(), ParseError> {
        let is_split_alike = self.layout.replace(line.layout) == Some(line.layout);
        let has_blank_fields = line.signs & BLANK != 0;
        if !self.is_open() {
            if line.is_lone_mark() {
                return Err(BoardFault::LoneMark.at(line.start()));
            }
            (self.ruled, self.has_mixed_layouts) = (false, false);
            self.has_blank_fields = has_blank_fields;
        } else if line.has_grids() {
            return self.expect_closed();
        } else if line.is_row() {
            self.has_mixed_layouts |= !is_split_alike;
            self.has_blank_fields |= has_blank_fields;
        }
        if self.has_mixed_layouts && self.has_blank_fields {
            return Err(BoardFault::MixedLayouts.at(line.start()));
        }
        Ok(())
    }

    /// Returns the board once it is complete.
    pub fn push(&mut self, cell: Cell, place: Place) -> Option<Board> {
        if !self.is_open() {
            self.start = place;
        }
        self.cells[self.len] = cell;
        self.len = (self.len + 1) % 9;
        (self.len == 0).then(|| Board::from_cells(self.cells))
    }
}
