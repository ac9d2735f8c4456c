//! Asks a title whether it lists the squares, and in which order. If it were skipped, the cells
//! below would be read row by row, whatever it says.

use std::vec::Vec;

use super::name::{directions, ranks};
use super::run_order::{self, IN_ORDER};
use super::{MOST_OF_NINE, record::Record, square_names};
use crate::Square;

/// Bounds the time that a line of mebibytes can take.
const MAX_NAMES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TitleOrder {
    /// It has each square's exact name, row by row.
    Named,
    /// It may be row by row.
    InOrder,
    OutOfOrder,
}

impl TitleOrder {
    /// `None` for prose, and for names that neither give directions nor count.
    pub fn of(title: Record) -> Option<Self> {
        let words = title.text.split_whitespace();
        let exact = square_names::columns(title.values());
        if let Some(columns) = exact.or_else(|| square_names::columns(words.clone())) {
            return Some(if columns.is_sorted() {
                Self::Named
            } else {
                Self::OutOfOrder
            });
        }
        let is_in_order = of_fields(&names(title.values())).or_else(|| of_names(&names(words)))?;
        Some(if is_in_order {
            Self::InOrder
        } else {
            Self::OutOfOrder
        })
    }
}

/// Leaves out blank fields, and marks of a comment such as `#`.
fn names<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let names = parts.filter(|part| part.contains(char::is_alphanumeric));
    names.take(MAX_NAMES).collect()
}

/// Whether some run is in order, if any tells. Other columns may stand beside it.
fn of_fields(names: &[&str]) -> Option<bool> {
    let runs = names.windows(names.len().clamp(MOST_OF_NINE, 9));
    runs.filter_map(of_names).max()
}

/// Whether nine names are in order, or seven or eight that lack the rest.
fn of_names(names: &[&str]) -> Option<bool> {
    if !(MOST_OF_NINE..=9).contains(&names.len()) {
        return None;
    }
    let exact = square_names::if_most_are_named(names);
    let exact: Vec<Square> = exact.into_iter().flatten().collect();
    let directed = directions::squares(names);
    for squares in [&exact, &directed] {
        if square_names::are_most(squares) {
            return Some(squares.is_sorted());
        }
    }
    let ranks = ranks::by_counters(names);
    let is_no_prose = ranks.is_some() || give_one_direction(names, &directed);
    match names.try_into() {
        Ok(run) if is_no_prose => Some(run_order::of(run) == IN_ORDER),
        _ => ranks.map(|ranks| ranks::could_be_natural(&ranks)),
    }
}

/// Whether different names give their rows or their columns alone, as `T_left` does. Prose has
/// fewer such words, or repeats them.
fn give_one_direction(names: &[&str], directed: &[Square]) -> bool {
    let off_center = directed.iter().filter(|&&square| square != Square::Center);
    off_center.count() >= 6 && ranks::of(names).is_some()
}
