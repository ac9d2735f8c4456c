//! Gathers lines into boards, and settles what a line means where that depends on its neighbors.

use super::{
    Fault, ParseError, Place, cells,
    line::{self, Layout, Line},
};
use crate::{Board, Player};

/// How many boards the text must hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Expected {
    #[default]
    Some,
    One,
    Count(u64, Place),
}

/// What came last, as far as it bears on the next line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Above {
    /// A blank line, or the start of the text.
    #[default]
    Gap,
    Cells,
    /// Cells such as `---`, which a drawing below would turn into its border.
    Strokes(Place),
    /// A rule, which is this error unless a drawing follows.
    Border(ParseError),
}

/// The grid being read, or the last one until the next starts.
#[derive(Debug, Default)]
struct Grid {
    cells: [Option<Player>; 9],
    len: usize,
    start: Place,
    ruled: bool,
    has_blank_fields: bool,
    has_mixed_layouts: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Parser {
    expected: Expected,
    /// The layout of the last line of cells.
    layout: Option<Layout>,
    above: Above,
    grid: Grid,
    lines: u64,
    boards: u64,
}

impl Parser {
    /// A parser for exactly one board, whose layout the caller has looked ahead for.
    pub fn for_one_board(layout: Option<Layout>) -> Self {
        Self {
            expected: Expected::One,
            layout,
            above: Above::Cells,
            ..Self::default()
        }
    }

    /// Reads the next line, without its line end, and emits the boards that it completes.
    pub fn line(&mut self, text: &[u8], emit: impl FnMut(Board)) -> Result<(), ParseError> {
        let line = Line::read(text);
        let here = self.place(cells::unpadded(text).start);
        let fault = line
            .fault
            .map(|(fault, offset)| fault.at(self.place(offset)));
        match self.above {
            Above::Border(error) if !line.layout.drawn => return Err(error),
            Above::Strokes(place) if line.layout.drawn => {
                return Err(Fault::BorderOrCells.at(place));
            }
            _ => {}
        }

        let may_be_rule = line::looks_like_rule(text) && !line.layout.drawn;
        if cells::is_blank(text) && !self.is_empty_spreadsheet_row(&line) {
            self.blank_line()?;
        } else if may_be_rule && self.is_in_drawing() {
            self.rule(&line, here)?;
        } else if let Some(error) = fault.filter(|_| may_be_rule && self.grid.len == 0) {
            self.above = Above::Border(error);
        } else {
            let may_be_border = may_be_rule && self.grid.len == 0;
            self.cells(&line, here, emit)?;
            fault.map_or(Ok(()), Err)?;
            self.layout = Some(line.layout);
            self.above = if may_be_border {
                Above::Strokes(here)
            } else {
                Above::Cells
            };
        }
        self.lines += 1;
        Ok(())
    }

    /// Checks that the text may end here.
    pub fn finish(&self) -> Result<(), ParseError> {
        if let Above::Border(error) = self.above {
            return Err(error);
        }
        self.between_grids()?;
        match (self.expected, self.boards) {
            (Expected::Count(count, place), found) if found < count => {
                Err(Fault::FewerGrids { count, found }.at(place))
            }
            (Expected::Some | Expected::One, 0) => Err(Fault::NoCells.at(Place::START)),
            _ => Ok(()),
        }
    }

    /// A place on the line that is being read, or is next.
    pub fn place(&self, offset: usize) -> Place {
        Place {
            line: self.lines + 1,
            offset,
        }
    }

    /// A line of nothing but tabs is blank, except among tab-separated cells.
    fn is_empty_spreadsheet_row(&self, line: &Line) -> bool {
        line.fault.is_none() && self.layout.is_none_or(|layout| layout == line.layout)
    }

    fn is_in_drawing(&self) -> bool {
        self.above == Above::Cells && self.layout.is_some_and(|layout| layout.drawn)
    }

