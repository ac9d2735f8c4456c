//! Asks the nine names of a run whether it is in order, since tools sort columns by name, or list
//! them as they first occur.
//!
//! The first step that applies decides:
//!
//! | step | the names | the run is |
//! |---|---|---|
//! | [`by_directions`] | give each square once, as `upper_left` and `top` do | read by its names |
//! | [`by_misplaced_name`] | have a direction or initials at the wrong place | refused |
//! | [`by_counting`] | are numbered or lettered, as `cell_4` and `b2` are | in order, or refused |
//! | [`by_other_words`] | are anything else | in order, unless they look sorted or shuffled |

use std::{collections::BTreeMap, string::String, vec::Vec};

use super::name::directions::{self, MIDDLE};
use super::name::{self, ranks};
use super::{MOST_OF_NINE, square_names};
use crate::{Square, SquareSet, Symmetry};

/// The square of each name, or else where a name stands that shows the run to be out of order.
pub(super) type Order = Result<[Square; 9], Square>;

pub(super) const IN_ORDER: Order = Ok(Square::ALL);

pub(super) fn of(names: &[&str; 9]) -> Order {
    let directed = directions::squares(names);
    by_directions(&directed)
        .or_else(|| by_misplaced_name(names, &directed))
        .or_else(|| by_counting(names))
        .unwrap_or_else(|| by_other_words(names, &directed))
}

fn by_directions(directed: &[Square]) -> Option<Order> {
    let squares: [Square; 9] = directed.try_into().ok()?;
    (SquareSet::from_iter(squares) == SquareSet::FULL).then_some(Ok(squares))
}

fn by_misplaced_name(names: &[&str; 9], directed: &[Square]) -> Option<Order> {
    let exact = square_names::if_most_are_named(names);
    let is_misplaced = |&place: &Square| {
        let index = place.index();
        let points_away =
            |axis: fn(Square) -> usize| ![MIDDLE, axis(place)].contains(&axis(directed[index]));
        let meant = square_names::corner(names[index]).or(exact[index]);
        points_away(Square::row)
            || points_away(Square::col)
            || meant.is_some_and(|square| square != place)
    };
    Square::ALL.into_iter().find(is_misplaced).map(Err)
}

/// Numbers are never sorted, since `2,7,6` is somebody's top row. Nor do they say which way is up,
/// so their natural order may be turned or mirrored.
fn by_counting(names: &[&str; 9]) -> Option<Order> {
    let ranks = ranks::by_counters(names).or_else(|| ranks::by_numbers(names))?;
    let misplaced = |symmetry: Symmetry| -> SquareSet {
        let is_misplaced =
            |place: &Square| ranks[place.index()] != place.transform(symmetry).index();
        Square::ALL.into_iter().filter(is_misplaced).collect()
    };
    let allowed = symmetries_allowed_by(names[0]).iter().copied();
    // The blame goes by the first way up, unless another fits but for one swap.
    let nearest = allowed
        .map(misplaced)
        .min_by_key(|places| places.len().min(3))?;
    Some(nearest.first().map_or(IN_ORDER, Err))
}

/// Numbers that are marked as a row's and a column's, as in `r1c1`, must run along the rows. Those
/// may still be counted from the bottom.
fn symmetries_allowed_by(name: &str) -> &'static [Symmetry] {
    let words = name::words(name);
    let position = |marks: &[&str]| {
        let is_marked = |pair: &[String]| marks.contains(&&*pair[0]) && name::is_number(&pair[1]);
        words.windows(2).position(is_marked)
    };
    match position(&["r", "row"]).zip(position(&["c", "col", "column"])) {
        Some((row, column)) if row < column => &[Symmetry::Identity, Symmetry::MirrorTopBottom],
        Some(_) => &[Symmetry::MirrorDiagonal, Symmetry::Rotate90],
        None => &Symmetry::ALL,
    }
}

fn by_other_words(names: &[&str; 9], directed: &[Square]) -> Order {
    let sharers = sharers_of_each_word(names);
    // Dutch is alphabetical in order too, but then its `midden` stands in the middle.
    let shows_order =
        sharers.iter().copied().any(is_middle_cross) || have_lettered_rows(names, directed);
    if (are_alphabetical(names) && !shows_order) || are_mostly_shuffled_numbers(names) {
        return Err(Square::TopLeft);
    }
    let is_scattered = |places: &SquareSet| places.len() == 3 && !is_row_or_column(*places);
    let scattered = sharers.into_iter().filter(is_scattered);
    scattered.flatten().min().map_or(IN_ORDER, Err)
}

/// Whether all but one or two count, and out of order, as when a header has lost a name.
fn are_mostly_shuffled_numbers(names: &[&str; 9]) -> bool {
    let mut numbered = names.to_vec();
    numbered.retain(|name| !name::numbers(name).is_empty());
    let ranks = ranks::by_counters(&numbered);
    numbered.len() >= MOST_OF_NINE && ranks.is_some_and(|ranks| !ranks::could_be_natural(&ranks))
}

/// Tools sort by the characters as they are, or by the letters in either case.
fn are_alphabetical(names: &[&str; 9]) -> bool {
    let as_written = names.map(|name| name.replace(|symbol: char| symbol.is_ascii_digit(), ""));
    let letters = names.map(name::letters);
    letters[0] != letters[8] && (letters.is_sorted() || as_written.is_sorted())
}

/// Whether letters that run on give the rows, and directions the columns, as in `A_left`.
fn have_lettered_rows(names: &[&str; 9], directed: &[Square]) -> bool {
    let first_column = [names[0], names[3], names[6]];
    directed[0].col() != MIDDLE && ranks::by_counters(&first_column).is_some()
}

/// For each word, the places of the names that have it.
fn sharers_of_each_word(names: &[&str; 9]) -> Vec<SquareSet> {
    let mut lists = name::own_words(names);
    // Names as short as `UL` are initials, each of which stands for a word.
    if lists
        .iter()
        .all(|words| words.concat().chars().count() <= 2)
    {
        for words in &mut lists {
            *words = words.concat().chars().map(String::from).collect();
        }
    }
    let mut sharers: BTreeMap<String, SquareSet> = BTreeMap::new();
    for (place, words) in Square::ALL.into_iter().zip(lists) {
        for word in words {
            sharers.entry(word).or_default().extend([place]);
        }
    }
    // Three numbers count the rows or the columns. More count something else, such as the corners.
    if sharers.keys().filter(|word| name::is_number(word)).count() > 3 {
        sharers.retain(|word, _| !name::is_number(word));
    }
    sharers.into_values().collect()
}

fn is_row_or_column(places: SquareSet) -> bool {
    let is_along =
        |axis: fn(Square) -> usize| places.iter().map(axis).min() == places.iter().map(axis).max();
    is_along(Square::row) || is_along(Square::col)
}

fn is_middle_cross(places: SquareSet) -> bool {
    let is_in_cross = |square: &Square| square.row() == MIDDLE || square.col() == MIDDLE;
    places == Square::ALL.into_iter().filter(is_in_cross).collect()
}
