//! Finds a perfect hash of the positions by row displacement.
//!
//! Positions with the same waiting marks form a row, in which the mover's marks are the column.
//! Each row takes the first offset at which it overlaps no row before it:
//! `slot = offsets[waiting marks] ^ mover's marks`. XOR packs the rows tighter than addition does.

use crate::{
    Reachable,
    game::{Board, SquareSet},
};

pub struct Slots {
    pub offsets: Vec<usize>,
    /// The board in each slot. Spare slots hold the empty board, and are never read.
    pub boards: Vec<Board>,
}

pub fn place(reachable: &Reachable) -> Slots {
    let mut rows = vec![Vec::new(); SquareSet::COUNT];
    for (&board, &mover) in reachable {
        let (row, column) = (board.marks(mover.opponent()), board.marks(mover));
        rows[row.index()].push((column.index(), board));
    }

    let (mut offsets, mut slots) = (Vec::new(), Vec::new());
    for row in rows {
        let is_free = |slot: usize| slots.get(slot).is_none_or(Option::is_none);
        let fits = |offset: &usize| row.iter().all(|(column, _)| is_free(offset ^ column));
        let offset = (0..usize::MAX)
            .find(fits)
            .expect("slots past the end are free");
        for (column, board) in row {
            let slot = offset ^ column;
            slots.resize(slots.len().max(slot + 1), None);
            slots[slot] = Some(board);
        }
        offsets.push(offset);
    }
    let boards = slots.into_iter().map(Option::unwrap_or_default).collect();
    Slots { offsets, boards }
}
