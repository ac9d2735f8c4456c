//! The count that may open a stream, and the tally of boards that is held to it.

use std::{string::String, vec::Vec};

use crate::parse_error::{Parsed, Place, StreamFault};
use crate::text::cells::{self, PADDING};
use crate::{Board, text::line::Line};

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub count: Option<(u64, Place)>,
    pub found: u64,
    /// Those not yet handed on.
    pub boards: Vec<Board>,
}

impl Tally {
    /// Takes the count that the line starts with, if any, and gives the line without it.
    pub fn take_count(&mut self, line: &Line, is_record: bool) -> Parsed<Option<String>> {
        let text = line.text.trim_start_matches(PADDING);
        // This drops a tab after the count, which would otherwise make a blank first cell.
        let (word, rest) = text.split_once(PADDING).unwrap_or((text, ""));
        let rest = if cells::is_blank(rest) { "" } else { rest };
        let is_first_number = self.count.is_none() && !is_record && is_number(word);
        if !is_first_number || is_cell(line, word, rest) || is_field(line, word, rest) {
            return Ok(None);
        }
        let too_large = StreamFault::HugeCount.at(line.start());
        self.count = Some((word.parse().or(Err(too_large))?, line.start()));
        Ok(Some(" ".repeat(line.text.len() - rest.len()) + rest))
    }

    /// Checks that the count leaves room for a grid at this place.
    pub fn expect_room(&self, place: impl FnOnce() -> Place) -> Parsed {
        let too_many = || StreamFault::MoreGrids(self.found).at(place());
        (self.room() > 0).then_some(()).ok_or_else(too_many)
    }

    pub fn push(&mut self, board: Board) {
        self.found += 1;
        self.boards.push(board);
    }

    /// Adds up to `most` boards, as far as the count allows, and says how many.
    #[inline]
    pub fn extend(&mut self, boards: impl Iterator<Item = Board>, most: usize) -> usize {
        let (before, room) = (self.boards.len(), self.room().try_into().unwrap_or(most));
        // Filling slots is faster than pushing, which checks the capacity for every board.
        self.boards.resize(before + most.min(room), Board::EMPTY);
        let slots = self.boards[before..].iter_mut().zip(boards);
        let added = slots.map(|(slot, board)| *slot = board).count();
        self.boards.truncate(before + added);
        self.found += added as u64;
        added
    }

    fn room(&self) -> u64 {
        self.count.map_or(u64::MAX, |(count, _)| count - self.found)
    }
}

/// `000000000` is somebody's empty board, so a number has no leading zero.
fn is_number(word: &str) -> bool {
    !matches!(word.as_bytes(), [] | [b'0', _, ..]) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a digit stands where a cell would, as in `0 | O | X`.
fn is_cell(line: &Line, number: &str, rest: &str) -> bool {
    let text = line.text.replacen(number, "X", 1);
    let line = Line::read(&text, line.number);
    number.len() == 1 && !rest.is_empty() && line.fault.is_none() && !line.layout.trimmed
}

/// Whether the number is a field of a record, as in `1 , x , NA` or beside nine tabs. A spreadsheet
/// saves a count with tabs too, but only after it, and 0 is more likely a row's number.
fn is_field(line: &Line, number: &str, rest: &str) -> bool {
    let has_cells = rest.split('\t').any(|field| field.trim().len() == 1);
    let is_record = has_cells || number == "0" || line.start().offset > 1;
    let is_wide = line.text.matches('\t').count() >= 9;
    rest.trim_start().starts_with([',', ';', '|']) || (is_wide && is_record)
}
