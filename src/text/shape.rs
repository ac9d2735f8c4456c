//! Checks that the cells of a line are evenly split, and make a row or whole grids.

use super::{
    sign::Signs,
    symbols,
    tokens::{Token, Tokens},
};
use crate::parse_error::BoardFault;

/// What the cells of a line make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Row,
    /// So many whole grids.
    Grids(usize),
    /// So many whole grids that are set apart from a fault after them, as in `X.OOO.XXX X?`.
    GridsThenFault(usize, Fault),
    /// No cell can be taken from the line.
    Unreadable(Fault),
}

/// The first thing that is wrong on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fault {
    pub cause: BoardFault,
    pub offset: usize,
}

/// How the cells of a line are split. The default is the plain `X.OOO.XXX`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// What stands between the cells of a row.
    pub separator: Option<char>,
    /// What stands between the rows, which is LF if the line is one row.
    pub join: Option<char>,
    /// Whether the line was read without its edges, as `|X|.|O|` and `X,.,O,` are.
    pub trimmed: bool,
    /// Whether this is a single row with `|` in it.
    pub drawn: bool,
}

#[cfg(feature = "std")]
impl Layout {
    /// Whether the two differ only in their edges.
    pub fn is_split_like(self, other: Self) -> bool {
        self.separator == other.separator && self.join == other.join
    }
}

/// What the cells of a line have shown, up to its first fault.
#[derive(Default)]
pub(super) struct Scan {
    pub layout: Layout,
    pub signs: Signs,
    cells: usize,
    /// Where the latest grid starts.
    grid_offset: usize,
    /// The grids before the latest one that is set apart by something other than the separator.
    grids_set_apart: usize,
}

impl Scan {
    #[inline]
    pub fn run(&mut self, text: &str, tokens: Tokens) -> Shape {
        for token in tokens {
            self.note_separator(&token);
            let Some(sign) = token.sign else {
                return self.faulty(symbols::stray_fault(&text[token.offset..]), token.offset);
            };
            if !self.is_even(&token) {
                return self.faulty(uneven_fault(text), token.offset);
            }
            self.signs = self.signs.with(sign);
            self.cells += 1;
        }
        self.finish(text)
    }

    /// The first row shows the separator, the start of the second the join, and the start of a
    /// grid whether it is set apart.
    fn note_separator(&mut self, token: &Token) {
        if self.cells == 1 {
            self.layout.separator = token.separator;
        } else if self.cells == 3 {
            self.layout.join = token.separator;
        } else if self.cells % 9 == 0 {
            self.grid_offset = token.offset;
            if token.separator != self.layout.separator {
                self.grids_set_apart = self.cells / 9;
            }
        }
    }

    /// The cells of every row are split alike, and not by `/`. So are the rows of every grid.
    fn is_even(&self, token: &Token) -> bool {
        match self.cells % 9 {
            0 => true,
            3 | 6 => token.separator == self.layout.join,
            _ => token.separator == self.layout.separator && token.separator != Some('/'),
        }
    }

    fn finish(&mut self, text: &str) -> Shape {
        if self.cells == 3 {
            self.layout.join = Some('\n');
            self.layout.drawn = text.bytes().any(|byte| byte == b'|');
            Shape::Row
        } else if self.cells > 0 && self.cells % 9 == 0 {
            Shape::Grids(self.cells / 9)
        } else {
            self.faulty(BoardFault::CellCount(self.cells), self.grid_offset)
        }
    }

    fn faulty(&self, cause: BoardFault, offset: usize) -> Shape {
        let fault = Fault { cause, offset };
        match self.grids_set_apart {
            0 => Shape::Unreadable(fault),
            grids => Shape::GridsThenFault(grids, fault),
        }
    }
}

fn uneven_fault(text: &str) -> BoardFault {
    if symbols::count_signs(text) < 9 && text.contains(' ') {
        BoardFault::SpacesForCells
    } else {
        BoardFault::UnevenCells
    }
}
