//! A cell or a row on its own, as a list gives them.

use core::array;

use super::{
    cells::{self, Cell},
    line::Line,
    spaces,
};
use crate::parse_error::Fault;

pub(crate) fn cell(symbol: char) -> Result<Cell, Fault> {
    match cells::meaning(symbol) {
        Some((cell, _)) => Ok(cell),
        None if symbol == ' ' => Ok(None),
        None => Err(Fault::Character(symbol)),
    }
}

/// A row in the grammar, or as exactly three marks and spaces.
pub(crate) fn row(text: &str) -> Result<[Cell; 3], Fault> {
    let line = Line::read(text, 0);
    let mut cells = line.cells().map(|(cell, _)| cell);
    match line.fault {
        Some((fault, _)) => spaces::cells(text.chars()).ok_or(fault),
        None if line.is_row() => Ok(array::from_fn(|_| cells.next().flatten())),
        None => Err(Fault::NotOneRow),
    }
}
