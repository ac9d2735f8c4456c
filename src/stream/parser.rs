//! Reads lines as many boards, with what stands above and between them.

use std::vec::Vec;

use super::{count, dividers::Dividers, plain::Stretch, side_by_side::SideBySide, table::Table};
use crate::{
    Board,
    parse_error::{BoardFault, ParseError, Place, StreamFault},
    text::{
        cells::{self, BLANK},
        grid::Grid,
        line::{self, Layout, Line},
    },
};

/// What the previous line was, where that changes how the next is read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Above {
    /// A gap, or the start of the text.
    #[default]
    Gap,
    Cells,
    /// Lines of only tabs at the top: empty rows if tab-separated rows follow, and otherwise a gap.
    Tabs,
    /// A line such as `---`, read as cells. If a drawing follows, it may have been a border.
    Strokes(Place),
    /// A line such as `+---+`, which is a border if a drawing follows, and otherwise this error.
    Border(ParseError),
}

#[derive(Default)]
pub(super) struct Parser {
    table: Table,
    count: Option<(u64, Place)>,
    above: Above,
    grid: Grid,
    side_by_side: SideBySide,
    dividers: Dividers,
    lines: u64,
    boards: u64,
}

impl Parser {
    /// Reads the next line, without its line end, and adds the boards that it completes.
    pub fn line(&mut self, text: &str, boards: &mut Vec<Board>) -> Result<(), ParseError> {
        self.lines += 1;
        let cells = self
            .table
            .extract_cells(text, self.lines, self.is_at_top())?;
        let mut line = Line::read(&cells, self.lines);
        let after_count;
        if self.is_at_top() && self.count.is_none() {
            if let Some((count, rest)) = count::split(&line)? {
                self.count = Some((count, line.start()));
                after_count = rest;
                line = Line::read(&after_count, self.lines);
            }
        }
        if self.count.is_none() {
            self.side_by_side.note(&line)?;
            self.table.expect_no_title_rule(&line)?;
        }
        self.settle_above(&line)?;

        if self.grid.is_blank(&line) {
            self.blank_line(&line)
        } else if self.above == Above::Cells && self.grid.is_rule(&line) {
            self.rule(&line)
        } else {
            self.cells(&line, boards)
        }
    }

    /// Checks that the text may end here.
    pub fn finish(&mut self) -> Result<(), ParseError> {
        self.table.expect_no_deferred_error()?;
        self.side_by_side.end_block()?;
        if let Above::Border(error) = self.above {
            return Err(error);
        }
        if self.count.is_none() {
            self.dividers.check()?;
        }
        self.grid.expect_closed()?;
        match (self.count, self.boards) {
            (Some((count, place)), found) if found < count => {
                Err(StreamFault::FewerGrids { count, found }.at(place))
            }
            (None, 0) if self.table.has_title() => Err(StreamFault::OnlyTitles.at(Place::START)),
            (None, 0) => Err(BoardFault::NoCells.at(Place::START)),
            _ => Ok(()),
        }
    }

    /// A place on the next line.
    pub fn place(&self, offset: usize) -> Place {
        let line = self.lines + 1;
        Place { line, offset }
    }

    /// How many grids the fast path may take now. It skips every check here, so it may only follow
    /// a plain grid that left nothing to be settled, and must stop at the count.
    pub fn room_for_plain_grids(&self) -> u64 {
        let after_plain_grid = self.above == Above::Cells
            && self.grid.layout == Some(Layout::default())
            && !self.grid.is_open()
            && !self.grid.ruled
            && self.side_by_side == SideBySide::default();
        match self.count {
            _ if !after_plain_grid => 0,
            Some((count, _)) => count - self.boards,
            None => u64::MAX,
        }
    }

    /// Counts in the grids that the fast path took.
    pub fn add_stretch(&mut self, stretch: &Stretch) {
        self.dividers
            .note(stretch.is_in_rows, stretch.signs, self.place(0));
        self.boards += stretch.grids as u64;
        self.lines += stretch.lines as u64;
    }

