//! Gathers lines into boards, and settles what a line means where that depends on its neighbors.

use super::{
    Fault, ParseError, Place, cells,
    grid::Grid,
    line::{self, Layout, Line},
};
use crate::Board;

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
    /// Lines of tabs that open the text: empty rows if more follow, and otherwise blank lines.
    Tabs,
    /// Cells such as `---`, which a drawing below would turn into its border.
    Strokes(Place),
    /// A rule, which is this error unless a drawing follows.
    Border(ParseError),
}

#[derive(Debug, Default)]
pub(crate) struct Parser {
    expected: Expected,
    /// The layout of the last line of cells.
    layout: Option<Layout>,
    above: Above,
    /// The grid being read, or the last one until the next starts.
    grid: Grid,
    /// Whether a line of whole grids has had a sign for empty.
    spells_out_empty: bool,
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
        let error = line
            .fault
            .map(|(fault, offset)| fault.at(self.place(offset)));
        match self.above {
            Above::Border(error) if !line.layout.drawn => return Err(error),
            Above::Strokes(place) if line.layout.drawn => {
                return Err(Fault::BorderOrCells.at(place));
            }
            Above::Tabs if self.layout != Some(line.layout) => {
                (self.above, self.layout, self.grid) = Default::default();
            }
            _ => {}
        }

        let may_be_rule = line::looks_like_rule(text) && !line.layout.drawn;
        let may_be_border = may_be_rule && !self.grid.is_open();
        if cells::is_blank(text) && !self.is_empty_spreadsheet_row(&line) {
            self.blank_line()?;
        } else if may_be_rule && self.is_in_drawing() {
            self.rule(&line).map_err(|fault| fault.at(here))?;
        } else if let (true, Some(error)) = (may_be_border, error) {
            self.above = Above::Border(error);
        } else {
            self.cells(&line, here, emit)?;
            error.map_or(Ok(()), Err)?;
            let opens_with_tabs = cells::is_blank(text) && self.is_at_start();
            self.layout = Some(line.layout);
            self.above = if may_be_border {
                Above::Strokes(here)
            } else if opens_with_tabs && self.grid.is_open() {
                Above::Tabs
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

    /// Whether there may have been nothing but blank lines.
    fn is_at_start(&self) -> bool {
        matches!(
            (self.above, self.layout),
            (Above::Gap, None) | (Above::Tabs, _)
        )
    }

    fn is_in_drawing(&self) -> bool {
        self.above == Above::Cells && self.layout.is_some_and(|layout| layout.drawn)
    }

    fn between_grids(&self) -> Result<(), ParseError> {
        match self.grid.rows() {
            0 => Ok(()),
            rows => Err(Fault::MissingRows(rows).at(self.grid.start)),
        }
    }

    /// A stream allows none inside a grid, so that a missing row cannot shift the later grids.
    fn blank_line(&mut self) -> Result<(), ParseError> {
        if self.expected == Expected::One {
            return Ok(());
        }
        if self.grid.is_open() {
            let start = self.grid.start.line;
            return Err(Fault::BlankInsideGrid { start }.at(self.place(0)));
        }
        self.above = Above::Gap;
        Ok(())
    }

    fn rule(&mut self, line: &Line) -> Result<(), Fault> {
        let may_start_grid = line.fault.is_none() && self.expected != Expected::One;
        let is_like_inner_rules = self.grid.ruled && !line.is_row();
        if self.grid.is_open() {
            self.grid.admit_rule()
        } else if may_start_grid && !is_like_inner_rules {
            Err(Fault::BorderOrCells)
        } else {
            Ok(())
        }
    }

    fn cells(
        &mut self,
        line: &Line,
        here: Place,
        mut emit: impl FnMut(Board),
    ) -> Result<(), ParseError> {
        if line.has_grids() {
            self.between_grids()?;
            self.spells_out_empty = self.spells_out_empty || line.spells_out_empty();
        } else if line.is_row() && self.grid.is_open() {
            let admitted = self.grid.admit_row(line, self.layout == Some(line.layout));
            admitted.map_err(|fault| fault.at(here))?;
        }
        for (cell, offset) in line.cells() {
            if !self.grid.is_open() {
                let start = self.place(offset);
                self.admit_grid(line).map_err(|fault| fault.at(start))?;
                self.grid = Grid::new(start, line);
            }
            if let Some(board) = self.grid.push(cell) {
                self.boards += 1;
                emit(board);
            }
        }
        Ok(())
    }

    fn admit_grid(&self, first_line: &Line) -> Result<(), Fault> {
        match self.expected {
            Expected::One if self.boards == 0 => Ok(()),
            _ if first_line.underlined => Err(Fault::RowOrGrid),
            Expected::One => Err(Fault::ExtraRows),
            _ if self.may_be_gap(first_line) => Err(Fault::GapOrCells),
            Expected::Count(count, _) if self.boards == count => Err(Fault::MoreGrids { count }),
            _ => Ok(()),
        }
    }

    /// Spreadsheets save a gap as `,,`, and tall drawings pad their rows with `  |  |  `.
    fn may_be_gap(&self, line: &Line) -> bool {
        let touches_a_grid = self.boards > 0 && self.above != Above::Gap;
        let is_doubtful = if line.is_row() {
            !self.grid.ruled
        } else {
            self.spells_out_empty
        };
        line.is_all_blank_fields() && touches_a_grid && is_doubtful
    }
}

/// What only a stream needs.
#[cfg(feature = "std")]
impl Parser {
    pub fn may_read_count(&self) -> bool {
        self.expected == Expected::Some && self.is_at_start()
    }

    pub fn expect_count(&mut self, count: u64, place: Place) {
        self.expected = Expected::Count(count, place);
    }

    /// How many plain grids can come next and change nothing but the tallies.
    pub fn room_for_plain_grids(&self) -> u64 {
        let after_plain_grid = self.above == Above::Cells
            && self.layout == Some(Layout::default())
            && !self.grid.is_open()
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
