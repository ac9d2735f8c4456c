//! Finds the names in a line that may be prose.

use core::iter;
use std::vec::Vec;

use super::name::Name;
use crate::text::symbols::SEPARATORS;

/// No number of a grid is further from the middle one, not even `33` from `21`.
const MAX_DISTANCE: u64 = 12;

/// Splits into names at white space and at separators, but keeps a pair such as `(0, 1)` whole.
pub(super) fn split(mut text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_list = false;
    iter::from_fn(move || {
        let start = text.trim_start_matches(splits_prose);
        let second = next_number(start);
        let is_pair = !is_in_list && second.is_some_and(|second| next_number(second).is_none());
        is_in_list = second.is_some() && !is_pair;
        text = split_first(second.filter(|_| is_pair).unwrap_or(start)).1;
        Some(&start[..start.len() - text.len()]).filter(|name| !name.is_empty())
    })
}

/// The text from its second name on, if a comma between two digits sets that apart.
fn next_number(text: &str) -> Option<&str> {
    let (first, rest) = split_first(text);
    let next = rest.strip_prefix(',')?.trim_start_matches([' ', '-']);
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    (first.ends_with(is_digit) && next.starts_with(is_digit)).then_some(next)
}

fn split_first(text: &str) -> (&str, &str) {
    text.split_at(text.find(splits_prose).unwrap_or(text.len()))
}

fn splits_prose(symbol: char) -> bool {
    symbol.is_whitespace() || SEPARATORS.contains(&symbol)
}

/// A number is only a figure in prose if it has no other beside it, or is far from the others. So
/// is that of a heading such as `Round 12:`, and a date or a fraction that cannot be coordinates.
pub(super) fn remove_figures(names: &mut Vec<Name>) {
    let numeral = |name: &Name| {
        let is_figure = name.text.ends_with(':')
            || (name.numbers.len() > 1
                && name.numbers.iter().any(|number| number.unsigned_abs() > 3));
        (name.is_numeral() && !is_figure).then(|| name.numbers[0])
    };
    let numerals: Vec<Option<i64>> = names.iter().map(numeral).collect();
    let mut sorted: Vec<i64> = numerals.iter().flatten().copied().collect();
    sorted.sort_unstable();
    let mut are_listed = numerals.iter().enumerate().map(|(index, number)| {
        let around = numerals
            .iter()
            .take(index + 2)
            .skip(index.saturating_sub(1));
        let is_near = |number: i64| number.abs_diff(sorted[sorted.len() / 2]) <= MAX_DISTANCE;
        number.is_some_and(is_near) && around.flatten().count() > 1
    });
    names.retain(|name| are_listed.next() == Some(true) || !name.is_numeral());
}
