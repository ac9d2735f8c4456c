//! Reads one line as a row or as whole grids, without looking at the lines around it.

use core::ops::Range;

use super::{
    Fault,
    cells::{self, Cells},
};
use crate::Player;

/// How the cells of a line are split. The default is the plain `X.O`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// The separator or space between the cells of a row.
    pub gap: Option<u8>,
    /// Whether separators at the ends of the line were taken as decoration.
    pub trimmed: bool,
    /// Whether this is a single row with `|` in it.
    pub drawn: bool,
}

pub(crate) struct Line<'a> {
    cells: Cells<'a>,
    /// 3 or a multiple of 9. After a fault, only the grids that are clear of it count.
    len: usize,
    pub blank_fields: usize,
    pub layout: Layout,
    /// Whether its grids could instead be one row of a drawing, as in `_X_|___|_O_`.
    pub underlined: bool,
    /// The first fault, and its offset.
    pub fault: Option<(Fault, usize)>,
}

impl<'a> Line<'a> {
    /// A separator at the end of a line is next to a blank field where that fits, and is
    /// decoration otherwise.
    pub fn read(text: &'a [u8]) -> Self {
        let whole = Self::scan(text, 0..text.len());
        let Range { start, end } = cells::unpadded(text);
        let inner = match &text[start..end] {
            [b'|', field @ .., b'|'] if is_off_center(field) => start + 1..end - 1,
            _ if whole.fault.is_none() => return whole,
            [b'|', .., b'|'] => start + 1..end - 1,
            &[first, ..] if cells::is_separator(first) => return whole,
            &[.., last] if cells::is_separator(last) => start..end - 1,
            _ => start..end,
        };
        let mut line = Self::scan(text, inner);
        line.layout.trimmed = true;
        line
    }

    fn scan(text: &'a [u8], part: Range<usize>) -> Self {
        let mut line = Self {
            cells: Cells::new(text, part.clone()),
            len: 0,
            blank_fields: 0,
            layout: Layout::default(),
            underlined: false,
            fault: None,
        };
        line.fault = line.measure(text).err();
        line.layout.drawn = line.is_row() && text.contains(&b'|');
        line.underlined = line.has_grids() && is_underlined(&text[part]);
        line
    }

    /// Checks that the cells of every row are split alike, and so are the rows of every grid.
    fn measure(&mut self, text: &[u8]) -> Result<(), (Fault, usize)> {
        let (mut count, mut grid_offset, mut row_gap) = (0, 0, None);
        for cell in self.cells.clone() {
            let even = match count % 9 {
                0 => true,
                3 | 6 => cell.gap == *row_gap.get_or_insert(cell.gap),
                _ if count == 1 => {
                    self.layout.gap = cell.gap;
                    cell.gap != Some(b'/')
                }
                _ => cell.gap == self.layout.gap,
            };
            if count % 9 == 0 {
                grid_offset = cell.offset;
                if cell.gap != self.layout.gap {
                    self.len = count;
                }
            }
            match cell.symbol.map(cells::meaning) {
                Some(None) => return Err((Fault::character(&text[cell.offset..]), cell.offset)),
                _ if !even => return Err((Fault::UnevenCells, cell.offset)),
                Some(Some(_)) => {}
                None => self.blank_fields += 1,
            }
            count += 1;
        }
        if count != 3 && (count == 0 || count % 9 != 0) {
            return Err((Fault::CellCount(count), grid_offset));
        }
        self.len = count;
        Ok(())
    }

    pub fn is_row(&self) -> bool {
        self.len == 3
    }

    pub fn has_grids(&self) -> bool {
        self.len >= 9
    }

    pub fn is_all_blank_fields(&self) -> bool {
        self.blank_fields == self.len
    }

    /// Whether some empty cell has a sign of its own, rather than a blank field.
    pub fn spells_out_empty(&self) -> bool {
        let mut cells = self.cells.clone();
        cells.any(|cell| cell.symbol.and_then(cells::meaning) == Some(None))
    }

    /// Each cell with its offset.
    pub fn cells(&self) -> impl Iterator<Item = (Option<Player>, usize)> {
        let cells = self.cells.clone().take(self.len);
        cells.map(|cell| (cell.symbol.and_then(cells::meaning).flatten(), cell.offset))
    }
}

/// Whether what stands between two bars may be a whole row, as in `|X  |`, rather than its middle.
fn is_off_center(field: &[u8]) -> bool {
    let has_center = field.len() % 2 == 1 && !field.contains(&b'|');
    has_center && !cells::is_blank(field) && cells::is_padding(field[field.len() / 2])
}

fn is_underlined(text: &[u8]) -> bool {
    let mut fields = text[cells::unpadded(text)].split(|&byte| byte == b'|');
    text.contains(&b'|') && fields.all(|field| matches!(field, [b'_', .., b'_']))
}

/// What rules are drawn with, beside bars.
pub(super) const STROKES: &[u8] = b"-_=+:";

/// Whether the line could be a rule in a drawing. Some, such as `---`, could also be cells.
pub(crate) fn looks_like_rule(text: &[u8]) -> bool {
    let is_stroke = |byte: &u8| STROKES.contains(byte);
    let has_run = || text.windows(2).any(|pair| pair.iter().all(is_stroke));
    text.iter().all(|byte| is_stroke(byte) || b"| \t".contains(byte))
        && text.iter().any(|byte| b"-_=".contains(byte))
        // Single strokes between bars, as in `-|-|-`, are cells.
        && (!text.contains(&b'|') || has_run())
}
