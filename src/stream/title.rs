//! Tells a title from mistyped cells, which would shift every answer if they were skipped.

use std::{
    collections::{BTreeSet, VecDeque},
    format,
    vec::Vec,
};

use super::record::{self, Record};
use super::{MOST_OF_NINE, comment, order};
use crate::parse_error::{ParseError, StreamFault};
use crate::text::symbols::{self, SEPARATORS};
use crate::text::{line::Line, sign::Sign};

/// The digit, and the Cyrillic, Greek and full-width letters, that pass for X and O.
const LOOK_ALIKES: &str = "0ХхОоΧχΟοＸｘＯｏ";

pub(super) fn is_title(line: Record) -> bool {
    is_plain_title(line) || comment::is_comment(line.text)
}

/// Whether the line is a title by its words, and needs no `#` to make it one.
pub(super) fn is_plain_title(line: Record) -> bool {
    names_columns(line)
        || names_squares(line)
        || (word_of_marks(line.text).is_none() && is_prose(line))
}

/// Whether a title has enough fields to name the nine columns.
pub(super) fn is_header(title: Record) -> bool {
    title.count_filled() >= 9
}

/// Whether a line below the first cells names columns, and so may give them another order. A record
/// with a slip may have nine labels too, but then it has most of its cells.
pub(super) fn is_second_header(line: Record) -> bool {
    let has_names = is_header(line) || order::of_title(line).is_some();
    let is_text = || is_title(line) && line.count_cells() < MOST_OF_NINE;
    names_squares(line) || (has_names && is_text())
}

/// Whether the line names each square once. A record may too, if it lists a game's nine moves, but
/// then it has nine marks as well.
pub(super) fn names_squares(line: Record) -> bool {
    let marks = line
        .values()
        .filter(|value| record::sign(value).is_some_and(Sign::is_mark));
    marks.count() < 9 && order::exact_columns(line.values()).is_some()
}

/// Among records, no field of a title is a number or one character, as an id or a typo would be.
pub(super) fn is_title_in_table(line: Record) -> bool {
    let is_of_record = |value: &str| value.chars().count() == 1 || value.parse::<u64>().is_ok();
    is_plain_title(line) && (is_header(line) || !line.values().any(is_of_record))
}

/// The error for a word that alone keeps the line from being a title, as in `Player X:`. A line
/// such as `['X', None, None]` is more likely meant as cells.
pub(super) fn spoiling_word(line: Record) -> Option<ParseError> {
    let is_array = line.width() >= 3 && line.text.contains(['[', '(', '{', '\'']);
    let word = word_of_marks(line.text)?;
    if is_array || !is_prose(line) {
        return None;
    }
    Some(StreamFault::MarkInTitle.at(line.place_of(word)))
}

/// Prose that names a mark, as `Turn of player O` does. With three cells or three fields it may
/// be a row and a remark instead, as `OO. second row` is.
pub(super) fn is_caption(line: Record) -> bool {
    let words = line
        .text
        .split(|symbol: char| !symbol.is_alphanumeric() && !is_like_cell(symbol));
    let of_cells = words.filter(|word| word.chars().all(is_like_cell));
    word_of_marks(line.text).is_some()
        && of_cells.flat_map(str::chars).count() < 3
        && line.values().skip(2).all(str::is_empty)
        && is_prose(line)
}

/// The error for nine fields in a row that repeat one word, as pandas writes above a pivot's names.
pub(super) fn upper_header(line: Record) -> Option<ParseError> {
    let (mut first, mut times) = ("", 0);
    for value in line.values() {
        if value != first {
            (first, times) = (value, 0);
        }
        times += 1;
        if times == 9 && record::is_word(first) {
            return Some(StreamFault::RepeatedWord.at(line.place_of(first)));
        }
    }
    None
}

/// Nine or more names that all differ. They may follow one `X`, which is R's name for the column
/// that numbers the records.
fn names_columns(line: Record) -> bool {
    let mut seen = BTreeSet::new();
    let mut names = line.values().filter(|value| !value.is_empty()).peekable();
    names.next_if(|name| name.eq_ignore_ascii_case("X"));
    names.all(|name| is_name(name) && seen.insert(name)) && seen.len() >= 9
}

/// A name is not made only of cells, and holds no grid, as `['X........'` does.
fn is_name(field: &str) -> bool {
    let is_in_name = |symbol| symbol == '0' || !(symbols::is_known(symbol) || is_like_cell(symbol));
    let mut stretches = field.split(|symbol| Sign::of(symbol).is_none() && !is_word_break(symbol));
    field.contains(is_in_name) && stretches.all(|stretch| symbols::count_signs(stretch) < 9)
}

