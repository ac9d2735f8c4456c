//! Knows a grid with labels on its rows or columns, so that its error can say so.

use super::record::Record;
use crate::parse_error::{ParseError, StreamFault};
use crate::text::line::Line;
use crate::text::symbols::{self, DELIMITERS};

/// The error for a line such as `1 . X .` or `,A,B,C`, which does not read as cells.
pub(super) fn error(line: &Line) -> Option<ParseError> {
    let words = line.text.split(symbols::is_separator_or_padding);
    let words = words.filter(|word| !word.is_empty());
    let is_lettered = words.map(str::to_ascii_lowercase).eq(["a", "b", "c"]);
    let is_labelled = is_lettered || numbers_columns(line.text) || is_numbered_row(line.text);
    is_labelled.then(|| StreamFault::RowLabels.at(line.start()))
}

/// Whether it is `,0,1,2` or `,1,2,3`. Without the blank corner, the digits may be cells.
pub(super) fn numbers_columns(text: &str) -> bool {
    let fields = Record::split(text, 0).values();
    [["", "0", "1", "2"], ["", "1", "2", "3"]]
        .into_iter()
        .any(|labels| fields.clone().eq(labels))
}

/// Whether it is a row after its number, which may end in `.`, `:` or `)`.
fn is_numbered_row(text: &str) -> bool {
    let from_digit = text.trim_start_matches(['|', ' ', '\t']);
    let Some(rest) = from_digit.strip_prefix(['0', '1', '2', '3']) else {
        return false;
    };
    let after_space = rest
        .strip_prefix(". ")
        .or(rest.strip_prefix([':', ')', ' ']));
    let after_delimiter = rest.trim_start_matches(' ').strip_prefix(DELIMITERS);
    let framed = Some(rest).filter(|rest| rest.starts_with('|'));
    let mut rows = [after_space, after_delimiter, framed].into_iter().flatten();
    rows.any(is_row) && !has_digit_for_cell(text, from_digit)
}

/// In `1 | X | O` the digit is a cell. But `1   | X | O` and `1,X,O,` have a blank one besides.
fn has_digit_for_cell(text: &str, from_digit: &str) -> bool {
    let mut widths = from_digit.split('|').map(str::len);
    let (first, second) = (widths.next(), widths.next());
    let has_room = second.is_some() && first > second.max(Some(2));
    let ends_in_blank = text.trim_end_matches(' ').ends_with([',', ';', '\t']);
    !has_room && !ends_in_blank && is_row(&text.replacen(&from_digit[..1], "X", 1))
}

fn is_row(text: &str) -> bool {
    Line::read(text, 0).is_row()
}
