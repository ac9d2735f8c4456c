//! Gathers lines into a board, and settles what a line means where that depends on those above.

use super::{
    line::Line,
    shape::Layout,
    sign::{Cell, Sign},
    sign_rule::SignRule,
    symbols,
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
    pub signs: SignRule,
    rows: Rows,
}

/// What the rows of one grid have shown.
#[derive(Default)]
struct Rows {
    /// Whether there is a rule under the first.
    are_ruled: bool,
    have_mixed_layouts: bool,
    /// How many start with two tabs.
    indented: u8,
    have_spaces_beside_marks: bool,
}

impl Grid {
    /// Whether it has some of its rows, and not all three.
    pub fn is_open(&self) -> bool {
        self.len > 0
    }

    pub fn has_one_row(&self) -> bool {
        self.len == 3
    }

    pub fn is_ruled(&self) -> bool {
        self.rows.are_ruled
    }

    pub fn expect_closed(&self) -> Parsed {
        if self.is_open() {
            return Err(BoardFault::MissingRows(self.len / 3).at(self.start));
        }
        Ok(())
    }

    /// Whether the line is in the same layout. Its edges matter only where blank may mean empty.
    #[cfg(feature = "std")]
    pub fn has_layout_of(&self, line: &Line) -> bool {
        let is_written = self.signs.is_written() || line.signs.has_written();
        let has_fields = !matches!(self.layout.separator, None | Some(' '));
        let mut layout = self.layout;
        if is_written || !has_fields {
            layout.trimmed = line.layout.trimmed;
        }
        layout == line.layout
    }

    /// A line of nothing but tabs is blank, except where it fits among tab-separated cells.
    pub fn is_blank(&self, line: &Line) -> bool {
        let is_cells = !line.is_faulty() && self.layout == line.layout;
        !is_cells && symbols::is_blank(line.text)
    }

    /// In a drawing, a line that may be a rule is one. Elsewhere `---` is a row.
    pub fn is_rule(&self, line: &Line) -> bool {
        self.layout.drawn && line.may_be_rule()
    }

    /// Fails at a rule under the second row if the first had none. One of the two may be filler, as
    /// `  |  |  ` is in a drawing whose rows are several lines tall.
    pub fn admit_rule(&mut self, rule: &Line) -> Parsed {
        if self.has_one_row() {
            self.rows.are_ruled = true;
        }
        if self.is_open() && !self.is_ruled() {
            return Err(BoardFault::LoneRule.at(rule.start()));
        }
        Ok(())
    }

    /// Checks that the line's cells may come next, and takes on its layout.
    pub fn admit_cells(&mut self, line: &Line) -> Parsed {
        if self.is_open() {
            self.admit_later_row(line)?;
        } else {
            self.admit_first_line(line)?;
        }
        self.layout = line.layout;
        self.expect_no_blanks_in_mixed_layouts(line)?;
        self.expect_no_indented_spaces(line)
    }

    /// Adds a cell, and gives the board once it is complete.
    #[inline]
    pub fn push(&mut self, sign: Sign, place: Place) -> Parsed<Option<Board>> {
        self.signs.admit(sign, || place)?;
        if !self.is_open() {
            self.start = place;
        }
        self.cells[self.len] = sign.cell();
        self.len += 1;
        if self.len < 9 {
            return Ok(None);
        }
        self.len = 0;
        Ok(Some(Board::from_cells(self.cells)))
    }

    fn admit_first_line(&mut self, line: &Line) -> Parsed {
        if line.is_lone_mark() {
            return Err(BoardFault::LoneMark.at(line.start()));
        }
        self.rows = Rows::default();
        Ok(())
    }

    fn admit_later_row(&mut self, line: &Line) -> Parsed {
        if line.has_grids() {
            return self.expect_closed();
        }
        if line.is_row() && line.layout != self.layout {
            self.rows.have_mixed_layouts = true;
        }
        Ok(())
    }

    /// Blank fields are trusted only if all rows are split alike, or two tabs of indentation before
    /// a short row would pass for two cells.
    fn expect_no_blanks_in_mixed_layouts(&self, line: &Line) -> Parsed {
        if self.rows.have_mixed_layouts && (self.signs.is_blank() || line.signs.has_blank()) {
            return Err(BoardFault::MixedLayouts.at(line.start()));
        }
        Ok(())
    }

    /// Two tabs before every row may be indentation, if there are spaces to be the empty cells.
    fn expect_no_indented_spaces(&mut self, line: &Line) -> Parsed {
        if line.signs.has_blank() && line.layout.separator == Some('\t') {
            if line.is_row() && line.text.starts_with("\t\t") {
                self.rows.indented += 1;
            }
            if line.signs.has_mark() && line.text.contains(' ') {
                self.rows.have_spaces_beside_marks = true;
            }
        }
        if self.rows.indented == 3 && self.rows.have_spaces_beside_marks {
            return Err(BoardFault::IndentOrCells.at(self.start));
        }
        Ok(())
    }
}
