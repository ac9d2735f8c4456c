//! From a board or its cells to a yes or no, or to a position.

use std::collections::HashSet;

use criterion::Criterion;
use tictactoe_lookup::{Board, Position, is_reachable};

use crate::{
    harness::{Group, shuffled},
    rivals,
};

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "`filter` passes a reference"
)]
fn by_counting(board: &Board) -> bool {
    rivals::counting(rivals::bitboards(&board.cells()))
}

pub fn bench(criterion: &mut Criterion) {
    let all = shuffled(Board::all());
    let reachable = shuffled(Board::all().filter(by_counting));
    for (name, boards) in [("all grids", all), ("reachable only", reachable)] {
        let mut group = Group::new(criterion, name);
        yes_or_no(&mut group, &boards);
        position(&mut group, &boards);
    }
}

fn position(group: &mut Group, boards: &[Board]) {
    let is_right = |index: usize, position: Option<Position>| {
        position.map(Position::board) == Some(boards[index]).filter(by_counting)
    };
    let validate = |board: &Board| board.validate().ok();
    group.time("validate, position", boards, validate, is_right);

    let positions: Vec<_> = Board::all().map(|board| validate(&board)).collect();
    let by_code = |board: &Board| positions[usize::from(board.code())];
    group.time("array of positions", boards, by_code, is_right);
}

fn yes_or_no(group: &mut Group, boards: &[Board]) {
    let answers: &[bool] = &boards.iter().map(by_counting).collect::<Vec<_>>();
    let codes: Vec<u16> = boards.iter().map(|board| board.code()).collect();
    let cells: Vec<_> = boards.iter().map(|board| board.cells()).collect();
    let bitboards: Vec<_> = cells.iter().map(rivals::bitboards).collect();

    let flags: Vec<bool> = Board::all().map(|board| by_counting(&board)).collect();
    let flags: [bool; Board::COUNT] = flags.try_into().unwrap();
    let sorted: Vec<u16> = Board::all().filter(by_counting).map(Board::code).collect();
    let hashed: HashSet<u16> = sorted.iter().copied().collect();

    group.race("empty loop", &codes, &codes, |&code| code);
    group.race("bool array", &codes, answers, |&code| {
        flags[usize::from(code)]
    });
    group.race("validate, is_ok", boards, answers, |board| {
        board.validate().is_ok()
    });
    group.race("counting", &bitboards, answers, |&marks| {
        rivals::counting(marks)
    });
    group.race("branchless counting", &bitboards, answers, |&marks| {
        rivals::branchless_counting(marks)
    });
    group.race("is_reachable", boards, answers, is_reachable);
    group.race("bare phf", &codes, answers, |code| {
        rivals::bare_phf::REACHABLE.contains(code)
    });
    group.race("HashSet", &codes, answers, |code| hashed.contains(code));
    group.race("binary search", &codes, answers, |code| {
        sorted.binary_search(code).is_ok()
    });
    group.race("backward search", &bitboards, answers, |&marks| {
        rivals::backward_search(marks)
    });

    group.race("cells, validate", &cells, answers, |&cells| {
        Board::from_cells(cells).validate().is_ok()
    });
    group.race("cells, counting", &cells, answers, |cells| {
        rivals::counting(rivals::bitboards(cells))
    });
    group.race("cells, branchless counting", &cells, answers, |cells| {
        rivals::branchless_counting(rivals::bitboards(cells))
    });
}
