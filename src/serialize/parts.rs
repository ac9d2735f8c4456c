//! A cell or a row on its own, as a list gives them.

use core::array;

use crate::{
    parse_error::BoardFault,
    text::{
        line::Line,
        sign::{Cell, Sign},
        sign_rule, spaces, symbols,
    },
};

pub(super) fn cell(symbol: char) -> Result<Cell, BoardFault> {
    match Sign::of(symbol) {
        Some(sign) => Ok(sign.cell()),
        None if symbol == ' ' => Ok(None),
        None => Err(BoardFault::Character(symbol)),
    }
}

/// A row in the grammar, or as exactly three marks and spaces.
pub(super) fn row(text: &str) -> Result<[Cell; 3], BoardFault> {
    let line = Line::read(text, 0);
    let mut cells = line.cells().map(|(sign, _)| sign.cell());
    match line.fault() {
        Some(fault) => spaces::cells(text.chars()).ok_or(fault.cause),
        None if !line.is_row() => Err(BoardFault::NotOneRow),
        // Beside a written sign for empty, a blank field is a missing cell.
        None if sign_rule::is_broken_by(line.signs) => {
            Err(BoardFault::CellCount(symbols::count_signs(text)))
        }
        None => Ok(array::from_fn(|_| cells.next().flatten())),
    }
}
