//! Writes the tables as Rust source. `src/tables.rs` says what each one holds.

use std::fmt::Debug;

use crate::{
    Reachable, classes,
    game::{Board, Player, SquareSet, Symmetry, encoding, rules},
    slots, solve,
};

pub fn perfect_hash_set(reachable: &Reachable) -> String {
    // The key type must match the text below, or the set compiles and then misses its keys.
    let mut set = phf_codegen::Set::<u16>::new();
    for board in reachable.keys() {
        set.entry(board.code());
    }
    let set = set.build();
    format!("pub(crate) static REACHABLE: phf::Set<u16> = {set};\n")
}

pub fn arrays(reachable: &Reachable) -> String {
    let solutions = solve::solve(reachable);
    let classes = classes::classify(reachable);
    let slots = slots::place(reachable);

    let codes: Vec<u16> = reachable.keys().map(|board| board.code()).collect();
    let by_marks = || (0..=SquareSet::FULL.bits()).map(SquareSet);
    let open_squares = by_marks().map(|marks| open_squares(marks).bits());
    let completions = by_marks().map(|marks| completions(marks).bits());
    let by_slot = || slots.boards.iter();
    let indexes = by_slot().map(|board| codes.partition_point(|&code| code < board.code()));
    let best_moves = by_slot().map(|board| solutions[board].best_moves.bits());
    let placings = classes.indexes.iter().zip(&classes.symmetries);
    let placings = placings.map(|(&class, &symmetry)| class * Symmetry::COUNT + symmetry as usize);
    let by_class = classes.canonical.iter();
    let evaluations = by_class.map(|board| solutions[board].evaluation.relabel(reachable[board]));
    [
        array("REACHABLE_BITS", "u32", reachable_bits(reachable)),
        array("TURN_BITS", "u32", turn_bits(reachable)),
        array("HAS_LINE", "bool", by_marks().map(rules::has_line)),
        array("OPEN_SQUARES", "u16", open_squares),
        array("COMPLETIONS", "u16", completions),
        array("OFFSETS", "u16", &slots.offsets),
        array("INDEXES", "u16", indexes),
        array("BEST_MOVES", "u16", best_moves),
        array("CODES", "u16", &codes),
        array("CLASSES", "u16", placings),
        array("EVALUATIONS", "Evaluation", evaluations),
    ]
    .concat()
}

fn array(name: &str, item_type: &str, items: impl IntoIterator<Item: Debug>) -> String {
    let items = Vec::from_iter(items);
    let len = items.len();
    format!("pub(crate) static {name}: [{item_type}; {len}] = {items:?};\n")
}

fn reachable_bits(reachable: &Reachable) -> Vec<u32> {
    let codes = reachable.keys().map(|board| usize::from(board.code()));
    bit_words(Board::COUNT.next_power_of_two(), codes)
}

/// The search is of games that X starts. Each has a twin that O starts, with the marks exchanged.
fn turn_bits(reachable: &Reachable) -> Vec<u32> {
    let games = reachable.iter().flat_map(|(&board, &mover)| {
        let twin = Board::from_marks(board.marks(Player::O), board.marks(Player::X));
        [(board, mover), (twin, mover.opponent())]
    });
    let keys = games.map(|(board, turn)| encoding::turn_key(board.code(), turn));
    bit_words(2 * Board::COUNT + 1, keys)
}

/// At least `len` bits, of which those at `ones` are set.
fn bit_words(len: usize, ones: impl Iterator<Item = usize>) -> Vec<u32> {
    let mut words = vec![0; len.div_ceil(32)];
    for bit in ones {
        words[bit / 32] |= 1 << (bit % 32);
    }
    words
}

fn open_squares(marks: SquareSet) -> SquareSet {
    if rules::has_line(marks) {
        SquareSet::EMPTY
    } else {
        !marks
    }
}

fn completions(marks: SquareSet) -> SquareSet {
    let squares = open_squares(marks).iter();
    squares
        .filter(|&square| rules::has_line(marks.with(square)))
        .collect()
}
