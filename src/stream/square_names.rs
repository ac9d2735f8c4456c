//! The exact names by which a header says which square a column is.
//!
//! Only words and their initials count: `7,8,9`, `a3,b3,c3` and `0,1,2` are each somebody's
//! top row.

use std::{string::String, vec::Vec};

use super::{MOST_OF_NINE, name};
use crate::{Square, SquareSet};

const ROW_WORDS: [&[&str]; 3] = [&["top"], MIDDLE_WORDS, &["bottom"]];
const COLUMN_WORDS: [&[&str]; 3] = [&["left"], MIDDLE_WORDS, &["right"]];
const MIDDLE_WORDS: &[&str] = &["middle", "center", "centre", "mid"];
const COMPASS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];
/// More than any square's name has, so a field of mebibytes need not be copied to be ruled out.
const MAX_LETTERS: usize = 32;

/// The column of each square, by its index, if the names have each of the nine once.
pub(super) fn columns<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<[usize; 9]> {
    // A lone `n` or `e` is more likely a number or a letter than a point of the compass.
    let points = names.clone().filter_map(|name| by_compass(&folded(name)));
    let has_compass = points.collect::<SquareSet>().len() == 9;

    let mut columns = [None; 9];
    for (column, name) in names.map(folded).enumerate() {
        let square = match by_words(&name) {
            None if has_compass => by_compass(&name),
            square => square,
        };
        let Some(square) = square else { continue };
        if columns[square.index()].is_some() {
            return None;
        }
        columns[square.index()] = Some(column);
    }
    let columns: Vec<usize> = columns.into_iter().flatten().collect();
    columns.try_into().ok()
}

/// The square that each name's own words stand for, as in `cell_TL`, if most squares have a name.
/// A few may be another language's initials, as `BL` and `MR` are in Dutch.
pub(super) fn if_most_are_named(names: &[&str]) -> Vec<Option<Square>> {
    let lists = name::own_words(names);
    let mut squares: Vec<_> = lists.iter().map(|words| square(&words.concat())).collect();
    if !are_most(squares.iter().flatten()) {
        squares.fill(None);
    }
    squares
}

/// Whether so many squares differ that names have not given them by chance.
pub(super) fn are_most<'a>(squares: impl IntoIterator<Item = &'a Square>) -> bool {
    squares.into_iter().copied().collect::<SquareSet>().len() >= MOST_OF_NINE
}

/// The square that a name may stand for.
fn square(name: &str) -> Option<Square> {
    let name = folded(name);
    by_words(&name).or_else(|| by_compass(&name))
}

/// The corner that a name stands for. No other column is likely to have such a name by chance.
pub(super) fn corner(name: &str) -> Option<Square> {
    square(name).filter(|square| square.row() != 1 && square.col() != 1)
}

/// The letters and digits of the name, without their case or a closing "square".
fn folded(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    let mut name: String = letters.take(MAX_LETTERS).collect();
    name.make_ascii_lowercase();
    name.strip_suffix("square").unwrap_or(&name).into()
}

/// A row and then a column, both as words or both as initials, or the middle alone.
fn by_words(name: &str) -> Option<Square> {
    let is_name = |word: &&str| name == *word || name == initial(word);
    if MIDDLE_WORDS.iter().any(is_name) {
        return Some(Square::Center);
    }
    Square::ALL
        .into_iter()
        .find(|&square| is_row_and_column(name, square))
}

fn is_row_and_column(name: &str, square: Square) -> bool {
    let is_pair = |row: &str, column: &str| name.strip_prefix(row) == Some(column);
    for row in ROW_WORDS[square.row()] {
        for column in COLUMN_WORDS[square.col()] {
            if is_pair(row, column) || is_pair(initial(row), initial(column)) {
                return true;
            }
        }
    }
    false
}

fn by_compass(name: &str) -> Option<Square> {
    Square::from_index(COMPASS.iter().position(|&point| point == name)?)
}

fn initial(word: &str) -> &str {
    &word[..1]
}
