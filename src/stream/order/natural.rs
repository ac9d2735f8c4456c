//! The orders that names may have if they count.
//!
//! Numbers are never sorted, since `2,7,6` is somebody's top row. Nor do they say which way is up,
//! so their order may be turned or mirrored.

use std::vec::Vec;

use super::followers::{Followers, Order, Scheme};
use super::name::{self, Name};
use super::ranks::{Counter, Ranks};
use super::{ONE_AXIS, count_distinct, needed};
use crate::Square::{MiddleLeft, MiddleRight};
use crate::{Square, SquareSet, Symmetry};

/// The names of the group as followers, each with its rank for a key.
pub(super) fn followers(
    names: &[Name],
    group: &[usize],
    do_letters_count: bool,
) -> Option<Followers> {
    if group.len() < needed(names.len()) {
        return None;
    }
    let mut ranks = Ranks::new(names, group, do_letters_count);
    split_coordinates(&mut ranks.counters);
    let orders = match ranks.counters.len() {
        ONE_AXIS => orders_of_three(&ranks.counters)?,
        _ => orders(&ranks.counters, symmetries_allowed_by(&names[group[0]])),
    };
    Followers::new(Scheme::Count, ranks.of_names, orders)
}

/// The digits of `11` to `33` are a row and a column, so nothing is missing between `13` and `21`.
fn split_coordinates(counters: &mut [Counter]) {
    let has_three =
        |digit: fn(&i64) -> i64| count_distinct(counters.iter().flatten().map(digit)) == 3;
    if has_three(|number| number / 10) && has_three(|number| number % 10) {
        for counter in counters {
            *counter = counter
                .iter()
                .flat_map(|number| [number / 10, number % 10])
                .collect();
        }
    }
}

/// So few count only if they leave nothing out.
fn orders_of_three(counters: &[Counter]) -> Option<Vec<Order>> {
    let top_row = Square::ALL.into_iter().take(3).collect();
    let ways = [Symmetry::Identity, Symmetry::MirrorLeftRight];
    let is_whole = !rooms(counters).contains(&true);
    is_whole.then(|| ways.map(|symmetry| order(top_row, symmetry)).into())
}

/// Seven or eight lack the squares for which their count leaves room, or else any at its ends. One
/// that leaves none may still pass over the center, as `c4,center,c5` does.
fn orders(counters: &[Counter], symmetries: &[Symmetry]) -> Vec<Order> {
    let rooms = rooms(counters);
    let room_count = rooms.iter().filter(|&&has_room| has_room).count();
    let fits = |kept: &SquareSet| {
        let neighbors = kept.iter().zip(kept.iter().skip(1));
        neighbors.zip(&rooms).all(|((square, next), &has_room)| {
            if next.index() == square.index() + 1 {
                !has_room || counters.len() + room_count != 9
            } else {
                has_room || (room_count == 0 && (square, next) == (MiddleLeft, MiddleRight))
            }
        })
    };
    let all_bits = (1 << counters.len()) - 1..=SquareSet::FULL.bits();
    let bits = all_bits.filter(|bits| bits.count_ones() as usize == counters.len());
    let sets: Vec<_> = bits.filter_map(SquareSet::from_bits).filter(fits).collect();
    let each_way = |kept| {
        symmetries
            .iter()
            .map(move |&symmetry| order(kept, symmetry))
    };
    sets.into_iter().flat_map(each_way).collect()
}

/// The ranks laid on the kept squares, and then turned or mirrored.
fn order(kept: SquareSet, symmetry: Symmetry) -> Order {
    let mut order = [None; 9];
    for (rank, square) in kept.iter().enumerate() {
        order[square.transform(symmetry).index()] = Some(rank);
    }
    order
}

/// Whether a name may be missing between each counter and the next. None is between `a3` and `b1`.
fn rooms(counters: &[Counter]) -> Vec<bool> {
    let starts_again = |(at, (this, next)): (usize, (&i64, &i64))| {
        let all = || counters.iter().filter_map(|counter| counter.get(at));
        all().max() == Some(this) && all().min() == Some(next)
    };
    let has_room = |(this, next): (&Counter, &Counter)| {
        let pairs = this.iter().zip(next).enumerate();
        let mut changes = pairs.skip_while(|(_, (a, b))| a == b);
        let steps_by_one = changes
            .next()
            .is_some_and(|(_, (a, b))| a.abs_diff(*b) == 1);
        !(steps_by_one && changes.all(starts_again))
    };
    counters.iter().zip(&counters[1..]).map(has_room).collect()
}

/// Numbers that are marked as a row's and a column's, as in `r1c1`, must run along the rows. Those
/// may still be counted from the bottom.
fn symmetries_allowed_by(name: &Name) -> &'static [Symmetry] {
    let position = |marks: &[&str]| {
        let mut pairs = name.words().zip(name.words().skip(1));
        pairs.position(|(word, next)| marks.contains(&word) && name::is_number(next))
    };
    match position(&["r", "row"]).zip(position(&["c", "col", "column"])) {
        Some((row, column)) if row < column => &[Symmetry::Identity, Symmetry::MirrorTopBottom],
        Some(_) => &[Symmetry::MirrorDiagonal, Symmetry::Rotate270],
        None => &Symmetry::ALL,
    }
}
