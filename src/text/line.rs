//! Reads one line as a row or as whole grids, without looking at the lines around it.

use core::ops::Range;

use super::{
    abreast, rule,
    shape::{Fault, Layout, Scan, Shape},
    sign::{Sign, Signs},
    symbols::{self, PADDING, SEPARATORS},
    tokens::Tokens,
};
use crate::parse_error::{BoardFault, Parsed, Place};

pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub number: u64,
    pub shape: Shape,
    pub layout: Layout,
    /// The signs of its cells, up to any fault.
    pub signs: Signs,
    /// Whether what reads as a grid could be one underlined row, as `_X_|___|_O_` could.
    pub is_underlined: bool,
    tokens: Tokens<'a>,
}

impl<'a> Line<'a> {
    /// A separator at either end stands beside a blank cell if that makes a row or whole grids, as
    /// in `X,O,`. Otherwise it is an edge, and is dropped, as in `X,.,O,`.
    pub fn read(text: &'a str, number: u64) -> Self {
        let mut line = Self::scan(text, number, 0..text.len());
        if !line.is_faulty() && !is_off_center(text) {
            return line;
        }
        if let Some(inside) = inside_edges(text) {
            if inside.len() < text.len() {
                line = Self::scan(text, number, inside);
            }
            line.layout.trimmed = true;
        }
        line
    }

    fn scan(text: &'a str, number: u64, part: Range<usize>) -> Self {
        let tokens = Tokens::new(text, part.clone());
        let mut scan = Scan::default();
        let shape = scan.run(text, tokens.clone());
        let mut line = Self {
            text,
            number,
            shape,
            layout: scan.layout,
            signs: scan.signs,
            is_underlined: false,
            tokens,
        };
        line.is_underlined = line.has_grids() && is_underlined(&text[part]);
        line
    }

    pub fn is_row(&self) -> bool {
        matches!(self.shape, Shape::Row)
    }

    /// Whether it starts with whole grids, even if a fault follows them.
    pub fn has_grids(&self) -> bool {
        matches!(self.shape, Shape::Grids(_) | Shape::GridsThenFault(..))
    }

    /// Whether it gives no cells at all.
    #[cfg(feature = "std")]
    pub fn is_unreadable(&self) -> bool {
        matches!(self.shape, Shape::Unreadable(_))
    }

    pub fn is_faulty(&self) -> bool {
        self.fault().is_some()
    }

    pub fn is_lone_mark(&self) -> bool {
        self.signs.has_only_marks() && symbols::unpadded(self.text).len() == 1
    }

    /// Whether it is a drawn row of blank cells, as in `  |  |  `.
    pub fn is_bare_bars(&self) -> bool {
        self.layout.drawn && self.signs.is_only(Sign::Blank)
    }

    /// Whether it looks like a rule, and not like a row of a drawing as `| --- |` does.
    pub fn may_be_rule(&self) -> bool {
        !self.signs.has_mark() && !self.layout.drawn && rule::is_strokes(self.text)
    }

    /// The cells of its row or of its whole grids, each with its place.
    pub fn cells(&self) -> impl Iterator<Item = (Sign, Place)> {
        let len = match self.shape {
            Shape::Row => 3,
            Shape::Grids(grids) | Shape::GridsThenFault(grids, _) => 9 * grids,
            Shape::Unreadable(_) => 0,
        };
        let tokens = self.tokens().take(len);
        tokens.map_while(|token| Some((token.sign?, self.place(token.offset))))
    }

    pub(super) fn tokens(&self) -> Tokens<'a> {
        self.tokens.clone()
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.shape {
            Shape::Row | Shape::Grids(_) => None,
            Shape::GridsThenFault(_, fault) | Shape::Unreadable(fault) => Some(fault),
        }
    }

    pub fn expect_no_fault(&self) -> Parsed {
        match self.fault() {
            None => Ok(()),
            Some(_) if abreast::is_abreast(self.text) => Err(BoardFault::Abreast.at(self.start())),
            Some(fault) => Err(fault.cause.at(self.place(fault.offset))),
        }
    }

    /// The place of the first character that is not padding.
    pub fn start(&self) -> Place {
        self.place(symbols::unpadded(self.text).start)
    }

    fn place(&self, offset: usize) -> Place {
        let line = self.number;
        Place { line, offset }
    }
}

/// The line without its padding, and without a frame of bars or one last separator. A line that
/// starts with any other separator has no edges.
fn inside_edges(text: &str) -> Option<Range<usize>> {
    let Range { start, end } = symbols::unpadded(text);
    let unpadded = &text[start..end];
    if matches!(unpadded.as_bytes(), [b'|', .., b'|']) {
        Some(start + 1..end - 1)
    } else if unpadded.starts_with(SEPARATORS) {
        None
    } else if unpadded.ends_with(SEPARATORS) {
        Some(start..end - 1)
    } else {
        Some(start..end)
    }
}

/// Whether the text between a line's only two bars has its cell off center. `| X |` is a blank, X
/// and a blank, but `|X  |` may be a framed row with spaces for empty, and must not be read so.
fn is_off_center(text: &str) -> bool {
    let [b'|', field @ .., b'|'] = &text.as_bytes()[symbols::unpadded(text)] else {
        return false;
    };
    let is_padding = |&byte: &u8| PADDING.contains(&byte.into());
    let has_center = field.len() % 2 == 1 && !field.contains(&b'|');
    has_center && !field.iter().all(is_padding) && is_padding(&field[field.len() / 2])
}

fn is_underlined(text: &str) -> bool {
    let mut fields = text.trim_matches(PADDING).split('|');
    text.contains('|') && fields.all(|field| matches!(field.as_bytes(), [b'_', .., b'_']))
}
