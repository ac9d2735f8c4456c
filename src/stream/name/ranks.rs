//! The natural order of names that count, in which `cell_2` comes before `cell_10`.

use std::vec::Vec;

use super::{letters, numbers, signed_numbers};
use crate::{SquareSet, Symmetry};

/// The rank of each name, if they differ only in numbers, or in letters that run on.
pub(in crate::stream) fn by_counters(names: &[&str]) -> Option<Vec<usize>> {
    let letters: Vec<Vec<char>> = names.iter().map(|name| letters(name)).collect();
    let len = letters.first()?.len();
    let runs_on = |index: usize| run_on(letters.iter().map(|name| name[index]).collect());
    if letters.iter().any(|name| name.len() != len) || !(0..len).all(runs_on) {
        return None;
    }
    let with = |numbers: fn(&str) -> Vec<i64>| {
        let keys = letters.iter().zip(names.iter().copied().map(numbers));
        of(&keys.collect::<Vec<_>>())
    };
    with(numbers).or_else(|| with(signed_numbers))
}

/// The rank of each name, if its numbers alone tell it from the others, as in `1st` and `2nd`.
pub(in crate::stream) fn by_numbers(names: &[&str; 9]) -> Option<Vec<usize>> {
    let numbers = names.map(numbers);
    of(&numbers).filter(|_| !numbers.iter().any(Vec::is_empty))
}

/// How many keys are less than each, if all differ.
pub(in crate::stream) fn of<K: Ord>(keys: &[K]) -> Option<Vec<usize>> {
    let rank = |key: &K| {
        let is_unique = keys.iter().filter(|&other| other == key).count() == 1;
        is_unique.then(|| keys.iter().filter(|&other| other < key).count())
    };
    keys.iter().map(rank).collect()
}

/// Whether the letters follow one another in their alphabet. Two may be left out, or lost.
fn run_on(mut letters: Vec<char>) -> bool {
    letters.sort_unstable();
    let is_near = |pair: &[char]| u32::from(pair[1]) - u32::from(pair[0]) <= 3;
    letters.windows(2).all(is_near)
}

/// Whether the ranks are what is left of a natural order, perhaps turned or mirrored.
pub(in crate::stream) fn could_be_natural(ranks: &[usize]) -> bool {
    let sets = (0..=SquareSet::FULL.bits()).filter_map(SquareSet::from_bits);
    sets.filter(|kept| kept.len() == ranks.len()).any(|kept| {
        Symmetry::ALL.into_iter().any(|symmetry| {
            let images: Vec<_> = kept
                .iter()
                .map(|square| square.transform(symmetry))
                .collect();
            of(&images).as_deref() == Some(ranks)
        })
    })
}
