//! The English directions in the names of columns, wherever they stand in a name.

use std::{string::String, vec::Vec};

use crate::Square;

/// The row or the column of a name that has no direction for it.
pub(in crate::stream) const MIDDLE: usize = 1;

/// The words for the first row and for the last.
const ROWS: [&[&str]; 2] = [&["top", "upper", "north"], &["bot", "lower", "south"]];
const COLUMNS: [&[&str]; 2] = [&["left", "west"], &["right", "east"]];

/// The square that each name's directions give.
pub(in crate::stream) fn squares(names: &[&str]) -> Vec<Square> {
    let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let square =
        |name: &String| Square::from_row_col(line(name, &names, ROWS), line(name, &names, COLUMNS));
    names.iter().filter_map(square).collect()
}

fn line(name: &str, all: &[String], directions: [&[&str]; 2]) -> usize {
    match directions.map(|words| words.iter().any(|word| has_own(name, word, all))) {
        [true, false] => 0,
        [false, true] => 2,
        _ => MIDDLE,
    }
}

/// What all the names have is no direction, as the `top` of `stop_1` is not. But `stop_top` has one.
fn has_own(name: &str, word: &str, all: &[String]) -> bool {
    let times = |name: &str| name.matches(word).count();
    name.contains(word) && all.iter().any(|other| times(other) < times(name))
}
