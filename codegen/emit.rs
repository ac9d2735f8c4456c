//! Writes the tables as Rust source. `src/tables.rs` says what each one holds.

use std::fmt::Debug;

use crate::{Reachable, classes::Classes, game::encoding::CODE_COUNT, solve::Solutions};

pub fn perfect_hash_set(reachable: &Reachable) -> String {
    // The key type must match the text below, or the set compiles and then misses its keys.
    let mut set = phf_codegen::Set::<u16>::new();
    for board in reachable.keys() {
        set.entry(board.code());
    }
    let set = set.build();
    format!("pub(crate) static REACHABLE: phf::Set<u16> = {set};\n")
}

pub fn arrays(reachable: &Reachable, solutions: &Solutions, classes: &Classes) -> String {
    let codes: Vec<u16> = reachable.keys().map(|board| board.code()).collect();
    let words = bit_words(&codes);
    let ranks = words.iter().scan(0, |rank, word| {
        *rank += word.count_ones();
        Some(*rank - word.count_ones())
    });
    let best_moves = solutions
        .values()
        .map(|solution| solution.best_moves.bits());
    let canonical = || classes.canonical.iter();
    let canonical_codes = canonical().map(|board| board.code());
    let turns = canonical().map(|board| reachable[board]);
    let evaluations = canonical().map(|board| solutions[board].evaluation);
    [
        array("REACHABLE_BITS", "u32", &words),
        array("RANKS", "u16", ranks),
        array("CODES", "u16", &codes),
        array("BEST_MOVES", "u16", best_moves),
        array("CLASS_INDEXES", "u16", &classes.indexes),
        array("SYMMETRIES", "Symmetry", &classes.symmetries),
        array("CANONICAL_CODES", "u16", canonical_codes),
        array("TURNS", "Option<Player>", turns),
        array("EVALUATIONS", "Evaluation", evaluations),
    ]
    .concat()
}

fn array(name: &str, item_type: &str, items: impl IntoIterator<Item: Debug>) -> String {
    let items = Vec::from_iter(items);
    let len = items.len();
    format!("pub(crate) static {name}: [{item_type}; {len}] = {items:?};\n")
}

/// One bit for every code, set for those given.
fn bit_words(codes: &[u16]) -> Vec<u32> {
    let mut words = vec![0; usize::from(CODE_COUNT).div_ceil(32)];
    for &code in codes {
        words[usize::from(code / 32)] |= 1 << (code % 32);
    }
    words
}
