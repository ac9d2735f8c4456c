//! Reads one line as a row or as whole grids, without looking at the lines around it.

use core::ops::Range;

use super::{
    abreast,
    cells::{self, Cell, MARK, PADDING, SEPARATORS, STROKES, Signs, Tokens},
};
use crate::parse_error::{BoardFault, Parsed, Place};

/// How the cells of a line are split. The default is the plain `X.OOO.XXX`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// What stands between the cells of a row.
    pub separator: Option<char>,
    /// What stands between the rows, which is LF if the line is one row.
    pub join: Option<char>,
    /// Whether the line was read without its ends, as `|X|.|O|` and `X,.,O,` are.
    pub trimmed: bool,
    /// Whether this is a single row with `|` in it.
    pub drawn: bool,
}

impl Layout {
    /// Whether the two differ only in their edges.
    #[cfg(feature = "std")]
    pub fn is_split_like(self, other: Self) -> bool {
        (self.separator, self.join) == (other.separator, other.join)
    }
}

pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub number: u64,
    pub tokens: Tokens<'a>,
    /// The number of cells: 3 or a multiple of 9. On a line with a fault, it counts the whole grids
    /// that are set apart before it, so 9 for `X.OOO.XXX X?`.
    pub len: usize,
    pub signs: Signs,
    pub layout: Layout,
    /// Whether what reads as a grid could be one underlined row, as `_X_|___|_O_` could.
    pub underlined: bool,
    /// The first fault, and its offset.
    pub fault: Option<(BoardFault, usize)>,
}

impl<'a> Line<'a> {
    /// A separator at either end stands beside a blank cell if that makes a row or whole grids, as
    /// in `X,O,`. Otherwise it is dropped, as in `X,.,O,`.
    pub fn read(text: &'a str, number: u64) -> Self {
        let whole = Self::scan(text, number, 0..text.len());
        let Range { start, end } = cells::unpadded(text);
        let unpadded = &text[start..end];
        let inner = match unpadded.as_bytes() {
            [b'|', field @ .., b'|'] if is_off_center(field) => start + 1..end - 1,
            _ if whole.fault.is_none() => return whole,
            [b'|', .., b'|'] => start + 1..end - 1,
            _ if unpadded.starts_with(SEPARATORS) => return whole,
            _ if unpadded.ends_with(SEPARATORS) => start..end - 1,
            _ => start..end,
        };
        let mut line = if inner.len() == text.len() {
            whole
        } else {
            Self::scan(text, number, inner)
        };
        line.layout.trimmed = true;
        line
    }

    fn scan(text: &'a str, number: u64, part: Range<usize>) -> Self {
        let mut line = Self {
            text,
            number,
            tokens: Tokens::new(text, part.clone()),
            len: 0,
            signs: 0,
            layout: Layout::default(),
            underlined: false,
            fault: None,
        };
        line.fault = line.measure().err();
        line.layout.drawn = line.is_row() && text.bytes().any(|byte| byte == b'|');
        line.underlined = line.has_grids() && is_underlined(&text[part]);
        line
    }

    /// Checks that the cells of every row are split alike, and so are the rows of every grid.
    fn measure(&mut self) -> Result<(), (BoardFault, usize)> {
        let (mut count, mut grid_offset) = (0, 0);
        for token in self.tokens.clone() {
            let even = match count % 9 {
                0 => true,
                _ if count == 3 => {
                    self.layout.join = token.separator;
                    true
                }
                3 | 6 => token.separator == self.layout.join,
                _ if count == 1 => {
                    self.layout.separator = token.separator;
                    token.separator != Some('/')
                }
                _ => token.separator == self.layout.separator,
            };
            if count % 9 == 0 {
                grid_offset = token.offset;
                if token.separator != self.layout.separator {
                    self.len = count;
                }
            }
            self.signs |= match token.meaning {
                None => return Err((cells::stray_fault(&self.text[token.offset..]), token.offset)),
                _ if !even => return Err((self.uneven_fault(), token.offset)),
                Some((_, sign)) => sign,
            };
            count += 1;
        }
        if count != 3 && (count == 0 || count % 9 != 0) {
            return Err((BoardFault::CellCount(count), grid_offset));
        }
        self.len = count;
        if self.is_row() {
            self.layout.join = Some('\n');
        }
        Ok(())
    }

    fn uneven_fault(&self) -> BoardFault {
        if cells::count_written(self.text) < 9 && self.text.contains(' ') {
            BoardFault::SpacesForCells
        } else {
            BoardFault::UnevenCells
        }
    }

    pub fn is_row(&self) -> bool {
        self.len == 3
    }

    pub fn has_grids(&self) -> bool {
        self.len >= 9
    }

    pub fn has_mark(&self) -> bool {
        self.signs & MARK != 0
    }

    pub fn is_lone_mark(&self) -> bool {
        self.signs == MARK && cells::unpadded(self.text).len() == 1
    }

    pub fn cells(&self) -> impl Iterator<Item = ((Cell, Signs), Place)> {
        let tokens = self.tokens.clone().take(self.len);
        tokens.filter_map(|token| Some((token.meaning?, self.place(token.offset))))
    }

    pub fn check(&self) -> Parsed {
        match self.fault {
            None => Ok(()),
            Some(_) if abreast::is_abreast(self.text) => Err(BoardFault::Abreast.at(self.start())),
            Some((fault, offset)) => Err(fault.at(self.place(offset))),
        }
    }

    /// The place of the first character that is not padding.
    pub fn start(&self) -> Place {
        self.place(cells::unpadded(self.text).start)
    }

    pub fn place(&self, offset: usize) -> Place {
        let line = self.number;
        Place { line, offset }
    }
}

/// Whether the text between a line's only two bars has its cell off center. `| X |` is a blank, X
/// and a blank, but `|X  |` may be a framed row with spaces for empty, and must not be read so.
fn is_off_center(field: &[u8]) -> bool {
    let is_padding = |&byte: &u8| PADDING.contains(&byte.into());
    let has_center = field.len() % 2 == 1 && !field.contains(&b'|');
    has_center && !field.iter().all(is_padding) && is_padding(&field[field.len() / 2])
}

fn is_underlined(text: &str) -> bool {
    let mut fields = text.trim_matches(PADDING).split('|');
    text.contains('|') && fields.all(|field| matches!(field.as_bytes(), [b'_', .., b'_']))
}

/// Whether the line could be a rule in a drawing. Some, such as `---`, could also be cells.
pub(crate) fn looks_like_rule(text: &str) -> bool {
    let is_stroke = |byte: u8| STROKES.contains(&byte.into());
    let bytes = text.as_bytes();
    bytes.iter().all(|&byte| is_stroke(byte) || matches!(byte, b'|' | b' ' | b'\t'))
        && text.contains(['-', '_', '='])
        // Single strokes between bars, as in `-|-|-`, are cells.
        && (!bytes.contains(&b'|') || bytes.split(|&byte| !is_stroke(byte)).any(|strokes| strokes.len() > 1))
}
