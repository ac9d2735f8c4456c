//! Names with one word for the row and one for the column, as `row2_left` and `T_left` have.

use core::{array, cmp::Reverse};
use std::{vec, vec::Vec};

use super::followers::{Followers, Order, Scheme};
use super::vocabulary::LOW_INITIAL;
use super::{MIDDLE, MOST_OF_NINE, counting, directions, exact, name::Name};
use crate::{Square, Symmetry};

/// For each of three words, the row or the column that it stands for.
type Lines = [usize; 3];

const ANY_LINES: [Lines; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// The lines that the three words in one part of the names may stand for.
struct Axis {
    as_rows: Vec<Lines>,
    as_columns: Vec<Lines>,
    is_count: bool,
}

/// Some word must be a direction or its initial. A word for the middle is enough only if all nine
/// follow, since seven do by chance where four corners and four edges are numbered around `center1`.
pub(super) fn followers(own_words: &[Vec<&str>]) -> Option<Followers> {
    let pair = |words: &Vec<_>| <[&str; 2]>::try_from(&words[..]).ok();
    let pairs: Vec<_> = own_words.iter().filter_map(pair).collect();
    if pairs.len() < MOST_OF_NINE {
        return None;
    }
    let [first, second] =
        [0, 1].map(|part| commonest(pairs.iter().map(|pair| pair[part]).collect()));
    let parts = [first?, second?];
    let axes = parts.map(Axis::new);
    let orders = orders(&axes);
    if orders.is_empty() {
        return None;
    }
    let scheme = if axes.iter().all(Axis::shows_order) {
        Scheme::TwoAxes
    } else {
        Scheme::OpenAxes
    };
    let key = |words| {
        let pair = pair(words)?;
        let index = |part: usize| parts[part].iter().position(|&word| word == pair[part]);
        Some(3 * index(0)? + index(1)?)
    };
    let followers = Followers::new(scheme, own_words.iter().map(key).collect(), orders)?;
    let is_enough =
        |axis: &Axis| axis.is_directed() || (axis.has_known_word() && followers.count == 9);
    axes.iter().any(is_enough).then_some(followers)
}

fn commonest(mut words: Vec<&str>) -> Option<[&str; 3]> {
    words.sort_unstable();
    let mut alike: Vec<_> = words.chunk_by(PartialEq::eq).collect();
    alike.sort_by_key(|alike| Reverse(alike.len()));
    Some(alike.first_chunk()?.map(|alike| alike[0]))
}

/// Every order that the words allow, whichever part is the row.
fn orders([first, second]: &[Axis; 2]) -> Vec<Order> {
    let ways = [
        (&first.as_rows, &second.as_columns, Symmetry::Identity),
        (&first.as_columns, &second.as_rows, Symmetry::MirrorDiagonal),
    ];
    let mut orders = Vec::new();
    for (of_first, of_second, symmetry) in ways {
        for &rows in of_first {
            for &columns in of_second {
                orders.push(order(rows, columns, symmetry));
            }
        }
    }
    orders
}

/// The symmetry transposes the grid if the first part is the column.
fn order(rows: Lines, columns: Lines, symmetry: Symmetry) -> Order {
    let mut order = [None; 9];
    for key in 0..9 {
        let square = Square::ALL[3 * rows[key / 3] + columns[key % 3]];
        order[square.transform(symmetry).index()] = Some(key);
    }
    order
}

impl Axis {
    fn new(words: [&str; 3]) -> Self {
        let names = words.map(Name::new);
        Self::by_count(&names).unwrap_or_else(|| {
            let bearings = directions::bearings(&names);
            let spelled = array::from_fn(|index| bearings[index].square());
            Self::by_initials(words, spelled).unwrap_or_else(|| Self::by_known_words(spelled))
        })
    }

    /// A count may rise or fall.
    fn by_count(names: &[Name]) -> Option<Self> {
        let ranks = counting::followers(names).pop()?.keys;
        let rising = ANY_LINES
            .into_iter()
            .find(|lines| ranks == lines.map(Some))?;
        let both_ways = vec![rising, rising.map(|line| 2 - line)];
        Some(Self {
            as_rows: both_ways.clone(),
            as_columns: both_ways,
            is_count: true,
        })
    }

    /// Initials are directions only if all of them are, and agree: `B` is the top in Dutch `B,M,O`,
    /// and so is `S` in Spanish `S,M,B`. But an `L` that cannot be left is low, as in `T,M,L`.
    fn by_initials(words: [&str; 3], mut squares: [Option<Square>; 3]) -> Option<Self> {
        for (square, word) in squares.iter_mut().zip(words) {
            *square = square.or(exact::square(&[word]));
            if square.is_none() && word.len() == 1 {
                return None;
            }
        }
        let without_l =
            array::from_fn(|index| squares[index].filter(|_| words[index] != LOW_INITIAL));
        let mut axes = [squares, without_l].into_iter().map(Self::by_known_words);
        axes.find(|axis| axis.choices() > 0)
    }

    /// A known word gives the middle square of its line. An unknown one may be any line that is left.
    fn by_known_words(squares: [Option<Square>; 3]) -> Self {
        let allowed = |middle_of: fn(usize) -> Option<Square>| {
            let fits = |lines: &Lines| {
                let mut each_word = squares.iter().zip(lines.map(middle_of));
                each_word.all(|(&known, middle)| known.is_none() || known == middle)
            };
            ANY_LINES.into_iter().filter(fits).collect()
        };
        Self {
            as_rows: allowed(|row| Square::from_row_col(row, MIDDLE)),
            as_columns: allowed(|column| Square::from_row_col(MIDDLE, column)),
            is_count: false,
        }
    }

    fn choices(&self) -> usize {
        self.as_rows.len() + self.as_columns.len()
    }

    fn shows_order(&self) -> bool {
        self.is_count || self.choices() == 1
    }

    /// Whether its words tell rows from columns.
    fn is_directed(&self) -> bool {
        self.as_rows != self.as_columns
    }

    fn has_known_word(&self) -> bool {
        !self.is_count && self.as_rows.len() < ANY_LINES.len()
    }
}
