//! Boards whose empty cells are spaces. They are tried only where no other reading fits.

use super::{
    sign::{Cell, Sign},
    symbols::{self, lines},
};
use crate::{Board, Square};

pub(super) fn board(text: &str) -> Option<Board> {
    let rows = lines(text).flat_map(|line| line.split('/'));
    exact(rows, 3)
        .or_else(|| exact(lines(text), 9))
        .or_else(|| indented(text))
}

/// Exactly `N` marks and spaces. Beside another sign for empty, a space would be padding.
pub(crate) fn cells<const N: usize>(mut symbols: impl Iterator<Item = char>) -> Option<[Cell; N]> {
    let mut cells = [None; N];
    for cell in &mut cells {
        let symbol = symbols.next()?;
        if symbol != ' ' {
            let mark = Sign::of(symbol).and_then(Sign::cell)?;
            *cell = Some(mark);
        }
    }
    symbols.next().is_none().then_some(cells)
}

/// Three lines of exactly three characters, or one of nine, as `width` says.
fn exact<'a>(lines: impl Iterator<Item = &'a str> + Clone, width: usize) -> Option<Board> {
    let has_width = |line: &str| line.len() == width;
    let is_margin = |line: &str| symbols::is_blank(line) && !has_width(line);
    let lines = between_margins(lines, 9 / width, is_margin)?;
    if !lines.clone().all(has_width) {
        return None;
    }
    cells(lines.flat_map(str::chars)).map(Board::from_cells)
}

/// Three indented rows. Spaces that are padding look like those that are cells, so it takes a mark
/// in every row and column to show where the grid is.
fn indented(text: &str) -> Option<Board> {
    let lines = between_margins(lines(text), 3, symbols::is_blank)?;
    let indents = lines
        .clone()
        .map(|line| &line[..symbols::unpadded(line).start]);
    let indent = indents.min_by_key(|indent| indent.len())?;
    let rows = lines.filter_map(|line| row_after(indent, line));
    let board = Board::from_cells(cells(rows.flat_map(str::chars))?);
    has_mark_in_every_row_and_column(board).then_some(board)
}

/// The three characters after the indent, if only padding follows them.
fn row_after<'a>(indent: &str, line: &'a str) -> Option<&'a str> {
    let (row, rest) = line.strip_prefix(indent)?.split_at_checked(3)?;
    symbols::is_blank(rest).then_some(row)
}

fn has_mark_in_every_row_and_column(board: Board) -> bool {
    let marked = board.empty_squares().complement();
    let has_mark = |axis: fn(Square) -> usize, n| marked.iter().any(|square| axis(square) == n);
    (0..3).all(|n| has_mark(Square::row, n) && has_mark(Square::col, n))
}

/// Up to `len` consecutive lines, if all the others are margin.
fn between_margins<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    len: usize,
    is_margin: impl Fn(&str) -> bool + Copy,
) -> Option<impl Iterator<Item = &'a str> + Clone> {
    let rest = lines.skip_while(move |line| is_margin(line));
    let ends_there = rest.clone().skip(len).all(is_margin);
    ends_there.then_some(rest.take(len))
}
