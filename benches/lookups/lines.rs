//! Whether any marks hold a line.

use criterion::Criterion;
use tictactoe_lookup::{Board, Player, SquareSet};

use crate::{
    harness::{Group, shuffled},
    rivals,
};

pub fn bench(criterion: &mut Criterion) {
    let boards = shuffled(Board::all());
    let sets: Vec<_> = boards.iter().map(|board| board.marks(Player::X)).collect();
    let bits: Vec<_> = sets.iter().copied().map(SquareSet::bits).collect();
    let answers: Vec<_> = bits.iter().copied().map(rivals::has_line).collect();

    let mut group = Group::new(criterion, "has_line");
    group.race("SquareSet", &sets, &answers, |set| set.has_line());
    group.race("win table", &bits, &answers, |&marks| {
        rivals::has_line_by_table(marks)
    });
    group.race("eight masks", &bits, &answers, |&marks| {
        rivals::has_line(marks)
    });
    group.race("Board", &boards, &answers, |board| {
        board.has_line(Player::X)
    });
}
