//! Tells a title from mistyped cells, which would shift every answer if they were skipped.
//!
//! Each test of a title in `docs/formats.md` is a function.

use std::{collections::BTreeSet, vec::Vec};

use super::record::{Field, Record};
use crate::text::cells::{self, MARK, Signs};

/// Cyrillic, Greek and full-width letters that pass for X and O.
const LOOK_ALIKES: &str = "ХхОоΧχΟοＸｘＯｏ";

/// `header_width` is the number of fields in the header above, if there is one.
pub(super) fn is_title(record: &Record, header_width: Option<usize>) -> bool {
    names_columns(record)
        || (word_of_marks(record.text).is_none() && is_prose(record, header_width))
}

/// The offset of the word that alone keeps the line from being a title, as in `Player X:`. Lines
/// such as `X,empty,O` and `['X', None, None]` are more likely meant as cells.
pub(super) fn spoiling_word(record: &Record, header_width: Option<usize>) -> Option<usize> {
    let is_list = record.width() >= 3 && record.text.contains(['[', '(', '{', '\'']);
    let may_be_cells = is_list || record.fields.contains(&Field::Cell);
    word_of_marks(record.text).filter(|_| !may_be_cells && is_prose(record, header_width))
}

/// Whether a title has enough fields to name the nine columns.
pub(super) fn is_header(title: &Record) -> bool {
    title.width() - title.count(Field::Blank) >= 9
}

/// Nine or more fields are not blank, those all differ, and none is made only of cells. They may
/// follow one `X`, which is R's name for the column that numbers the records.
fn names_columns(record: &Record) -> bool {
    let is_name =
        |name: &str| name.contains(|symbol| !cells::is_known(symbol) && !is_like_cell(symbol));
    let mut seen = BTreeSet::new();
    let mut names = record.values().filter(|value| !value.is_empty()).peekable();
    names.next_if(|name| name.eq_ignore_ascii_case("X"));
    names.all(|name| is_name(name) && seen.insert(name)) && seen.len() >= 9
}

/// Of nine or more fields, fewer than eight are labels.
fn has_few_labels(record: &Record) -> bool {
    record.width() >= 9 && record.count(Field::Label) < 8
}

/// It is as wide as the header, and no field is one character, as a mistyped cell would be.
fn is_subheading(record: &Record, header_width: usize) -> bool {
    record.width() == header_width && record.values().all(|value| value.chars().count() != 1)
}

/// Eight consecutive fields are blank, where a grid may start.
fn has_near_empty_grid(record: &Record, under_header: bool) -> bool {
    let first = record
        .fields
        .windows(8)
        .position(|eight| eight == [Field::Blank; 8]);
    first.is_some_and(|index| index == 0 || under_header)
}

fn is_prose(record: &Record, header_width: Option<usize>) -> bool {
    let text = record.text;
    is_mostly_words(text)
        && !has_near_grid(text)
        && !repeats_words(text)
        && !is_arff(text)
        && !has_near_empty_grid(record, header_width.is_some())
        && header_width.is_none_or(|width| !has_few_labels(record) || is_subheading(record, width))
}

/// Most letters and digits are not cells. At least two of those differ, and one is a letter.
fn is_mostly_words(text: &str) -> bool {
    let letters = text.chars().filter(|symbol| symbol.is_alphanumeric());
    let (cells, others): (Vec<char>, Vec<char>) = letters.partition(|&symbol| is_like_cell(symbol));
    others.len() > cells.len()
        && others.iter().any(|&other| other != others[0])
        && others.iter().any(|other| other.is_alphabetic())
}

/// The offset of the first word that is made only of cells, with a mark among them.
fn word_of_marks(text: &str) -> Option<usize> {
    let mut offset = 0;
    for word in text.split(|symbol: char| !symbol.is_alphanumeric()) {
        let mut signs = word.chars().map(sign);
        if signs.clone().all(|sign| sign.is_some()) && signs.any(|sign| sign == Some(MARK)) {
            return Some(offset);
        }
        offset += word.chars().count() + 1;
    }
    None
}

/// Seven of nine consecutive characters are cells, leaving out the breaks between words.
fn has_near_grid(text: &str) -> bool {
    let symbols = text.chars().filter(|&symbol| !is_word_break(symbol));
    let are_cells: Vec<bool> = symbols.map(is_like_cell).collect();
    let cells_in = |nine: &[bool]| nine.iter().filter(|&&is_cell| is_cell).count();
    are_cells.windows(9).any(|nine| cells_in(nine) >= 7)
}

/// The words could stand for cells, as `None` or `1` do: all are the same, or nine consecutive
/// ones are drawn from three.
fn repeats_words(text: &str) -> bool {
    let words: Vec<&str> = text
        .split(is_word_break)
        .filter(|word| !word.is_empty())
        .collect();
    let kinds = |words: &[&str]| BTreeSet::from_iter(words).len();
    (words.len() > 1 && kinds(&words) == 1) || words.windows(9).any(|nine| kinds(nine) <= 3)
}

fn is_arff(text: &str) -> bool {
    text.starts_with('@')
}

fn sign(symbol: char) -> Option<Signs> {
    cells::meaning(symbol).map(|(_, sign)| sign)
}

fn is_like_cell(symbol: char) -> bool {
    sign(symbol).is_some() || LOOK_ALIKES.contains(symbol)
}

fn is_word_break(symbol: char) -> bool {
    symbol.is_whitespace() || r#",;|/"'[]"#.contains(symbol)
}
