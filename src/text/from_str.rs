use core::str::FromStr;

use super::{
    BYTE_ORDER_MARK, abreast, bands, cells, grid::Grid, line::Line, lines, markdown, spaces,
};
use crate::{
    Board,
    parse_error::{BoardFault, ParseError, Place},
};

/// Reads one board as three rows, one line or a drawing.
///
/// Marks are `X` and `O` in either case, and empty is `.`, `_`, `-`, `b` or `B`, or else a blank field.
/// The [manual](crate::manual::formats) lists the forms that it reads. A board that no game
/// reaches is not an error here.
///
/// ```
/// use tictactoe_lookup::Board;
///
/// let drawn: Board = "
///      X |   | O
///     ---+---+---
///      O | O |
///     ---+---+---
///      X | X | X
/// ".parse()?;
/// assert_eq!("X.O/OO./XXX".parse(), Ok(drawn));
/// assert_eq!("x,b,o,o,o,b,x,x,x".parse(), Ok(drawn));
/// assert_eq!("X O\nOO \nXXX".parse(), Ok(drawn));
/// # Ok::<(), tictactoe_lookup::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_ascii(text.as_bytes()).map_or_else(|| any_form(text), Ok)
    }
}

#[cold]
fn any_form(text: &str) -> Result<Board, ParseError> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let header =
        markdown::header_index(text).map_or(0..0, |start| start..start + markdown::HEADER_LINES);
    let shown = |(index, line)| if header.contains(&index) { "" } else { line };
    gather(lines(text).enumerate().map(shown))
        .or_else(|error| bands::rows(text).map_or(Err(error), gather))
        .or_else(|error| spaces::board(text).ok_or_else(|| true_fault(text, error)))
}

fn gather<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Result<Board, ParseError> {
    // Find the layout first, so that a first line such as `---` is known for a border or for cells.
    let layout = |text| Line::read(text, 0).layout;
    let barred = texts.clone().filter(|text| text.contains('|'));
    let drawn = barred.map(layout).find(|layout| layout.drawn);
    let first = texts.clone().find(|text| !cells::is_blank(text));
    let first = first.or_else(|| {
        texts
            .clone()
            .find(|text| Line::read(text, 0).fault.is_none())
    });
    let (mut grid, mut board) = (Grid::default(), None);
    grid.layout = drawn.or_else(|| first.map(layout)).unwrap_or_default();

    for (number, text) in (1..).zip(texts) {
        let line = Line::read(text, number);
        if grid.is_rule(&line) {
            grid.admit_rule(&line)?;
        } else if !grid.is_blank(&line) {
            grid.admit_cells(&line)?;
            for (cell, place) in line.cells() {
                board = match board {
                    None => grid.push(cell, place)?,
                    Some(_) if line.underlined => return Err(BoardFault::RowOrGrid.at(place)),
                    Some(_) if abreast::is_wide_apart(&line) => {
                        return Err(BoardFault::Abreast.at(place));
                    }
                    Some(_) => return Err(BoardFault::ExtraRows.at(place)),
                };
            }
            line.check()?;
        }
    }
    grid.expect_closed()?;
    board.ok_or(BoardFault::NoCells.at(Place::START))
}

/// The error to show once every reading has failed. [`gather`] stops at a row such as `X O`, which
/// may only have a space for empty, so a fault further on is the likelier cause.
fn true_fault(text: &str, first: ParseError) -> ParseError {
    let is_row = |line: &str| spaces::cells::<3>(line.chars()).is_some();
    let mut numbered = (1..).zip(lines(text));
    let stray = |(line, text)| cells::stray(text, Place { line, offset: 0 });
    if let Some(error) = numbered.clone().find_map(stray) {
        error
    } else if numbered.any(|(number, line)| number == first.line() && is_row(line)) {
        let spelled_out = lines(text).map(|line| if is_row(line) { "..." } else { line });
        gather(spelled_out).err().unwrap_or(first)
    } else {
        first
    }
}
