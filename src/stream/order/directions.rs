//! The English directions in the names of columns, wherever they stand in a name.

use std::{string::String, vec, vec::Vec};

use super::{MIDDLE, exact::MIDDLE_WORDS, name::Name, needed};
use crate::Square;

/// With spaces around them, `up` and `down` are found only as whole words.
const TOP: &[&str] = &["top", "upper", "north", " up "];
const BOTTOM: &[&str] = &["bot", "lower", "south", " down "];
const LEFT: &[&str] = &["left", "west"];
const RIGHT: &[&str] = &["right", "east"];

/// The square that each name's directions give. A name with none for its row or column is in the
/// middle one, but to be the center it needs a word for the middle.
pub(super) fn squares(names: &[Name]) -> Vec<Option<Square>> {
    let all: String = names.iter().map(|name| &*name.spaced).collect();
    let [top, bottom, left, right, middle] = [TOP, BOTTOM, LEFT, RIGHT, MIDDLE_WORDS]
        .map(|words| have_own(names, words.iter().filter(|&word| all.contains(word))));
    let line = |first, last| match (first, last) {
        (true, false) => 0,
        (false, true) => 2,
        _ => MIDDLE,
    };
    let square = |index: usize| {
        let (row, column) = (
            line(top[index], bottom[index]),
            line(left[index], right[index]),
        );
        Square::from_row_col(row, column)
            .filter(|&square| square != Square::Center || middle[index])
    };
    (0..names.len()).map(square).collect()
}

/// Whether each name has one of the words. What most names have does not count, as the `top` of
/// `stop_1` does not. But `stop_top` has one.
fn have_own<'a>(names: &[Name], words: impl Iterator<Item = &'a &'a str>) -> Vec<bool> {
    let mut have = vec![false; names.len()];
    for word in words {
        let counts: Vec<usize> = names.iter().map(|name| count(word, name)).collect();
        let most_exceed = |times: &usize| {
            counts.iter().filter(|&count| count > times).count() >= needed(names.len())
        };
        let shared = (0..2).take_while(most_exceed).count();
        for (has, &count) in have.iter_mut().zip(&counts) {
            *has |= count > shared;
        }
    }
    have
}

/// Names are too short to repay what `str::matches` sets up.
fn count(word: &str, name: &Name) -> usize {
    let (word, name) = (word.as_bytes(), name.spaced.as_bytes());
    let is_word = |part: &&[u8]| part[0] == word[0] && *part == word;
    name.windows(word.len()).filter(is_word).count()
}
