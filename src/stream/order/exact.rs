//! The exact names by which a header says which square a column is.
//!
//! Only words and their initials count: `7,8,9`, `a3,b3,c3` and `0,1,2` are each somebody's
//! top row.

use core::cell::LazyCell;
use std::{string::String, vec::Vec};

use super::MIDDLE;
use super::vocabulary::{CENTER, COLUMNS, COMPASS, Directions, ROWS};
use crate::{Square, SquareSet};

/// More than any square's name has, so a field of mebibytes need not be copied to be ruled out.
const MAX_LETTERS: usize = 20;

/// The column of each square, by its index, if the names have each of the nine once.
pub(in crate::stream) fn exact_columns<'a>(
    names: impl Iterator<Item = &'a str> + Clone,
) -> Option<[usize; 9]> {
    names.clone().nth(8)?;
    // A lone `n` or `e` is more likely a number or a letter than a point of the compass.
    let points = names
        .clone()
        .filter_map(|name| by_compass(&folded(&[name])?));
    let has_compass = LazyCell::new(|| points.collect::<SquareSet>().len() == 9);

    let mut columns = [None; 9];
    for (column, name) in names.enumerate() {
        let point = |name| by_compass(name).filter(|_| *has_compass);
        let name = folded(&[name]);
        let square = name
            .as_deref()
            .and_then(|name| by_words(name).or_else(|| point(name)));
        let Some(square) = square else { continue };
        if columns[square.index()].is_some() {
            return None;
        }
        columns[square.index()] = Some(column);
    }
    let columns: Vec<usize> = columns.into_iter().flatten().collect();
    columns.try_into().ok()
}

/// The square that some words may stand for. Among others, an edge may be one initial.
pub(super) fn square(words: &[&str]) -> Option<Square> {
    let name = folded(words)?;
    by_words(&name)
        .or_else(|| by_compass(&name))
        .or_else(|| by_one_initial(&name))
}

/// The letters without their case or a closing "square". `None` if it can be no square's name.
fn folded(parts: &[&str]) -> Option<String> {
    let mut name = String::with_capacity(MAX_LETTERS);
    for symbol in parts.iter().flat_map(|part| part.chars()) {
        if symbol.is_ascii_alphabetic() && name.len() < MAX_LETTERS {
            name.push(symbol.to_ascii_lowercase());
        } else if symbol.is_alphanumeric() {
            return None;
        }
    }
    name.truncate(name.strip_suffix("square").unwrap_or(&name).len());
    Some(name)
}

/// A row and then a column, both as words or both as initials, or the middle alone.
fn by_words(name: &str) -> Option<Square> {
    let spelled = |word: &'static str| if name.len() > 2 { word } else { &word[..1] };
    if CENTER.exact.iter().any(|word| spelled(word) == name) {
        return Some(Square::Center);
    }
    let each = |directions| exact_words(directions).map(|(line, word)| (line, spelled(word)));
    each(ROWS).find_map(|(row, word)| {
        let rest = name.strip_prefix(word)?;
        let (column, _) = each(COLUMNS).find(|&(_, word)| word == rest)?;
        Square::from_row_col(row, column)
    })
}

fn by_one_initial(name: &str) -> Option<Square> {
    let line = |directions| {
        let (line, _) = exact_words(directions).find(|(_, word)| word[..1] == *name)?;
        Some(line)
    };
    match line(ROWS) {
        Some(row) => Square::from_row_col(row, MIDDLE),
        None => Square::from_row_col(MIDDLE, line(COLUMNS)?),
    }
}

/// Each word with its row or column.
fn exact_words(directions: Directions) -> impl Iterator<Item = (usize, &'static str)> {
    let numbered = directions.into_iter().enumerate();
    numbered.flat_map(|(line, direction)| direction.exact.iter().map(move |&word| (line, word)))
}

fn by_compass(name: &str) -> Option<Square> {
    Square::from_index(COMPASS.iter().position(|&point| point == name)?)
}
