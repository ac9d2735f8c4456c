//! The count of grids that may open a stream.

use std::string::String;

use crate::{
    parse_error::{ParseError, StreamFault},
    text::{
        cells::{self, PADDING},
        line::Line,
    },
};

/// The count that the line starts with, if any, and the line with spaces in its place.
pub(super) fn split(line: &Line) -> Result<Option<(u64, String)>, ParseError> {
    let text = line.text.trim_start_matches(PADDING);
    // This drops a tab after the count, which would otherwise make a blank first cell.
    let (word, rest) = text.split_once(PADDING).unwrap_or((text, ""));
    let rest = if cells::is_blank(rest) { "" } else { rest };
    let is_count = match word.as_bytes() {
        // `000000000` is somebody's empty board, and must not pass for a count of none.
        [] | [b'0', _, ..] => false,
        [digit] => digit.is_ascii_digit() && (rest.is_empty() || !is_numbered_cell(line, word)),
        digits => digits.iter().all(u8::is_ascii_digit),
    };
    if !is_count || continues_record(rest) {
        return Ok(None);
    }
    let count = word
        .parse()
        .or(Err(StreamFault::HugeCount.at(line.start())))?;
    Ok(Some((
        count,
        " ".repeat(line.text.len() - rest.len()) + rest,
    )))
}

/// Whether the digit stands where a cell would, as in `0 | O | X`.
fn is_numbered_cell(line: &Line, digit: &str) -> bool {
    let text = line.text.replacen(digit, "X", 1);
    let line = Line::read(&text, line.number);
    line.fault.is_none() && !line.layout.trimmed
}

/// Whether the text after a number is the rest of a record, as in `1 , x , NA`, and not cells.
/// A quoted record number looks so too, once spaces have taken the place of its quotes.
fn continues_record(rest: &str) -> bool {
    rest.trim_start_matches(PADDING).starts_with([',', ';']) && Line::read(rest, 0).fault.is_some()
}
