//! Splits a line into cells, noting what stands between them.

use core::{mem, ops::Range};

use crate::Player;

/// What a character means as a cell, or `None` if it is not one.
#[expect(clippy::option_option, reason = "an empty cell differs from no cell")]
pub(crate) const fn meaning(symbol: u8) -> Option<Option<Player>> {
    match symbol {
        b'X' | b'x' => Some(Some(Player::X)),
        b'O' | b'o' => Some(Some(Player::O)),
        b'.' | b'_' | b'-' | b'b' => Some(None),
        _ => None,
    }
}

/// The separators that can be seen. A tab may be one too, depending on the line.
pub(crate) const fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|' | b'/')
}

pub(crate) const fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// The part of the text between its leading and trailing padding.
pub(crate) fn unpadded(text: &[u8]) -> Range<usize> {
    let end = text.iter().rposition(|&byte| !is_padding(byte));
    let end = end.map_or(0, |last| last + 1);
    let start = text[..end].iter().take_while(|&&byte| is_padding(byte));
    start.count()..end
}

pub(crate) fn is_blank(text: &[u8]) -> bool {
    unpadded(text).is_empty()
}

pub(crate) struct Cell {
    /// The character, which may turn out to have no [`meaning`], or `None` for a blank field.
    pub symbol: Option<u8>,
    /// The separator or space between this cell and the one before.
    pub gap: Option<u8>,
    pub offset: usize,
}

#[derive(Clone)]
pub(crate) struct Cells<'a> {
    text: &'a [u8],
    offset: usize,
    tabs_separate: bool,
    gap: Option<u8>,
    field_is_blank: bool,
}

impl<'a> Cells<'a> {
    /// The cells in part of a line, with offsets into the whole.
    pub fn new(line: &'a [u8], part: Range<usize>) -> Self {
        Self {
            text: &line[..part.end],
            offset: part.start,
            tabs_separate: !line.iter().any(|byte| matches!(byte, b',' | b';' | b'|')),
            gap: None,
            field_is_blank: true,
        }
    }
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = |symbol, gap, offset| {
            Some(Cell {
                symbol,
                gap,
                offset,
            })
        };
        while let Some(&byte) = self.text.get(self.offset) {
            let offset = self.offset;
            self.offset += 1;
            if is_separator(byte) || (byte == b'\t' && self.tabs_separate) {
                let gap = self.gap.replace(byte);
                if mem::replace(&mut self.field_is_blank, true) {
                    return cell(None, gap, offset);
                }
            } else if !is_padding(byte) {
                self.field_is_blank = false;
                return cell(Some(byte), self.gap.take(), offset);
            } else if !self.field_is_blank {
                self.gap = Some(b' ');
            }
        }
        let ends_in_blank_field = mem::take(&mut self.field_is_blank) && self.gap.is_some();
        cell(None, self.gap, self.offset).filter(|_| ends_in_blank_field)
    }
}
