//! Acts on the nine names of a table's run.

use std::vec::Vec;

use super::followers::{Followers, Order, Scheme};
use super::name::{self, Name};
use super::{clues, counting, directions, search};
use crate::parse_error::StreamFault;
use crate::{Square, SquareSet};

/// What is wrong, and the place of the name that shows it.
type Fault = (StreamFault, Square);

/// The square that each name's column holds.
pub(in crate::stream) fn of_run(texts: [&str; 9]) -> Result<[Square; 9], Fault> {
    let (names, followers) = with_followers(texts);
    if let Some(followers) = &followers {
        if let Some(squares) = each_square_once(followers) {
            return Ok(squares);
        }
        expect_in_place(followers)?;
    }
    match first_clue(&names, followers.as_ref()) {
        Some(place) => Err((StreamFault::ColumnsOutOfOrder, place)),
        None => Ok(Square::ALL),
    }
}

/// The first name that is out of order by what its scheme has not judged. A count has judged no
/// direction, and any other scheme only those of its followers.
fn first_clue(names: &[Name], followers: Option<&Followers>) -> Option<Square> {
    let is_judged = |place: Square| {
        followers
            .is_some_and(|all| all.scheme != Scheme::Count && all.keys[place.index()].is_some())
    };
    let misdirected = clues::misdirected(names).find(|&place| !is_judged(place));
    match followers.map(|all| all.scheme) {
        Some(Scheme::Squares | Scheme::TwoAxes | Scheme::Count) => misdirected,
        Some(Scheme::OpenAxes) | None => misdirected.or_else(|| clues::sorted_or_shuffled(names)),
    }
}

/// The first name is taken without the words before it, if it follows only so.
fn with_followers(texts: [&str; 9]) -> ([Name<'_>; 9], Option<Followers>) {
    let with_first = |first| {
        let mut texts = texts;
        texts[0] = first;
        let names = texts.map(Name::new);
        // A run has no prose, so numbers count in it beside any words.
        let numbered: Vec<_> = (0..9)
            .filter(|&index| !names[index].numbers.is_empty())
            .collect();
        let followers = search(&names, &directions::bearings(&names))
            .pop()
            .or_else(|| counting::by_numbers(&names, &numbered));
        (names, followers)
    };
    let count = |(_, followers): &(_, Option<Followers>)| followers.as_ref().map(|all| all.count);
    let whole = with_first(texts[0]);
    let cut = name::without_lead(&texts).map(with_first);
    cut.filter(|cut| count(cut) > count(&whole))
        .unwrap_or(whole)
}

fn each_square_once(followers: &Followers) -> Option<[Square; 9]> {
    if followers.scheme != Scheme::Squares || followers.count < 9 {
        return None;
    }
    let squares = followers.keys.iter().flatten().map(|&key| Square::ALL[key]);
    squares.collect::<Vec<_>>().try_into().ok()
}

/// Each follower must be at its place. Another name is harmless between them, but at an end it may
/// have slid in for a lost column.
fn expect_in_place(followers: &Followers) -> Result<(), Fault> {
    let keys = &followers.keys;
    let misplaced = |order: &Order| -> SquareSet {
        let is_misplaced = |place: &Square| {
            order[place.index()].is_some_and(|key| keys[place.index()] != Some(key))
        };
        Square::ALL.into_iter().filter(is_misplaced).collect()
    };
    let has_both_ends = |order: &&Order| order[0].is_some() && order[8].is_some();
    // The blame goes by the likeliest order, unless another fits but for one swap.
    let allowed = followers.orders.iter().filter(has_both_ends);
    let nearest = allowed
        .map(misplaced)
        .min_by_key(|places| places.len().min(3));
    if nearest == Some(SquareSet::EMPTY) {
        return Ok(());
    }
    let is_odd = |place: &Square| {
        let key = keys[place.index()];
        key.is_none() || keys[..place.index()].contains(&key)
    };
    let mut ends_first = [Square::TopLeft, Square::BottomRight]
        .into_iter()
        .chain(Square::ALL);
    if let Some(place) = ends_first.find(is_odd) {
        return Err((StreamFault::OddName, place));
    }
    let place = nearest.and_then(SquareSet::first);
    Err((
        StreamFault::ColumnsOutOfOrder,
        place.unwrap_or(Square::TopLeft),
    ))
}
