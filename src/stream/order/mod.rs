//! The one judge of whether names are in order, since tools sort columns by name, list them as they
//! first occur, and leave out a square that nobody played.
//!
//! There are two ways in, [`of_run`] and [`of_title`]. Both first [`search`] for [`followers`]:
//!
//! | scheme | example | in order if |
//! |---|---|---|
//! | [`exact`] names and [`directions`] | `cell_TL`, `upper_left` | row by row |
//! | one for the rows and one for the columns, or two [`axes`] | `row2_left`, `T_left` | each is |
//! | [`counting`] | `cell_4`, `r1c1`, `b2` | [`natural`], perhaps turned or mirrored |
//!
//! What no scheme settles is left to [`clues`] in a run, and to the [`Legend`] in titles. A header
//! with all the [`exact_columns`] is a promise, and is not judged. Any other name is a check, which
//! may refuse a file but cannot see every shuffle.

mod axes;
mod clues;
mod counting;
mod directions;
mod exact;
mod followers;
mod legend;
mod name;
mod natural;
mod prose;
mod ranks;
mod run;
mod title;
mod vocabulary;

use std::{collections::BTreeSet, vec, vec::Vec};

pub(super) use exact::exact_columns;
pub(super) use legend::Legend;
pub(super) use run::of_run;
pub(super) use title::{TitleOrder, of_title};

use super::MOST_OF_NINE;
use crate::{Square, SquareSet};
use directions::Bearing;
use followers::{Followers, Scheme};
use name::Name;

/// The index of the middle row, and of the middle column.
const MIDDLE: usize = 1;

/// How many names a line has if it names only the rows, or only the columns.
const ONE_AXIS: usize = 3;

/// How many of so many names it takes to make a scheme: all of a line of three, or else seven.
fn needed(names: usize) -> usize {
    if names == ONE_AXIS {
        ONE_AXIS
    } else {
        MOST_OF_NINE
    }
}

/// The followers of the first scheme that has any. A title may count in several ways.
fn search(names: &[Name], bearings: &[Bearing]) -> Vec<Followers> {
    let own_words = name::own_words(names);
    match by_squares(&own_words, bearings).or_else(|| axes::followers(&own_words)) {
        Some(followers) => vec![followers],
        None => counting::followers(names),
    }
}

/// The names that give a square, exactly or by their directions. So that prose does not pass for
/// them, three must be short, and be a row or a column.
fn by_squares(own_words: &[Vec<&str>], bearings: &[Bearing]) -> Option<Followers> {
    let square = |(words, bearing): (&Vec<_>, &Bearing)| exact::square(words).or(bearing.square());
    let squares: Vec<_> = own_words.iter().zip(bearings).map(square).collect();
    let is_line = || is_row_or_column(squares.iter().flatten().copied().collect());
    let are_short = || own_words.iter().all(|words| words.len() <= 2);
    if squares.len() == ONE_AXIS && !(is_line() && are_short()) {
        return None;
    }
    let keys = squares.iter().map(|square| square.map(Square::index));
    let row_by_row = Square::ALL.map(|square| Some(square.index()));
    Followers::new(Scheme::Squares, keys.collect(), vec![row_by_row])
}

fn is_row_or_column(squares: SquareSet) -> bool {
    let is_along = |axis: fn(Square) -> usize| {
        squares.iter().map(axis).min() == squares.iter().map(axis).max()
    };
    is_along(Square::row) || is_along(Square::col)
}

fn is_corner(square: Square) -> bool {
    square.row() != MIDDLE && square.col() != MIDDLE
}

fn count_distinct<T: Ord>(items: impl Iterator<Item = T>) -> usize {
    items.collect::<BTreeSet<_>>().len()
}
