use core::str::FromStr;

use super::{
    BYTE_ORDER_MARK, ParseError, bands, blame, cells, line::Line, lines, parser::Parser, spaces,
};
use crate::Board;

/// Reads any text that has exactly one sensible reading as a 3x3 grid.
///
/// Marks are `X` and `O` in either case, and empty is `.`, `_`, `-`, `b` or a blank field.
/// The [manual](crate::manual::formats) has the whole grammar. A board that no game reaches is not
/// an error here.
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

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        parse(lines(text))
            .or_else(|error| bands::rows(text).map_or(Err(error), parse))
            .or_else(|error| spaces::board(text).ok_or_else(|| blame::true_fault(text, error)))
    }
}

pub(super) fn parse<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<Board, ParseError> {
    let lines = lines.map(str::as_bytes);
    // A border or a line of tabs at the top makes sense only in the light of the rows below.
    let mut written = lines.clone().filter(|line| !cells::is_blank(line));
    let drawn = written
        .clone()
        .find(|line| line.contains(&b'|') && Line::read(line).layout.drawn);
    let layout = drawn.or(written.next()).map(|line| Line::read(line).layout);

    let mut parser = Parser::for_one_board(layout);
    let mut board = Board::EMPTY;
    for line in lines {
        parser.line(line, |complete| board = complete)?;
    }
    parser.finish().map(|()| board)
}
