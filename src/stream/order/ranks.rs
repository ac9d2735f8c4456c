//! Ranks names that count, so that `cell_2` comes before `cell_10`.

use core::mem;
use std::{vec, vec::Vec};

use super::name::Name;

/// What a name counts with: any letters, and then its numbers.
pub(super) type Counter = Vec<i64>;

pub(super) struct Ranks {
    /// `None` for a name outside the group.
    pub of_names: Vec<Option<usize>>,
    /// The counter of each rank. There are at most nine.
    pub counters: Vec<Counter>,
}

impl Ranks {
    pub fn new(names: &[Name], group: &[usize], do_letters_count: bool) -> Self {
        let with = |number: fn(i64) -> i64| {
            let mut counters = vec![None; names.len()];
            for &index in group {
                counters[index] = Some(counter(&names[index], do_letters_count, number));
            }
            Self::of(counters)
        };
        // A `-` is a minus only if that tells more names apart.
        let mut ranks = with(i64::saturating_abs);
        if ranks.counters.len() < group.len() {
            let signed = with(|number| number);
            if signed.counters.len() > ranks.counters.len() {
                ranks = signed;
            }
        }
        if ranks.counters.len() > 9 {
            ranks.closest_nine()
        } else {
            ranks
        }
    }

    fn of(of_names: Vec<Option<Counter>>) -> Self {
        let mut counters: Vec<Counter> = of_names.iter().flatten().cloned().collect();
        counters.sort_unstable();
        counters.dedup();
        let rank = |counter: Option<Counter>| counters.binary_search(&counter?).ok();
        let of_names = of_names.into_iter().map(rank).collect();
        Self { of_names, counters }
    }

    /// Of more than nine, as in `V1` to `V11`, the grid's are the nine in a row that are least apart.
    fn closest_nine(self) -> Self {
        let mut is_new = vec![true; self.counters.len()];
        let mut ranks: Vec<usize> = self.of_names.iter().flatten().copied().collect();
        ranks.retain(|&rank| mem::take(&mut is_new[rank]));
        let spread = |nine: &&[usize]| Some(nine.iter().max()? - nine.iter().min()?);
        let nine = ranks.windows(9).min_by_key(spread).unwrap_or_default();
        let kept = |rank: usize| nine.contains(&rank).then(|| self.counters[rank].clone());
        Self::of(self.of_names.iter().map(|&rank| kept(rank?)).collect())
    }
}

/// A name with nothing to count is number 0, as `cell` is before `cell.1`.
fn counter(name: &Name, do_letters_count: bool, number: fn(i64) -> i64) -> Counter {
    let letters = name.letters.iter().filter(|_| do_letters_count);
    let mut counter: Counter = letters.map(|&letter| u32::from(letter).into()).collect();
    counter.extend(name.numbers.iter().copied().map(number));
    if counter.is_empty() {
        counter.push(0);
    }
    counter
}