    /// Whether there have been no cells yet, except for tabs that may prove to be a gap.
    fn is_at_top(&self) -> bool {
        matches!(
            (self.above, self.grid.layout),
            (Above::Gap, None) | (Above::Tabs, _)
        )
    }

    /// Decides what the previous line was, now that this one shows it.
    fn settle_above(&mut self, line: &Line) -> Result<(), ParseError> {
        match self.above {
            // Under `+---+`, a line such as `| X | 0 |` is a drawing with a typo, so blame that.
            Above::Border(error) if !line.layout.drawn => match line.check() {
                Err(below) if line.text.contains('|') => Err(below),
                _ => Err(error),
            },
            Above::Strokes(place) if line.layout.drawn => Err(StreamFault::BorderOrCells.at(place)),
            Above::Tabs if self.grid.layout != Some(line.layout) => {
                (self.above, self.grid, self.dividers) = Default::default();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// A blank line inside a grid is an error, or else a missing row would shift the later grids.
    fn blank_line(&mut self, line: &Line) -> Result<(), ParseError> {
        if self.grid.is_open() {
            let start = self.grid.start.line;
            return Err(StreamFault::BlankInsideGrid { start }.at(line.start()));
        }
        self.above = Above::Gap;
        Ok(())
    }

    /// Under a finished drawing, `---` could be its border or the next grid's empty row. A line of
    /// nine dashes is taken for the border only if the drawing has rules inside it too.
    fn rule(&mut self, line: &Line) -> Result<(), ParseError> {
        let may_start_grid = !self.grid.is_open() && line.fault.is_none();
        let is_like_inner_rules = self.grid.ruled && !line.is_row();
        if may_start_grid && !is_like_inner_rules {
            return Err(StreamFault::BorderOrCells.at(line.start()));
        }
        self.grid.admit_rule(line)
    }

    fn cells(&mut self, line: &Line, boards: &mut Vec<Board>) -> Result<(), ParseError> {
        self.table.expect_no_deferred_error()?;
        let may_be_border =
            !self.grid.is_open() && !line.layout.drawn && line::looks_like_rule(line.text);
        if let (true, Err(error)) = (may_be_border, line.check()) {
            self.above = Above::Border(error);
            return Ok(());
        }
        let at_top = self.is_at_top();
        let opens_with_tabs = at_top && cells::is_blank(line.text);
        let may_be_gap = self.may_be_gap(line);
        self.grid.admit_cells(line)?;
        for (cell, place) in line.cells() {
            match self.count {
                _ if self.grid.is_open() => {}
                _ if line.underlined => return Err(BoardFault::RowOrGrid.at(place)),
                _ if may_be_gap => return Err(StreamFault::GapOrCells.at(place)),
                Some((count, _)) if self.boards == count => {
                    return Err(StreamFault::MoreGrids { count }.at(place));
                }
                _ => {}
            }
            if let Some(board) = self.grid.push(cell, place) {
                self.boards += 1;
                boards.push(board);
            }
        }
        line.check()
            .map_err(|error| self.table.diagnose(line, at_top).unwrap_or(error))?;

        self.dividers.note(line.is_row(), line.signs, line.start());
        self.above = if may_be_border {
            Above::Strokes(line.start())
        } else if opens_with_tabs && self.grid.is_open() {
            Above::Tabs
        } else {
            Above::Cells
        };
        Ok(())
    }

    /// Whether a line of only separators, straight after a grid, may be no cells at all.
    /// Spreadsheets save a gap as `,,`, and tall drawings have `  |  |  ` around their rows.
    fn may_be_gap(&self, line: &Line) -> bool {
        let touches_a_grid = self.boards > 0 && self.above != Above::Gap;
        let is_surely_cells = if line.is_row() {
            // Where rules mark off the rows, bare bars are an empty one.
            self.grid.ruled
        } else {
            // `,,,,,,,,` is the empty board, unless the grids above wrote `.` or `b` for empty.
            !self.dividers.grids_spell_out_empty()
        };
        line.signs == BLANK && touches_a_grid && !is_surely_cells
    }
}
