//! Acts on the names in a title. If it were skipped, the cells below would be read row by row,
//! whatever it says.

use std::vec::Vec;

use super::directions::{self, Bearing};
use super::followers::{Followers, Order};
use super::name::{self, Name};
use super::{ONE_AXIS, count_distinct, exact_columns, needed, prose, search};
use crate::Square;
use crate::stream::record::Record;

/// Bounds the time and the memory that a line of mebibytes can take.
const MAX_NAMES: usize = 256;

/// The names of the top and the bottom row, or of the left and the right column.
const TWO_LINES: usize = 6;

/// What a title says of the order.
#[derive(Clone, Copy)]
pub(in crate::stream) enum TitleOrder {
    /// It is three names, for the rows or the columns, out of order.
    ThreeOutOfOrder,
    OutOfOrder,
    /// It may be row by row.
    InOrder,
    /// It has each square's exact name, row by row.
    Named,
}

/// What one split shows. The greatest decides: that with the strongest evidence, and of two with
/// the same, one that is in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    evidence: Evidence,
    is_in_order: bool,
}

/// From the weakest to the strongest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Directions that follow no scheme.
    Directions,
    /// Three names, for the rows or for the columns.
    OneAxis,
    /// So many of the nine follow a scheme.
    Followers(usize),
}

/// `None` if it does not list the squares. It is split into fields, as prose, and at the spaces
/// outside its quotes.
pub(in crate::stream) fn of_title(title: Record) -> Option<TitleOrder> {
    // A stray quote would hide the delimiters after it.
    let unquoted = title.open_quote().map(|_| title.text.replace('"', " "));
    let title = unquoted
        .as_deref()
        .map_or(title, |text| Record::split(text, title.number));

    let fields = names(title.values());
    let in_prose = Some(names(prose::split(title.text))).filter(|names| *names != fields);
    let spaced = Record::new(title.text, title.number, ' ');
    let in_quotes = title.text.contains('"').then(|| names(spaced.values()));
    let exact = |split: &Option<Vec<&str>>| exact_columns(split.iter().flatten().copied());
    let columns = exact_columns(title.values())
        .or_else(|| exact(&in_prose))
        .or_else(|| exact(&in_quotes));
    if let Some(columns) = columns {
        return Some(if columns.is_sorted() {
            TitleOrder::Named
        } else {
            TitleOrder::OutOfOrder
        });
    }
    let cut = name::without_lead(&fields).map(|first| [&[first], &fields[1..]].concat());
    let may_be_prose = title.text.contains(char::is_alphabetic);
    let splits = [Some(fields), cut, in_prose, in_quotes]
        .into_iter()
        .flatten();
    let findings = splits.filter_map(|split| of_split(&split, may_be_prose));
    let best = findings.max()?;
    match (best.evidence, best.is_in_order) {
        (Evidence::OneAxis, true) => None,
        (Evidence::OneAxis, false) => Some(TitleOrder::ThreeOutOfOrder),
        (_, true) => Some(TitleOrder::InOrder),
        (_, false) => Some(TitleOrder::OutOfOrder),
    }
}

/// Leaves out blank fields, and marks of a comment such as `#`.
fn names<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let names = parts.filter(|part| part.contains(char::is_alphanumeric));
    names.take(MAX_NAMES).collect()
}

fn of_split(texts: &[&str], may_be_prose: bool) -> Option<Finding> {
    let needed = needed(texts.len());
    if texts.len() < needed {
        return None;
    }
    let mut names: Vec<Name> = texts.iter().copied().map(Name::new).collect();
    if may_be_prose {
        prose::remove_figures(&mut names);
    }
    if names.len() < needed {
        return None;
    }
    let bearings = directions::bearings(&names);
    let schemes = search(&names, &bearings).into_iter();
    let findings = schemes.map(|followers| Finding {
        evidence: match followers.count {
            ONE_AXIS => Evidence::OneAxis,
            count => Evidence::Followers(count),
        },
        is_in_order: is_in_order(&followers),
    });
    findings.max().or_else(|| without_scheme(&names, &bearings))
}

/// An unknown word may hide a scheme, as in `lowleft` or `low_left,low,low_right`. But where nine
/// names in a row have as many directions as two outer lines, those must hold in some such nine.
fn without_scheme(names: &[Name], bearings: &[Bearing]) -> Option<Finding> {
    let all: Vec<_> = names.iter().zip(bearings).collect();
    let of_nine = |nine: &[(&Name, &Bearing)]| {
        let directed = nine.iter().filter(|(_, bearing)| bearing.points_outward());
        let count = count_distinct(directed.map(|(name, _)| &name.spaced));
        let mut each_place = nine.iter().zip(Square::ALL);
        (count >= TWO_LINES).then(|| each_place.all(|((_, bearing), place)| bearing.allows(place)))
    };
    let is_in_order = all.windows(9).filter_map(of_nine).max()?;
    Some(Finding {
        evidence: Evidence::Directions,
        is_in_order,
    })
}

/// Other names may stand between the followers, and one that is repeated need fit only once.
fn is_in_order(followers: &Followers) -> bool {
    let fits = |order: &Order| {
        let mut keys = followers.keys.iter().flatten();
        order
            .iter()
            .flatten()
            .all(|wanted| keys.any(|key| key == wanted))
    };
    followers.orders.iter().any(fits)
}
