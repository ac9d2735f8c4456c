//! Holds the lines that may be a board under a blank Markdown header, and drops that header.

use std::collections::VecDeque;

use crate::parse_error::{BoardFault, ParseError, Place};
use crate::stream::saved_line::SavedLine;
use crate::text::markdown::{self, BOARD_LINES, HEADER_LINES};
use crate::text::{grid::Grid, line::Line};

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
    pub fn release(&mut self, grid: &Grid) -> Option<SavedLine> {
        if !grid.is_open() {
            let fitting = self.count_fitting();
            if fitting > BOARD_LINES {
                self.held.drain(..HEADER_LINES);
            } else if fitting == self.held.len() {
                return None;
            } else if fitting == BOARD_LINES && !grid.signs.is_written() {
                self.third_row = Some(self.held[BOARD_LINES - 1].number);
            }
        }
        self.held.pop_front()
    }

    /// The lines left for the list to read. The end of the text is as good as a gap.
    pub fn finish(&mut self) -> VecDeque<SavedLine> {
        let is_board = self.held.len() == BOARD_LINES;
        self.held.split_off(if is_board { HEADER_LINES } else { 0 })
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

    fn count_fitting(&self) -> usize {
        let lines = self
            .held
            .iter()
            .map(|line| Line::read(&line.text, line.number));
        let fitting = lines
            .enumerate()
            .take_while(|(index, line)| markdown::fits(*index, line));
        fitting.count()
    }
}
