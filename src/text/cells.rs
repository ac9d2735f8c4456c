//! Splits a line into cells, noting what stands between them.

use core::{mem, ops::Range};

use crate::{
    Player,
    parse_error::{BoardFault, ParseError, Place},
};

pub(crate) type Cell = Option<Player>;

/// The separators other than white space. A tab acts as one on a line with no `,` `;` or `|`.
pub(crate) const SEPARATORS: [char; 4] = [',', ';', '|', '/'];
pub(crate) const PADDING: [char; 2] = [' ', '\t'];
/// What rules are drawn with, beside bars.
pub(crate) const STROKES: [char; 5] = ['-', '_', '=', '+', ':'];

/// A set of the ways to write a cell, one bit each.
pub(crate) type Signs = u8;
pub(crate) const BLANK: Signs = 1;
pub(crate) const DASH: Signs = 2;
pub(crate) const UNDERSCORE: Signs = 4;
pub(crate) const DOT: Signs = 8;
pub(crate) const LETTER_B: Signs = 16;
pub(crate) const MARK: Signs = 32;
/// The signs for empty other than a blank field.
pub(crate) const WRITTEN: Signs = DASH | UNDERSCORE | DOT | LETTER_B;

/// What a character means as a cell, and its sign.
pub(crate) fn meaning(symbol: char) -> Option<(Cell, Signs)> {
    // A `match` would be a jump that cannot be predicted, with a larger table at every call.
    static MEANINGS: [Option<(Cell, Signs)>; 128] = {
        let mut meanings = [None; 128];
        meanings['x' as usize] = Some((Some(Player::X), MARK));
        meanings['o' as usize] = Some((Some(Player::O), MARK));
        meanings['-' as usize] = Some((None, DASH));
        meanings['_' as usize] = Some((None, UNDERSCORE));
        meanings['.' as usize] = Some((None, DOT));
        meanings['b' as usize] = Some((None, LETTER_B));
        meanings
    };
    *MEANINGS.get(symbol.to_ascii_lowercase() as usize)?
}

/// Whether the character has a place in some form of a board.
pub(crate) fn is_known(symbol: char) -> bool {
    let mut others = SEPARATORS.iter().chain(&PADDING).chain(&STROKES);
    meaning(symbol).is_some() || others.any(|&other| other == symbol)
}

/// The error for the first number or unknown character in a text that starts at `start`.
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

/// The part of the text between its leading and trailing padding.
pub(crate) fn unpadded(text: &str) -> Range<usize> {
    let is_text = |byte: u8| !PADDING.contains(&byte.into());
    let end = text.bytes().rposition(is_text).map_or(0, |last| last + 1);
    text.bytes().position(is_text).unwrap_or(0)..end
}

pub(crate) fn is_blank(text: &str) -> bool {
    unpadded(text).is_empty()
}

/// How many cells the text has, leaving out blank fields.
pub(crate) fn count_written(text: &str) -> usize {
    text.chars().filter_map(meaning).count()
}

#[cfg(feature = "std")]
pub(crate) fn is_only_separators(text: &str) -> bool {
    text.chars()
        .all(|symbol| SEPARATORS.contains(&symbol) || PADDING.contains(&symbol))
}

/// Whether the text has only separators, padding and strokes, and so may be no cells at all.
#[cfg(feature = "std")]
pub(crate) fn is_bare(text: &str) -> bool {
    text.chars()
        .all(|symbol| is_known(symbol) && !"XxOoBb.".contains(symbol))
}

/// What stands in the place of a cell.
pub(crate) struct Token {
    /// The cell and its sign, or `None` for a character that has no [`meaning`].
    pub meaning: Option<(Cell, Signs)>,
    /// What stands between this cell and the one before, with `' '` for padding alone.
    pub separator: Option<char>,
    /// In bytes. That is also in characters, since all before the first fault is ASCII.
    pub offset: usize,
}

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    line: &'a [u8],
    offsets: Range<usize>,
    tabs_separate: bool,
    separator: Option<char>,
    field_is_blank: bool,
}

impl<'a> Tokens<'a> {
    /// The tokens in part of a line, with offsets into the whole.
    pub fn new(line: &'a str, part: Range<usize>) -> Self {
        Self {
            line: line.as_bytes(),
            offsets: part,
            tabs_separate: !line.bytes().any(|byte| matches!(byte, b',' | b';' | b'|')),
            separator: None,
            field_is_blank: true,
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        const BLANK_FIELD: Option<(Cell, Signs)> = Some((None, BLANK));
        let token = |meaning, separator, offset| {
            Some(Token {
                meaning,
                separator,
                offset,
            })
        };
        for offset in &mut self.offsets {
            let symbol = char::from(self.line[offset]);
            if SEPARATORS.contains(&symbol) || (symbol == '\t' && self.tabs_separate) {
                let separator = self.separator.replace(symbol);
                if mem::replace(&mut self.field_is_blank, true) {
                    return token(BLANK_FIELD, separator, offset);
                }
            } else if !PADDING.contains(&symbol) {
                self.field_is_blank = false;
                return token(meaning(symbol), self.separator.take(), offset);
            } else if !self.field_is_blank {
                self.separator = Some(' ');
            }
        }
        let ends_in_blank_field = mem::take(&mut self.field_is_blank) && self.separator.is_some();
        token(BLANK_FIELD, self.separator, self.offsets.end).filter(|_| ends_in_blank_field)
    }
}