/// Words that no slip could have made of cells. A line of ARFF is left for the error that names it.
fn is_prose(line: Record) -> bool {
    let is_arff = line.text.starts_with('@');
    is_mostly_words(line.text)
        && !has_cell_fields(line)
        && !has_near_grid(line.text)
        && !repeats_words(line.text)
        && !is_word_among_cells(line)
        && !is_arff
}

/// Most letters and digits are not cells. At least two of those differ, and one is a letter.
fn is_mostly_words(text: &str) -> bool {
    let letters = || without_numbers(text).filter(|symbol| symbol.is_alphanumeric());
    let others = || letters().filter(|&symbol| !is_like_cell(symbol));
    let first = others().next();
    2 * others().count() > letters().count()
        && others().any(|other| Some(other) != first)
        && others().any(char::is_alphabetic)
}

/// The first word that is made only of cells, with a mark among them.
fn word_of_marks(text: &str) -> Option<&str> {
    let is_mark = |symbol| Sign::of(symbol).is_some_and(Sign::is_mark);
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.find(|word| word.chars().all(is_like_cell) && word.contains(is_mark))
}

/// A field is a cell, or the first eight are blank. A header may have one, for a column named `b`.
fn has_cell_fields(line: Record) -> bool {
    let filled = line.values().filter(|value| !value.is_empty());
    let cells = filled.filter_map(record::sign).count();
    let leading_blanks = line.values().take_while(|value| value.is_empty()).count();
    cells > usize::from(is_header(line)) || leading_blanks >= 8
}

/// Seven of nine consecutive characters are cells, leaving out the breaks between words.
fn has_near_grid(text: &str) -> bool {
    let symbols = without_numbers(text).filter(|&symbol| !is_word_break(symbol));
    let are_cells: Vec<bool> = symbols.map(is_like_cell).collect();
    let cells_in = |nine: &[bool]| nine.iter().filter(|&&is_cell| is_cell).count();
    are_cells
        .windows(9)
        .any(|nine| cells_in(nine) >= MOST_OF_NINE)
}

/// The words could stand for cells, as `None` or `1` do.
fn repeats_words(text: &str) -> bool {
    let words = text.split(is_word_break).filter(|word| !word.is_empty());
    are_all_the_same(words.clone()) || have_nine_drawn_from_three(words)
}

fn are_all_the_same<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    match (words.next(), words.next()) {
        (Some(first), Some(second)) => first == second && words.all(|word| word == first),
        _ => false,
    }
}

fn have_nine_drawn_from_three<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut latest = VecDeque::new();
    for word in words {
        latest.push_front(word);
        latest.truncate(9);
        if latest.len() == 9 && BTreeSet::from_iter(&latest).len() <= 3 {
            return true;
        }
    }
    false
}

/// With a mark for its one word, the line is a row or a grid: `,cross,`. In a grid the word may
/// have taken in its neighbors: `----xcross---`. But `Sample,,` is how a spreadsheet saves a title.
fn is_word_among_cells(line: Record) -> bool {
    let (before, word, after) = split_at_stray_word(line.text);
    if is_alone(word, line) {
        return false;
    }
    let reads_with = |marks: usize| {
        let text = format!("{before}{}{after}", "X".repeat(marks));
        let mended = Line::read(&text, 0);
        !mended.is_faulty() && (marks == 1 || mended.has_grids())
    };
    let neighbors = word.matches(is_like_cell).count().min(7);
    (1..=1 + neighbors).any(reads_with)
}

/// The word that holds the first stray, between the text before it and after it.
fn split_at_stray_word(text: &str) -> (&str, &str, &str) {
    let stray = text.find(|symbol| !symbols::is_known(symbol));
    let (before, after) = text.split_at(stray.unwrap_or(0));
    let before = before.trim_end_matches(char::is_alphanumeric);
    let after = after.trim_start_matches(char::is_alphanumeric);
    (before, &text[before.len()..text.len() - after.len()], after)
}

/// Whether the line has nothing else, or only blank fields after it.
fn is_alone(word: &str, line: Record) -> bool {
    let mut values = line.values();
    line.text.trim() == word || (values.next() == Some(word) && values.all(str::is_empty))
}

/// The text with 1 for each 0 in a number such as 2000, which nobody means for an O.
fn without_numbers(text: &str) -> impl Iterator<Item = char> {
    text.chars().scan(' ', |last, symbol| {
        let is_in_number = symbol == '0' && matches!(last, '1'..='9');
        *last = if is_in_number { '1' } else { symbol };
        Some(*last)
    })
}

fn is_like_cell(symbol: char) -> bool {
    Sign::of(symbol).is_some() || LOOK_ALIKES.contains(symbol)
}

fn is_word_break(symbol: char) -> bool {
    symbol.is_whitespace()
        || SEPARATORS.contains(&symbol)
        || matches!(symbol, '"' | '\'' | '[' | ']')
}
