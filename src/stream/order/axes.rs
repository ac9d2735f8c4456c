//! Names with one word for the row and one for the column, as `row2_left` and `T_left` have.

use core::{array, cmp::Reverse};
use std::{vec, vec::Vec};

use super::followers::{Followers, Order, Scheme};
use super::{MIDDLE, MOST_OF_NINE, counting, directions, exact, name::Name};
use crate::Square;
use Directed::{Columns, Rows};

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

/// Three words that are directions or their initials.
#[derive(Clone, Copy)]
enum Directed {
    Rows(Lines),
    Columns(Lines),
}

/// One of the two words must be a direction or its initial, or nothing tells rows from columns.
/// The other may be a count that rises or falls, or any word.
pub(super) fn followers(own_words: &[Vec<&str>]) -> Option<Followers> {
    let pair = |words: &Vec<_>| <[&str; 2]>::try_from(&words[..]).ok();
    let pairs: Vec<_> = own_words.iter().filter_map(pair).collect();
    if pairs.len() < MOST_OF_NINE {
        return None;
    }
    let [first, second] =
        [0, 1].map(|part| commonest(pairs.iter().map(|pair| pair[part]).collect()));
    let parts = [first?, second?];
    let directed = parts.map(directed);
    let [of_row, of_column] = match directed {
        [Some(Rows(_)), Some(Columns(_)) | None] | [None, Some(Columns(_))] => [0, 1],
        [Some(Columns(_)), Some(Rows(_)) | None] | [None, Some(Rows(_))] => [1, 0],
        _ => return None,
    };
    let allowed = [0, 1].map(|part| match directed[part] {
        Some(Rows(lines) | Columns(lines)) => Some(vec![lines]),
        None => counted(parts[part]).map(|lines| vec![lines, lines.map(|line| 2 - line)]),
    });
    let scheme = if allowed.contains(&None) {
        Scheme::OneAxis
    } else {
        Scheme::TwoAxes
    };
    let allowed = allowed.map(|allowed| allowed.unwrap_or(ANY_LINES.into()));
    let key = |words| {
        let pair = pair(words)?;
        let index = |part: usize| parts[part].iter().position(|&word| word == pair[part]);
        Some(3 * index(of_row)? + index(of_column)?)
    };
    let mut orders = Vec::new();
    for &rows in &allowed[of_row] {
        for &columns in &allowed[of_column] {
            orders.push(order(rows, columns));
        }
    }
    Followers::new(scheme, own_words.iter().map(key).collect(), orders)
}

fn commonest(mut words: Vec<&str>) -> Option<[&str; 3]> {
    words.sort_unstable();
    let mut alike: Vec<_> = words.chunk_by(PartialEq::eq).collect();
    alike.sort_by_key(|alike| Reverse(alike.len()));
    Some(alike.first_chunk()?.map(|alike| alike[0]))
}

fn order(rows: Lines, columns: Lines) -> Order {
    let mut order = [None; 9];
    for key in 0..9 {
        order[3 * rows[key / 3] + columns[key % 3]] = Some(key);
    }
    order
}

fn directed(words: [&str; 3]) -> Option<Directed> {
    let pointed = directions::squares(&words.map(Name::new));
    // Between two directions, any word is the middle. An unknown initial may not be.
    let squares: [_; 3] = array::from_fn(|index| {
        let middle = (words[index].len() > 1).then_some(Square::Center);
        exact::square(&[words[index]]).or(pointed[index]).or(middle)
    });
    let lines = |square_of: fn(usize) -> Option<Square>| {
        ANY_LINES
            .into_iter()
            .find(|lines| lines.map(square_of) == squares)
    };
    let rows = lines(|row| Square::from_row_col(row, MIDDLE)).map(Rows);
    rows.or_else(|| lines(|column| Square::from_row_col(MIDDLE, column)).map(Columns))
}

fn counted(words: [&str; 3]) -> Option<Lines> {
    let ranks = counting::followers(&words.map(Name::new)).pop()?.keys;
    ANY_LINES.into_iter().find(|lines| ranks == lines.map(Some))
}
