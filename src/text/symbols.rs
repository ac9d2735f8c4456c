//! The characters around cells: padding, separators, strokes, line ends, and strays.

use core::{iter, ops::Range};

use super::sign::Sign;
use crate::parse_error::{BoardFault, ParseError, Place};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
pub(crate) const PADDING: [char; 2] = [' ', '\t'];
/// What may split a line into fields. The tab is first, since beside any other it is padding.
pub(crate) const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
/// The separators other than white space. A tab acts as one on a line with no other delimiter.
pub(crate) const SEPARATORS: [char; 4] = {
    let [_tab, bar, semicolon, comma] = DELIMITERS;
    [bar, semicolon, comma, '/']
};
/// What rules are drawn with, beside bars.
pub(crate) const STROKES: [char; 5] = ['-', '_', '=', '+', ':'];

/// Splits at LF, CRLF or CR. Splitting each of `str::lines` again would take far more wasm.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let line = text.split_terminator(['\r', '\n']).next()?;
        let rest = &text[line.len()..];
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line)
    })
}

/// The part of the text between its leading and trailing padding.
pub(crate) fn unpadded(text: &str) -> Range<usize> {
    let is_text = |byte: u8| !PADDING.contains(&byte.into());
    let start = text.bytes().position(is_text).unwrap_or(0);
    let end = text.bytes().rposition(is_text).map_or(0, |last| last + 1);
    start..end
}

pub(crate) fn is_blank(text: &str) -> bool {
    unpadded(text).is_empty()
}

pub(crate) fn has_two_spaces(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair == b"  ")
}

/// Whether it is a delimiter that cannot be padding, as a tab can.
pub(crate) fn is_visible_delimiter(symbol: char) -> bool {
    symbol != '\t' && DELIMITERS.contains(&symbol)
}

/// Whether the character has a place in some form of a board.
pub(crate) fn is_known(symbol: char) -> bool {
    Sign::of(symbol).is_some() || is_separator_or_padding(symbol) || STROKES.contains(&symbol)
}

/// How many cells the text has, leaving out blank fields.
pub(crate) fn count_signs(text: &str) -> usize {
    text.chars().filter_map(Sign::of).count()
}

/// The error for the first stray in a text that starts at `start`.
pub(crate) fn stray(text: &str, start: Place) -> Option<ParseError> {
    let is_stray = |&(at, symbol): &_| !is_known(symbol) || has_plus_sign(&text[at..]);
    let (before, _) = text.char_indices().find(is_stray)?;
    let offset = start.offset + before;
    Some(stray_fault(&text[before..]).at(Place { offset, ..start }))
}

/// The fault of a text that starts with something that is no cell.
pub(super) fn stray_fault(text: &str) -> BoardFault {
    if has_plus_sign(text) {
        BoardFault::PlusSign
    } else {
        BoardFault::Character(text.chars().next().unwrap_or_default())
    }
}

/// Whether the text starts with a number such as `+1`. Any other `+` may be part of a rule.
fn has_plus_sign(text: &str) -> bool {
    matches!(text.as_bytes(), [b'+', b'0'..=b'9', ..])
}

pub(crate) fn is_separator_or_padding(symbol: char) -> bool {
    SEPARATORS.contains(&symbol) || PADDING.contains(&symbol)
}
