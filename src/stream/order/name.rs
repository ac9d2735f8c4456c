//! Takes the name of a column apart, into its words, its letters and its numbers.

use core::iter;
use std::{string::String, vec::Vec};

use super::needed;

/// More than any name has, so a field of mebibytes takes no more memory than it must.
const MAX_CHARS: usize = 1024;

pub(super) struct Name<'a> {
    pub text: &'a str,
    /// Its [`words`] in lower case, with a space on either side of each.
    pub spaced: String,
    /// In lower case, and in any script.
    pub letters: Vec<char>,
    /// With any `-` as a minus, though it may only set a number apart, as in `cell-1`.
    pub numbers: Vec<i64>,
}

impl<'a> Name<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text
            .char_indices()
            .nth(MAX_CHARS)
            .map_or(text, |(end, _)| &text[..end]);
        let (mut spaced, mut letters) = (String::with_capacity(text.len() + 4), Vec::new());
        for word in words(text) {
            spaced.push(' ');
            for lower in word.chars().flat_map(char::to_lowercase) {
                spaced.push(lower);
                if !lower.is_ascii_digit() {
                    letters.push(lower);
                }
            }
        }
        spaced.push(' ');
        Self {
            text,
            spaced,
            letters,
            numbers: numbers(text),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.spaced.split_ascii_whitespace()
    }

    /// Whether it has only numbers, or is an ordinal such as `1st` or `2:a`.
    pub fn is_numeral(&self) -> bool {
        let is_ordinal = || {
            self.numbers.len() == 1
                && self.words().next().is_some_and(is_number)
                && !self.text.contains(' ')
        };
        (self.letters.is_empty() && !self.numbers.is_empty()) || is_ordinal()
    }
}

/// A number is a word of its own, and a capital after a small letter starts one.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let start = &text[text.find(char::is_alphanumeric)?..];
        let mut pairs = start.chars().zip(start.char_indices().skip(1));
        let next = pairs.find(|&(last, (_, symbol))| ends_word(last, symbol));
        let (word, rest) = start.split_at(next.map_or(start.len(), |(_, (end, _))| end));
        text = rest;
        Some(word)
    })
}

fn ends_word(last: char, symbol: char) -> bool {
    !symbol.is_alphanumeric()
        || last.is_ascii_digit() != symbol.is_ascii_digit()
        || (last.is_lowercase() && symbol.is_uppercase())
}

fn numbers(mut text: &str) -> Vec<i64> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let mut numbers = Vec::new();
    while let Some(digits) = text.find(is_digit) {
        let start = digits - usize::from(text[..digits].ends_with('-'));
        let rest = text[digits..].trim_start_matches(is_digit);
        numbers.extend(text[start..text.len() - rest.len()].parse::<i64>());
        text = rest;
    }
    numbers
}

pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// The words of each name, less those that most names have beside another, as `cell` in `cell_left`.
pub(super) fn own_words<'a>(names: &'a [Name]) -> Vec<Vec<&'a str>> {
    let mut lists: Vec<Vec<&str>> = names.iter().map(|name| name.words().collect()).collect();
    let mut uses: Vec<(&str, usize)> = Vec::new();
    for (index, list) in lists.iter().enumerate().filter(|(_, list)| list.len() > 1) {
        uses.extend(list.iter().map(|&word| (word, index)));
    }
    uses.sort_unstable();
    uses.dedup();
    let of_each_word = uses.chunk_by(|a, b| a.0 == b.0);
    for shared in of_each_word.filter(|uses| uses.len() >= needed(names.len())) {
        for &(word, index) in shared {
            lists[index].retain(|&other| other != word);
        }
    }
    lists
}

/// The first name without the words before it, as `# columns: c0` has above `c1`. `None` if it has
/// no more parts than some other name.
pub(super) fn without_lead<'a>(names: &[&'a str]) -> Option<&'a str> {
    let may_end_lead = |symbol: char| symbol.is_whitespace() || ":=([{".contains(symbol);
    let parts = |name: &'a str| name.rsplit(may_end_lead).filter(|part| !part.is_empty());
    let (&first, others) = names.split_first()?;
    let others = others.iter().take(needed(names.len()) - 1);
    let most = others.map(|&name| parts(name).count()).max()?;
    let last_of_lead = parts(first).nth(most)?;
    let end = last_of_lead.as_ptr().addr() - first.as_ptr().addr() + last_of_lead.len();
    Some(first[end..].trim_start_matches(may_end_lead))
}
