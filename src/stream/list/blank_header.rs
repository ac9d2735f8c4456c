//! Holds the lines that may be a board under a blank Markdown header, and drops that header.

use core::mem;
use std::collections::VecDeque;

use crate::parse_error::{BoardFault, ParseError, Parsed, Place};
use crate::stream::saved_line::SavedLine;
use crate::text::markdown::{self, BOARD_LINES, HEADER_LINES};
use crate::text::{grid::Grid, line::Line, sign::Sign};

#[derive(Default)]
pub(super) struct BlankHeader {
    held: VecDeque<SavedLine>,
    /// The number of the latest line that was the third row under a header, with no gap after it.
    third_row: Option<u64>,
}

impl BlankHeader {
    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether the line may start such a board, or must wait its turn behind one that may.
    pub fn wants(&self, line: &Line) -> bool {
        self.is_holding() || markdown::fits(0, line)
    }

    pub fn hold(&mut self, line: &Line) {
        self.held.push_back(SavedLine::new(line.text, line.number));
    }

    /// The next line for the list to read, once it is known to be no header. No header stands
    /// inside a grid.
    pub fn release(&mut self, grid: &Grid) -> Parsed<Option<SavedLine>> {
        if !grid.is_open() {
            let fitting = markdown::count_fitting(self.held.iter().map(|line| &*line.text));
            if fitting > BOARD_LINES {
                self.drop_header(grid)?;
            } else if fitting == self.held.len() {
                return Ok(None);
            } else if fitting == BOARD_LINES && !grid.signs.is_written() {
                self.third_row = Some(self.held[BOARD_LINES - 1].number);
            }
        }
        Ok(self.held.pop_front())
    }

    /// The lines left for the list to read. The end of the text is as good as a gap.
    pub fn finish(&mut self, grid: &Grid) -> Parsed<VecDeque<SavedLine>> {
        if self.held.len() == BOARD_LINES {
            self.drop_header(grid)?;
        }
        Ok(mem::take(&mut self.held))
    }

    /// With no gap after the third row, the blank one is read as a top row, unless a written sign
    /// makes it a gap. That is in doubt until the third row has turned out to start a whole grid.
    pub fn doubt(&self, grid: &Grid) -> Option<ParseError> {
        let line = self.third_row?;
        let has_made_grid = grid.start.line > line || (grid.start.line == line && !grid.is_open());
        if has_made_grid {
            return None;
        }
        Some(BoardFault::MissingRows(1).at(Place { line, offset: 0 }))
    }

    /// Where the sign is written, three blank rows would pass for gaps, and their board be lost.
    fn drop_header(&mut self, grid: &Grid) -> Parsed {
        self.held.drain(..HEADER_LINES);
        let read = |index: usize| Line::read(&self.held[index].text, self.held[index].number);
        let rows = [0, 1, 2].map(read);
        if rows.iter().all(Line::is_bare_bars) {
            let mut signs = grid.signs;
            signs.admit(Sign::Blank, || rows[0].start())?;
        }
        Ok(())
    }
}
