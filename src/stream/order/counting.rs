//! Finds names that count: by numbers beside the same letters, or by letters that run on.

use std::{vec, vec::Vec};

use super::{count_distinct, followers::Followers, name::Name, natural, needed};

/// The indexes of some names.
type Group = Vec<usize>;

/// How far apart two letters that run on may be. Two between them may be left out, or lost.
const MAX_STEP: u32 = 3;

/// The followers of each count among the names.
pub(super) fn followers<'a>(names: &'a [Name]) -> Vec<Followers> {
    let stem = |name: &'a Name| (!name.is_numeral()).then_some(&name.letters);
    let (mut counts, mut others) = (Vec::new(), Group::new());
    for group in grouped(names, (0..names.len()).collect(), stem, PartialEq::eq) {
        match by_numbers(names, &group) {
            Some(count) => counts.push(count),
            None => others.extend(group),
        }
    }
    let shape = |name: &Name| (name.letters.len(), name.numbers.len());
    for alike in grouped(names, others, shape, PartialEq::eq) {
        let groups = running_on(names, alike).into_iter();
        let groups = groups.filter(|group| is_no_prose(names, group));
        counts.extend(groups.filter_map(|group| natural::followers(names, &group, true)));
    }
    counts
}

/// The count of these names' numbers, whatever their letters.
pub(super) fn by_numbers(names: &[Name], group: &[usize]) -> Option<Followers> {
    natural::followers(names, group, false)
}

/// Sorts the group by a key, and splits it between keys that do not go together.
fn grouped<'a, K: Ord>(
    names: &'a [Name],
    group: Group,
    key: impl Fn(&'a Name) -> K,
    go_together: impl Fn(&K, &K) -> bool,
) -> Vec<Group> {
    let mut keyed: Vec<_> = group
        .into_iter()
        .map(|index| (key(&names[index]), index))
        .collect();
    keyed.sort_unstable();
    let parts = keyed.chunk_by(|a, b| go_together(&a.0, &b.0));
    parts
        .map(|part| part.iter().map(|&(_, index)| index).collect())
        .collect()
}

/// The parts of a group of one shape in which each letter is the same, or else runs on.
fn running_on(names: &[Name], alike: Group) -> Vec<Group> {
    let is_enough = |group: &Group| group.len() >= needed(names.len());
    let letters = names[alike[0]].letters.len();
    let mut groups = vec![alike];
    groups.retain(is_enough);
    for at in 0..letters {
        let split = |group: &Group| {
            let letter = |name: &Name| u32::from(name.letters[at]);
            let within = |step| grouped(names, group.clone(), letter, |a, b| b - a <= step);
            let same = within(0);
            if same.iter().any(is_enough) {
                same
            } else {
                within(MAX_STEP)
            }
        };
        groups = groups.iter().flat_map(split).filter(is_enough).collect();
    }
    groups
}

/// Short words may run on by chance. But names that count have nearly every combination of their
/// letters, or are all nine of a line.
fn is_no_prose(names: &[Name], group: &[usize]) -> bool {
    let group_names = || group.iter().map(|&index| &names[index]);
    let choices = |at: usize| count_distinct(group_names().map(|name| name.letters[at]));
    let letters = names[group[0]].letters.len();
    let combinations = (0..letters).map(choices).fold(1, usize::saturating_mul);
    let distinct = count_distinct(group_names().map(|name| &name.spaced));
    combinations <= distinct + 2 || [group.len(), names.len()] == [9, 9]
}
