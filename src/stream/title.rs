//! Tells a title from a mistyped row or grid, which would shift every answer if it were skipped.
//!
//! Each rule in `docs/formats.md` is a function.

use std::{collections::BTreeSet, vec::Vec};

use super::fields::{Field, Row};
use crate::text::cells::{self, MARK, Signs};

/// Cyrillic, Greek and full-width letters that pass for X and O.
const LOOK_ALIKES: &str = "ХхОоΧχΟοＸｘＯｏ";

/// `header_width` is the number of fields in the header above, if there is one.
pub(super) fn is_title(row: &Row, header_width: Option<usize>) -> bool {
    let may_be_row = has_near_empty_grid(row, header_width.is_some())
        || header_width.is_some_and(|width| has_few_labels(row) && !is_sparse_header(row, width));
    names_columns(row) || (is_prose(row.text) && !may_be_row)
}

/// Whether a title has enough fields to name the nine columns.
pub(super) fn is_header(title: &Row) -> bool {
    title.width() - title.count(Field::Blank) >= 9
}

/// Nine or more fields are not blank, those all differ, and none is made only of cells. They may
/// follow one `X`, which is R's name for a column of row numbers.
fn names_columns(row: &Row) -> bool {
    let is_name =
        |name: &str| name.contains(|symbol| !cells::is_known(symbol) && !is_like_cell(symbol));
    let mut seen = BTreeSet::new();
    let mut names = row.values().filter(|value| !value.is_empty()).peekable();
    names.next_if(|name| name.eq_ignore_ascii_case("X"));
    names.all(|name| is_name(name) && seen.insert(name)) && seen.len() >= 9
}

/// Of nine or more fields, fewer than eight are labels.
fn has_few_labels(row: &Row) -> bool {
    row.width() >= 9 && row.count(Field::Label) < 8
}

/// It is as wide as the header, and no field is one character, as a mistyped cell would be.
fn is_sparse_header(row: &Row, header_width: usize) -> bool {
    row.width() == header_width && row.values().all(|value| value.chars().count() != 1)
}

/// Eight fields in a row are blank, where a grid may start.
fn has_near_empty_grid(row: &Row, under_header: bool) -> bool {
    let first = row
        .fields
        .windows(8)
        .position(|eight| eight == [Field::Blank; 8]);
    first.is_some_and(|index| index == 0 || under_header)
}

fn is_prose(text: &str) -> bool {
    is_mostly_words(text)
        && !has_word_of_marks(text)
        && !has_near_grid(text)
        && !repeats_words(text)
        && !is_arff(text)
}

/// Most letters and digits are not cells. At least two of those differ, and one is a letter.
fn is_mostly_words(text: &str) -> bool {
    let letters = text.chars().filter(|symbol| symbol.is_alphanumeric());
    let (cells, others): (Vec<char>, Vec<char>) = letters.partition(|&symbol| is_like_cell(symbol));
    others.len() > cells.len()
        && others.iter().any(|&other| other != others[0])
        && others.iter().any(|other| other.is_alphabetic())
}

/// A word is made only of cells, with a mark among them.
fn has_word_of_marks(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.any(|word| {
        let mut signs = word.chars().map(sign);
        signs.clone().all(|sign| sign.is_some()) && signs.any(|sign| sign == Some(MARK))
    })
}

/// Seven of nine characters in a row are cells, leaving out the gaps.
fn has_near_grid(text: &str) -> bool {
    let symbols = text.chars().filter(|&symbol| !is_gap(symbol));
    let are_cells: Vec<bool> = symbols.map(is_like_cell).collect();
    let cells_in = |nine: &[bool]| nine.iter().filter(|&&is_cell| is_cell).count();
    are_cells.windows(9).any(|nine| cells_in(nine) >= 7)
}

/// The words could stand for cells, as `None` or `1` do: all are the same, or nine in a row are
/// drawn from three.
fn repeats_words(text: &str) -> bool {
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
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

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || r#",;|/"'[]"#.contains(symbol)
}
