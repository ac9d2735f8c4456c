//! Tells a comment, such as `# X moves first`, from cells that have `#` for empty.

use super::record::{self, Record};
use crate::text::{line::Line, shape::Shape, sign::Sign};

pub(super) fn is_comment(text: &str) -> bool {
    let text = record::unquoted(text);
    // A quote is still there if it hides a delimiter.
    has_comment_start(text.trim_start_matches('"')) && !could_be_cells(&text.replace('#', "."))
}

/// Among records, quotes protect a label such as `"# 1"`.
pub(super) fn is_comment_in_table(text: &str) -> bool {
    has_comment_start(text) && is_comment(text)
}

/// Whether the line may have been commented out, even if a spreadsheet has quoted it since.
pub(super) fn starts_with_hash(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with('#')
}

/// One or more `#`, and then a space or the end.
#[inline]
pub(super) fn has_comment_start(text: &str) -> bool {
    let Some(rest) = text.trim_start_matches(' ').strip_prefix('#') else {
        return false;
    };
    let next = rest.chars().find(|&symbol| symbol != '#');
    next.is_none_or(|symbol| symbol == ' ')
}

/// Several grids without a mark are a banner.
fn could_be_cells(dotted: &str) -> bool {
    let line = Line::read(dotted, 0);
    match line.shape {
        Shape::Row | Shape::Grids(1) => true,
        Shape::Grids(_) => line.signs.has_mark(),
        _ => could_be_record(Record::split(dotted, 0)),
    }
}

/// The first field may be a cell, or a label such as `# 7`. But `# x` starts a record that is
/// commented out, and a spreadsheet saves any comment with blank fields after it.
fn could_be_record(line: Record) -> bool {
    let is_filled_cell = |value| record::sign(value).is_some_and(|sign| sign != Sign::Blank);
    let first = line.values().next().unwrap_or_default();
    let is_commented_out = first.strip_prefix(". ").is_some_and(is_filled_cell);
    line.count_cells() >= 9 && line.values().any(is_filled_cell) && !is_commented_out
}
