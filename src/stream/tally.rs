//! The boards that have been read, held to the count if there is one.

use core::mem;
use std::vec::Vec;

use crate::Board;
use crate::parse_error::{Parsed, Place, StreamFault};

/// The number of grids that a stream declares, and where.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub grids: u64,
    pub place: Place,
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub count: Option<Count>,
    /// How many boards the whole stream has had.
    pub found: u64,
    /// Those not yet handed on.
    boards: Vec<Board>,
    /// How many of them are released. The others are held back by a doubt.
    released: usize,
}

impl Tally {
    pub fn has_count(&self) -> bool {
        self.count.is_some()
    }

    /// Checks that the count leaves room for a grid at this place.
    pub fn expect_room(&self, place: impl FnOnce() -> Place) -> Parsed {
        if self.room() == 0 {
            return Err(StreamFault::MoreGrids(self.found).at(place()));
        }
        Ok(())
    }

    pub fn expect_count_reached(&self) -> Parsed {
        match self.count {
            Some(Count { grids, place }) if self.found < grids => {
                let (count, found) = (grids, self.found);
                Err(StreamFault::FewerGrids { count, found }.at(place))
            }
            _ => Ok(()),
        }
    }

    pub fn push(&mut self, board: Board) {
        self.found += 1;
        self.boards.push(board);
    }

    /// Adds up to `most` boards, as far as the count allows, and says how many.
    #[inline]
    pub fn extend(&mut self, boards: impl Iterator<Item = Board>, most: usize) -> usize {
        let before = self.boards.len();
        let room = self.room().try_into().unwrap_or(usize::MAX);
        // Filling slots is faster than pushing, which checks the capacity for every board.
        self.boards.resize(before + most.min(room), Board::EMPTY);
        let mut added = 0;
        for (slot, board) in self.boards[before..].iter_mut().zip(boards) {
            *slot = board;
            added += 1;
        }
        self.boards.truncate(before + added);
        self.found += added as u64;
        added
    }

    pub fn held_back(&self) -> usize {
        self.boards.len() - self.released
    }

    pub fn release_all(&mut self) {
        self.released = self.boards.len();
    }

    pub fn has_released(&self) -> bool {
        self.released > 0
    }

    pub fn take_released(&mut self) -> Vec<Board> {
        let held_back = self.boards.split_off(self.released);
        self.released = 0;
        mem::replace(&mut self.boards, held_back)
    }

    fn room(&self) -> u64 {
        self.count
            .map_or(u64::MAX, |count| count.grids - self.found)
    }
}
