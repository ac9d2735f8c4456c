//! Gathers lines into a board, and settles what a line means where that depends on those above.

use core::mem;

use super::{
    cells::{self, BLANK, Cell, Signs},
    line::{self, Layout, Line},
    sign_rule::SignRule,
};
use crate::{
    Board,
    parse_error::{BoardFault, Parsed, Place},
};

/// The grid being read, or the last one until the next starts.
#[derive(Default)]
pub(crate) struct Grid {
    cells: [Cell; 9],
    len: usize,
    pub start: Place,
    /// The layout of the last line of cells.
    pub layout: Layout,
    /// Whether there is a rule under the first row.
    pub ruled: bool,
    pub signs: SignRule,
    has_mixed_layouts: bool,
    /// How many of its rows start with two tabs.
    indented_rows: u8,
    has_spaces_beside_marks: bool,
}

impl Grid {
    pub fn is_open(&self) -> bool {
        self.len > 0
    }

    pub fn expect_closed(&self) -> Parsed {
        match self.len / 3 {
            0 => Ok(()),
            rows => Err(BoardFault::MissingRows(rows).at(self.start)),
        }
    }

    /// A line of nothing but tabs is blank, except where it fits among tab-separated cells.
    pub fn is_blank(&self, line: &Line) -> bool {
        let fits = line.fault.is_none() && self.layout == line.layout;
        !fits && cells::is_blank(line.text)
    }

    pub fn is_rule(&self, line: &Line) -> bool {
        self.layout.drawn && !line.layout.drawn && line::looks_like_rule(line.text)
    }

    /// Fails at a rule under the second row if the first had none. One of the two may be filler, as
    /// `  |  |  ` is in a drawing whose rows are several lines tall.
    pub fn admit_rule(&mut self, rule: &Line) -> Parsed {
        self.ruled |= self.len == 3;
        if self.is_open() && !self.ruled {
            return Err(BoardFault::LoneRule.at(rule.start()));
        }
        Ok(())
    }

    /// Checks that the line's cells may come next. Blank fields are trusted only if all rows are
    /// split alike, or two tabs of indentation before a short row would pass for two cells.
    pub fn admit_cells(&mut self, line: &Line) -> Parsed {
        let is_split_alike = mem::replace(&mut self.layout, line.layout) == line.layout;
        if !self.is_open() {
            if line.is_lone_mark() {
                return Err(BoardFault::LoneMark.at(line.start()));
            }
            (self.ruled, self.has_mixed_layouts) = (false, false);
            (self.indented_rows, self.has_spaces_beside_marks) = (0, false);
        } else if line.has_grids() {
            return self.expect_closed();
        } else if line.is_row() {
            self.has_mixed_layouts |= !is_split_alike;
        }
        if self.has_mixed_layouts && (self.signs.used | line.signs) & BLANK != 0 {
            return Err(BoardFault::MixedLayouts.at(line.start()));
        }
        self.expect_no_indented_spaces(line)
    }

    /// Two tabs before every row may be indentation, if there are spaces to be the empty cells.
    fn expect_no_indented_spaces(&mut self, line: &Line) -> Parsed {
        if line.signs & BLANK != 0 && line.layout.separator == Some('\t') {
            self.indented_rows += u8::from(line.is_row() && line.text.starts_with("\t\t"));
            self.has_spaces_beside_marks |= line.has_mark() && line.text.contains(' ');
        }
        if self.indented_rows == 3 && self.has_spaces_beside_marks {
            return Err(BoardFault::IndentOrCells.at(self.start));
        }
        Ok(())
    }

    /// Returns the board once it is complete.
    #[inline]
    pub fn push(&mut self, (cell, sign): (Cell, Signs), place: Place) -> Parsed<Option<Board>> {
        self.signs.admit(sign, || place)?;
        if !self.is_open() {
            self.start = place;
        }
        self.cells[self.len] = cell;
        self.len = (self.len + 1) % 9;
        Ok((self.len == 0).then(|| Board::from_cells(self.cells)))
    }
}
