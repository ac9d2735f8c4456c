//! Chooses the error for a text that has no reading as one board.
//!
//! The parser stops at the first space that stands for a cell, but the fault may be further on.

use super::{Fault, ParseError, Place, cells, from_str::parse, line::STROKES, lines, spaces};

pub(super) fn true_fault(text: &str, first: ParseError) -> ParseError {
    let is_row = |line: &str| spaces::cells::<3>(line.bytes()).is_some();
    let mut numbered = (1..).zip(lines(text));
    if let Some(stray) = numbered.clone().find_map(stray_character) {
        stray
    } else if numbered.any(|(number, line)| number == first.line() && is_row(line)) {
        let spelled_out = lines(text).map(|line| if is_row(line) { "..." } else { line });
        parse(spelled_out).err().unwrap_or(first)
    } else {
        first
    }
}

/// The first character that has no place in any form of a board.
fn stray_character((line, text): (u64, &str)) -> Option<ParseError> {
    let offset = text.bytes().position(|byte| !is_known(byte))?;
    Some(Fault::character(&text.as_bytes()[offset..]).at(Place { line, offset }))
}

fn is_known(byte: u8) -> bool {
    cells::meaning(byte).is_some()
        || cells::is_separator(byte)
        || cells::is_padding(byte)
        || STROKES.contains(&byte)
}
