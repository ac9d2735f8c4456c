//! Checks a legend, which names the squares over several lines or in a way that no split shows.
//!
//! Where its names start and end is unknown, so only the sequence of its directions can be asked.

use core::ops::RangeInclusive;
use std::collections::VecDeque;

use super::name;
use super::vocabulary::{BOTTOM, Direction, LEFT, RIGHT, TOP};
use crate::stream::record::Record;
use Side::{Bottom, Left, Right, Top};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

const SIDES: [Side; 4] = [Top, Bottom, Left, Right];

/// The nine names have each side three times.
const LIST_LEN: usize = 12;

/// The sides of the squares row by row, with the row's word first, and with the column's.
#[rustfmt::skip]
const IN_ORDER: [[Side; LIST_LEN]; 2] = [
    [Top, Left, Top, Top, Right,  Left, Right,  Bottom, Left, Bottom, Bottom, Right],
    [Left, Top, Top, Right, Top,  Left, Right,  Left, Bottom, Bottom, Right, Bottom],
];

/// The directions in all the titles that have no scheme of their own.
#[derive(Clone, Default)]
pub(in crate::stream) struct Legend {
    /// Up to a list's length of them, each with the number of its line.
    latest: VecDeque<(Side, u64)>,
    /// The lines of the latest list, which unlike the first cannot start in prose above the legend.
    list: Option<RangeInclusive<u64>>,
    /// One is enough, since prose beside it makes other lists by chance.
    has_list_in_order: bool,
}

impl Legend {
    pub fn note(&mut self, title: Record) {
        for side in name::words(title.text).filter_map(Side::of) {
            if self.latest.len() == LIST_LEN {
                self.latest.pop_front();
            }
            self.latest.push_back((side, title.number));
            let sides = || self.latest.iter().map(|&(side, _)| side);
            let comes_thrice = |wanted| sides().filter(|&side| side == wanted).count() == 3;
            if SIDES.into_iter().all(comes_thrice) {
                self.list = Some(self.latest[0].1..=title.number);
                self.has_list_in_order |= IN_ORDER.into_iter().any(|order| sides().eq(order));
            }
        }
    }

    pub fn lists_squares(&self) -> bool {
        self.list.is_some()
    }

    pub fn lines_out_of_order(&self) -> Option<&RangeInclusive<u64>> {
        self.list.as_ref().filter(|_| !self.has_list_in_order)
    }
}

impl Side {
    fn of(word: &str) -> Option<Self> {
        let is_same = |known: &str| known.trim_ascii().eq_ignore_ascii_case(word);
        SIDES
            .into_iter()
            .find(|side| side.direction().words().any(is_same))
    }

    fn direction(self) -> &'static Direction {
        match self {
            Top => &TOP,
            Bottom => &BOTTOM,
            Left => &LEFT,
            Right => &RIGHT,
        }
    }
}