    fn between_grids(&self) -> Result<(), ParseError> {
        match self.grid.len {
            0 => Ok(()),
            len => Err(Fault::MissingRows(len / 3).at(self.grid.start)),
        }
    }

    /// In a stream a blank line ends a grid, so that a missing row cannot shift the later ones.
    fn blank_line(&mut self) -> Result<(), ParseError> {
        if self.expected != Expected::One {
            self.between_grids()?;
            self.above = Above::Gap;
        }
        Ok(())
    }

    fn rule(&mut self, line: &Line, here: Place) -> Result<(), ParseError> {
        let may_start_grid = line.fault.is_none() && self.expected != Expected::One;
        match self.grid.len {
            0 if may_start_grid && (line.len == 3 || !self.grid.ruled) => {
                return Err(Fault::BorderOrCells.at(here));
            }
            0 => {}
            3 => self.grid.ruled = true,
            _ if self.grid.ruled => {}
            _ => return Err(Fault::LoneRule.at(here)),
        }
        Ok(())
    }

    fn cells(
        &mut self,
        line: &Line,
        here: Place,
        mut emit: impl FnMut(Board),
    ) -> Result<(), ParseError> {
        if line.len > 3 {
            self.between_grids()?;
        } else if line.len == 3 && self.grid.len > 0 {
            self.grid.has_mixed_layouts |= self.layout != Some(line.layout);
            self.grid.has_blank_fields |= line.blank_fields > 0;
            if self.grid.has_mixed_layouts && self.grid.has_blank_fields {
                return Err(Fault::MixedLayouts.at(here));
            }
        }
        for (cell, offset) in line.cells() {
            if self.grid.len == 0 {
                self.start_grid(line, self.place(offset))?;
            }
            self.grid.cells[self.grid.len] = cell;
            self.grid.len = (self.grid.len + 1) % 9;
            if self.grid.len == 0 {
                self.boards += 1;
                emit(Board::from_cells(self.grid.cells));
            }
        }
        Ok(())
    }

    fn start_grid(&mut self, line: &Line, start: Place) -> Result<(), ParseError> {
        // Spreadsheets save a gap as `,,`, and tall drawings pad their rows with `  |  |  `.
        let may_be_gap = (line.len, line.blank_fields) == (3, 3)
            && self.boards > 0
            && self.above != Above::Gap
            && !self.grid.ruled;
        match self.expected {
            Expected::One if self.boards > 0 => return Err(Fault::ExtraRows.at(start)),
            _ if may_be_gap => return Err(Fault::GapOrRow.at(start)),
            Expected::Count(count, _) if self.boards == count => {
                return Err(Fault::MoreGrids { count }.at(start));
            }
            _ => {}
        }
        self.grid = Grid {
            start,
            has_blank_fields: line.blank_fields > 0,
            ..Grid::default()
        };
        Ok(())
    }
}

/// What only a stream needs.
#[cfg(feature = "std")]
impl Parser {
    /// Whether there has been nothing but blank lines, so that a count may come.
    pub fn is_at_start(&self) -> bool {
        self.expected == Expected::Some && self.layout.is_none() && self.above == Above::Gap
    }

    pub fn expect_count(&mut self, count: u64, place: Place) {
        self.expected = Expected::Count(count, place);
    }

    /// How many plain grids can come next and change nothing but the tallies.
    pub fn room_for_plain_grids(&self) -> u64 {
        let after_plain_grid = self.above == Above::Cells
            && self.layout == Some(Layout::default())
            && self.grid.len == 0
            && !self.grid.ruled;
        match self.expected {
            _ if !after_plain_grid => 0,
            Expected::Count(count, _) => count - self.boards,
            _ => u64::MAX,
        }
    }

    /// Tallies plain grids that the caller has read, within [`Self::room_for_plain_grids`].
    pub fn skip(&mut self, boards: u64, lines: u64) {
        self.boards += boards;
        self.lines += lines;
    }
}
