//! Clues that a run is out of order, where no scheme shows that it is in order.

use std::{collections::BTreeMap, string::String, vec::Vec};

use super::name::{self, Name};
use super::{directions, exact, is_corner, is_row_or_column};
use crate::{Square, SquareSet};

/// Dutch is alphabetical in order, and so are its initials. Any others have been sorted.
const DUTCH_INITIALS: [&str; 9] = ["bl", "bm", "br", "ml", "mm", "mr", "ol", "om", "or"];

/// The places whose names have a direction or a corner's initials that belong elsewhere. No other
/// column is likely to have those by chance.
pub(super) fn misdirected(names: &[Name]) -> impl Iterator<Item = Square> {
    let bearings = directions::bearings(names);
    Square::ALL.into_iter().filter(move |&place| {
        let is_other_corner = |square| square != place && is_corner(square);
        !bearings[place.index()].allows(place)
            || exact::square(&[names[place.index()].text]).is_some_and(is_other_corner)
    })
}

/// The first place whose name shows that the words are sorted, or that three with a word in common
/// are no row or column.
pub(super) fn sorted_or_shuffled(names: &[Name]) -> Option<Square> {
    let own_words = name::own_words(names);
    let joined: Vec<String> = own_words.iter().map(|words| words.concat()).collect();
    // Names as short as `UL` are initials, each of which stands for a word.
    let are_initials = joined.iter().all(|name| name.chars().count() <= 2);
    let sharers = if are_initials {
        sharers(joined.iter().map(|name| name.split_inclusive(|_| true)))
    } else {
        sharers(own_words)
    };
    let is_like_dutch = if are_initials {
        joined == DUTCH_INITIALS
    } else {
        sharers.iter().copied().any(is_middle_cross)
    };
    if are_alphabetical(names) && !is_like_dutch {
        return Some(Square::TopLeft);
    }
    let is_scattered = |places: &SquareSet| places.len() == 3 && !is_row_or_column(*places);
    sharers.into_iter().filter(is_scattered).flatten().min()
}

/// Tools sort by the characters as they are, or by the letters in either case.
fn are_alphabetical(names: &[Name]) -> bool {
    let as_written = |name: &Name| {
        name.text
            .replace(|symbol: char| symbol.is_ascii_digit(), "")
    };
    let is_sorted =
        names.is_sorted_by_key(|name| &name.letters) || names.is_sorted_by_key(as_written);
    is_sorted && names[0].letters != names[8].letters
}

/// For each word, the places of the names that have it.
fn sharers<'a>(
    lists: impl IntoIterator<Item = impl IntoIterator<Item = &'a str>>,
) -> Vec<SquareSet> {
    let mut sharers: BTreeMap<&str, SquareSet> = BTreeMap::new();
    for (place, words) in Square::ALL.into_iter().zip(lists) {
        for word in words {
            sharers.entry(word).or_default().extend([place]);
        }
    }
    // Three numbers count the rows or the columns. More count something else, such as the corners.
    if sharers.keys().filter(|word| name::is_number(word)).count() > 3 {
        sharers.retain(|word, _| !name::is_number(word));
    }
    sharers.into_values().collect()
}

fn is_middle_cross(places: SquareSet) -> bool {
    let is_in_cross = |&square: &Square| !is_corner(square);
    places == Square::ALL.into_iter().filter(is_in_cross).collect()
}
