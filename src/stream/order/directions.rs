//! The English directions in the names of columns, wherever they stand in a name.

use std::{string::String, vec, vec::Vec};

use super::vocabulary::{BOTTOM, CENTER, LEFT, RIGHT, TOP};
use super::{MIDDLE, is_corner, name::Name, needed};
use crate::Square;

/// What the directions in one name say of its square.
#[derive(Clone, Copy)]
pub(super) struct Bearing {
    row: Option<usize>,
    column: Option<usize>,
    /// A word for the middle may stand for the row or for the column.
    has_middle: bool,
}

impl Bearing {
    /// A name with no direction for its row or column is in the middle one, but to be the center
    /// it needs a word for the middle.
    pub fn square(self) -> Option<Square> {
        Square::from_row_col(self.row.unwrap_or(MIDDLE), self.column.unwrap_or(MIDDLE))
            .filter(|&square| square != Square::Center || self.has_middle)
    }

    pub fn points_outward(self) -> bool {
        self.row.is_some() || self.column.is_some()
    }

    /// Whether its directions hold at this place, whatever the name's other words mean.
    pub fn allows(self, place: Square) -> bool {
        self.row.is_none_or(|row| row == place.row())
            && self.column.is_none_or(|column| column == place.col())
            && !(self.has_middle && is_corner(place))
    }
}

pub(super) fn bearings(names: &[Name]) -> Vec<Bearing> {
    let all: String = names.iter().map(|name| &*name.spaced).collect();
    let [top, bottom, left, right, middle] = [TOP, BOTTOM, LEFT, RIGHT, CENTER]
        .map(|direction| have_own(names, direction.words().filter(|word| all.contains(word))));
    let line = |first, last| match (first, last) {
        (true, false) => Some(0),
        (false, true) => Some(2),
        _ => None,
    };
    let bearing = |index: usize| Bearing {
        row: line(top[index], bottom[index]),
        column: line(left[index], right[index]),
        has_middle: middle[index],
    };
    (0..names.len()).map(bearing).collect()
}

/// Whether each name has one of the words. What most names have does not count, as the `top` of
/// `stop_1` does not. But `stop_top` has one.
fn have_own<'a>(names: &[Name], words: impl Iterator<Item = &'a str>) -> Vec<bool> {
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
