use core::str::FromStr;

use super::{
    bands::Bands,
    grid::Grid,
    line::Line,
    markdown,
    shape::Layout,
    sign::Sign,
    spaces,
    symbols::{self, BYTE_ORDER_MARK, lines},
    wide_apart::is_wide_apart,
};
use crate::{
    Board,
    ascii::{Digits, STRICT_DIGITS},
    parse_error::{BoardFault, ParseError, Parsed, Place},
};

/// The tiny parser's digits, with every written sign for empty.
static DIGITS: Digits = {
    let mut digits = STRICT_DIGITS;
    let mut byte = 0_u8;
    while byte.is_ascii() {
        if matches!(Sign::of(byte as char), Some(sign) if sign.cell().is_none()) {
            digits[byte as usize] = 0;
        }
        byte += 1;
    }
    digits
};

/// Reads one board as three rows, one line or a drawing.
///
/// Marks are `X` and `O` in either case, and empty is `.`, `_`, `-`, `b` or `B`, or else a blank
/// field. The [manual](crate::manual::formats) lists the forms that it reads. A board that no game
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
        match Self::from_plain(text.as_bytes(), &DIGITS) {
            Some(board) => Ok(board),
            None => any_form(text),
        }
    }
}

/// Tries each form in turn. One that does not apply passes on the error of the one before.
#[cold]
fn any_form(text: &str) -> Parsed<Board> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    gather(text, &|_, line| line)
        .or_else(|error| under_blank_header(text, error))
        .or_else(|error| in_bands(text, error))
        .or_else(|error| with_spaces(text, error))
}

fn under_blank_header(text: &str, error: ParseError) -> Parsed<Board> {
    let header = markdown::header(text).ok_or(error)?;
    gather(text, &|index, line| {
        if header.contains(&index) { "" } else { line }
    })
}

fn in_bands(text: &str, error: ParseError) -> Parsed<Board> {
    let bands = Bands::find(text).ok_or(error)?;
    gather(text, &|index, line| {
        if bands.is_row(index, line) { line } else { "" }
    })
}

fn with_spaces(text: &str, error: ParseError) -> Parsed<Board> {
    spaces::board(text).ok_or_else(|| true_fault(text, error))
}

/// Reads the lines from the top, each as `rewrite` gives it for its index. With `dyn`, a small
/// target gets one copy of this function.
fn gather(text: &str, rewrite: &dyn Fn(usize, &str) -> &str) -> Parsed<Board> {
    let texts = lines(text)
        .enumerate()
        .map(|(index, line)| rewrite(index, line));
    let mut grid = Grid::default();
    grid.layout = layout(&texts);
    let mut board = None;
    for (number, text) in (1..).zip(texts) {
        let line = Line::read(text, number);
        if grid.is_rule(&line) {
            grid.admit_rule(&line)?;
        } else if !grid.is_blank(&line) {
            grid.admit_cells(&line)?;
            for (sign, place) in line.cells() {
                if board.is_some() {
                    return Err(extra_cells_fault(&line).at(place));
                }
                board = grid.push(sign, place)?;
            }
            line.expect_no_fault()?;
        }
    }
    grid.expect_closed()?;
    board.ok_or(BoardFault::NoCells.at(Place::START))
}

/// The layout of the first drawn row, or else of the first line of cells. It is found before any
/// line is read, so that a first line such as `---` is known for a border or for cells.
fn layout<'a>(texts: &(impl Iterator<Item = &'a str> + Clone)) -> Layout {
    let read = |text| Line::read(text, 0);
    let mut with_bars = texts.clone().filter(|text| text.contains('|')).map(read);
    let first_with_text = || {
        texts
            .clone()
            .find(|text| !symbols::is_blank(text))
            .map(read)
    };
    let first_of_tabs = || texts.clone().map(read).find(|line| !line.is_faulty());
    let drawn = with_bars.find(|line| line.layout.drawn);
    let first = drawn.or_else(first_with_text).or_else(first_of_tabs);
    first.map(|line| line.layout).unwrap_or_default()
}

/// Why a line has cells after the ninth.
fn extra_cells_fault(line: &Line) -> BoardFault {
    if line.is_underlined {
        BoardFault::RowOrGrid
    } else if is_wide_apart(line) {
        BoardFault::Abreast
    } else {
        BoardFault::ExtraRows
    }
}

/// The error to show once every form has failed. [`gather`] stops at a row such as `X O`, which may
/// only have a space for empty, so a fault further on is the likelier cause.
fn true_fault(text: &str, first: ParseError) -> ParseError {
    let is_row = |line: &str| spaces::cells::<3>(line.chars()).is_some();
    let mut numbered = (1..).zip(lines(text));
    let stray = |(line, text)| symbols::stray(text, Place { line, offset: 0 });
    if let Some(error) = numbered.clone().find_map(stray) {
        error
    } else if numbered.any(|(number, line)| number == first.line() && is_row(line)) {
        let spelled_out = gather(text, &|_, line| if is_row(line) { "..." } else { line });
        spelled_out.err().unwrap_or(first)
    } else {
        first
    }
}
