//! Splits a line into cells, noting what stands between them.

use core::ops::Range;

use super::{
    sign::Sign,
    symbols::{PADDING, SEPARATORS, is_visible_delimiter},
};

/// What stands in the place of a cell.
pub(super) struct Token {
    /// `None` for a character that is no cell.
    pub sign: Option<Sign>,
    /// What stands between this cell and the one before, with `' '` for padding alone.
    pub separator: Option<char>,
    /// In bytes. That is also in characters, since all before the first fault is ASCII.
    pub offset: usize,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    line: &'a [u8],
    offsets: Range<usize>,
    tabs_separate: bool,
    /// What has stood since the last cell.
    separator: Option<char>,
    field_is_blank: bool,
}

impl<'a> Tokens<'a> {
    /// The tokens in part of a line, with offsets into the whole.
    pub fn new(line: &'a str, part: Range<usize>) -> Self {
        Self {
            line: line.as_bytes(),
            offsets: part,
            tabs_separate: !line.bytes().map(char::from).any(is_visible_delimiter),
            separator: None,
            field_is_blank: true,
        }
    }

    fn is_separator(&self, symbol: char) -> bool {
        SEPARATORS.contains(&symbol) || (symbol == '\t' && self.tabs_separate)
    }

    fn cell(&mut self, sign: Option<Sign>, offset: usize) -> Token {
        self.field_is_blank = false;
        let separator = self.separator.take();
        Token {
            sign,
            separator,
            offset,
        }
    }

    /// Starts the next field, and gives the one that ends here if it was blank.
    fn end_field(&mut self, separator: char, offset: usize) -> Option<Token> {
        let mut blank = None;
        if self.field_is_blank {
            blank = Some(self.cell(Some(Sign::Blank), offset));
        }
        self.separator = Some(separator);
        self.field_is_blank = true;
        blank
    }

    /// A separator at the end of the line leaves one more field, which is blank.
    fn end_line(&mut self) -> Option<Token> {
        if self.field_is_blank && self.separator.is_some() {
            return Some(self.cell(Some(Sign::Blank), self.offsets.end));
        }
        None
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        while let Some(offset) = self.offsets.next() {
            let symbol = char::from(self.line[offset]);
            if self.is_separator(symbol) {
                if let Some(blank) = self.end_field(symbol, offset) {
                    return Some(blank);
                }
            } else if !PADDING.contains(&symbol) {
                return Some(self.cell(Sign::of(symbol), offset));
            } else if !self.field_is_blank {
                self.separator = Some(' ');
            }
        }
        self.end_line()
    }
}
