//! Takes the name of a column apart, into its words, its letters or its numbers.

pub(super) mod directions;
pub(super) mod ranks;

use std::{string::String, vec::Vec};

/// More than any name has, so a field of mebibytes takes no more memory than it must.
const MAX_WORDS: usize = 64;

/// Its words in lower case. A number is one, and a capital after a small letter starts one.
pub(super) fn words(name: &str) -> Vec<String> {
    let is_one_word = |&left: &char, &right: &char| {
        left.is_alphanumeric()
            && right.is_alphanumeric()
            && left.is_ascii_digit() == right.is_ascii_digit()
            && !(left.is_lowercase() && right.is_uppercase())
    };
    let symbols: Vec<char> = name.chars().collect();
    let parts = symbols.chunk_by(is_one_word);
    let words = parts.filter(|part| part[0].is_alphanumeric());
    words
        .take(MAX_WORDS)
        .map(|word| String::from_iter(word).to_lowercase())
        .collect()
}

/// The words of each name, less those that all of them have, as `cell` in `cell_left`.
pub(super) fn own_words(names: &[&str]) -> Vec<Vec<String>> {
    let lists: Vec<Vec<String>> = names.iter().map(|name| words(name)).collect();
    let is_own = |word: &&String| !lists.iter().all(|list| list.contains(word));
    let own = |list: &Vec<String>| list.iter().filter(is_own).cloned().collect();
    lists.iter().map(own).collect()
}

/// Its letters in lower case, in any script.
pub(super) fn letters(name: &str) -> Vec<char> {
    let is_letter = |symbol: &char| symbol.is_alphanumeric() && !symbol.is_ascii_digit();
    name.to_lowercase().chars().filter(is_letter).collect()
}

/// Its numbers, where a `-` only sets one apart, as in `cell-1`.
pub(super) fn numbers(name: &str) -> Vec<i64> {
    let parts = name.split(|symbol: char| !symbol.is_ascii_digit());
    parts.filter_map(|part| part.parse().ok()).collect()
}

/// Its numbers, where a `-` is a minus, as in `x-1`.
fn signed_numbers(name: &str) -> Vec<i64> {
    let spaced = name.replace('-', " -");
    let parts = spaced.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
    parts.filter_map(|part| part.parse().ok()).collect()
}

pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(|symbol: char| symbol.is_ascii_digit())
}
