//! Boards whose empty cells are spaces. They are tried only where no other reading fits.

use super::{
    cells::{self, Cell},
    lines,
};
use crate::{Board, Square};

pub(super) fn board(text: &str) -> Option<Board> {
    let rows = lines(text).flat_map(|line| line.split('/'));
    exact(rows, 3)
        .or_else(|| exact(lines(text), 9))
        .or_else(|| padded(text))
}

/// Exactly `N` marks and spaces. Beside another sign for empty, a space would be padding.
pub(crate) fn cells<const N: usize>(mut symbols: impl Iterator<Item = char>) -> Option<[Cell; N]> {
    let mut cells = [None; N];
    for cell in &mut cells {
        *cell = match symbols.next()? {
            ' ' => None,
            mark => Some(cells::meaning(mark)?.0?),
        };
    }
    symbols.next().is_none().then_some(cells)
}

/// Three lines of exactly three characters, or one of nine, as `width` says.
fn exact<'a>(lines: impl Iterator<Item = &'a str> + Clone, width: usize) -> Option<Board> {
    let lines = block(lines, 9 / width, |line| line.len() == width)?;
    let fits = lines.clone().all(|line| line.len() == width);
    let board = Board::from_cells(cells(lines.flat_map(str::chars))?);
    fits.then_some(board)
}

/// Three indented rows. Spaces that are padding look like those that are cells, so it takes a mark
/// in every row and column to show where the grid is.
fn padded(text: &str) -> Option<Board> {
    let rows = block(lines(text), 3, |_| false)?;
    let indents = rows.clone().map(|row| &row[..cells::unpadded(row).start]);
    let indent = indents.min_by_key(|indent| indent.len())?;
    let unpadded = rows.filter_map(|row| {
        let (row, rest) = row.strip_prefix(indent)?.split_at_checked(3)?;
        cells::is_blank(rest).then_some(row)
    });
    let board = Board::from_cells(cells(unpadded.flat_map(str::chars))?);

    let marked = board.empty_squares().complement().iter();
    let spans =
        |axis: fn(Square) -> usize| (0..3).all(|n| marked.clone().any(|square| axis(square) == n));
    (spans(Square::row) && spans(Square::col)).then_some(board)
}

/// Up to `len` consecutive lines, if all the others are blank and could not be cells themselves.
fn block<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    len: usize,
    could_be_cells: impl Fn(&str) -> bool + Copy,
) -> Option<impl Iterator<Item = &'a str> + Clone> {
    let is_margin = move |line: &&str| cells::is_blank(line) && !could_be_cells(line);
    let rest = lines.skip_while(is_margin);
    let ends_there = rest.clone().skip(len).all(|line| is_margin(&line));
    ends_there.then_some(rest.take(len))
}
