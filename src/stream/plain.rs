//! The fast path for runs of plain grids: three lines of `X`, `O` and `.`, and nothing else.
//!
//! It takes only text that the parser would read as the same boards, and leaves the rest to it.

use std::vec::Vec;

use crate::{Board, text::parser::Parser};

/// Reads the plain grids that `text` starts with, and returns the rest.
pub(super) fn read<'a>(text: &'a [u8], parser: &mut Parser, boards: &mut Vec<Board>) -> &'a [u8] {
    let text = read_run::<1, 1>(text, parser, boards);
    let text = read_run::<2, 1>(text, parser, boards);
    let text = read_run::<1, 0>(text, parser, boards);
    read_run::<2, 0>(text, parser, boards)
}

/// Reads grids whose line ends have `END` bytes, with `GAP` blank lines before each.
/// As constants, these let the compiler unroll the loop.
fn read_run<'a, const END: usize, const GAP: usize>(
    text: &'a [u8],
    parser: &mut Parser,
    boards: &mut Vec<Board>,
) -> &'a [u8] {
    let (lines, len) = (3 + GAP, 9 + (3 + GAP) * END);
    let texts = text.chunks_exact(len);
    if texts.clone().next().and_then(grid::<END, GAP>).is_none() {
        return text;
    }
    let room = usize::try_from(parser.room_for_plain_grids()).unwrap_or(usize::MAX);
    // Filling slots is faster than pushing, which checks the capacity for every board.
    let before = boards.len();
    boards.resize(before + room.min(texts.len()), Board::EMPTY);
    let mut grids = 0;
    for (slot, text) in boards[before..].iter_mut().zip(texts) {
        let Some(board) = grid::<END, GAP>(text) else {
            break;
        };
        *slot = board;
        grids += 1;
    }
    boards.truncate(before + grids);
    parser.skip(grids as u64, (grids * lines) as u64);
    &text[grids * len..]
}

#[inline]
fn grid<const END: usize, const GAP: usize>(text: &[u8]) -> Option<Board> {
    let line_end = &b"\r\n"[2 - END..];
    let lines = text.strip_prefix(&line_end[..GAP * END])?;
    let mut code = 0;
    for (line, codes) in lines.chunks_exact(3 + END).zip(&ROWS.codes) {
        let (&start, rest) = line.split_first_chunk()?;
        let start = u32::from_le_bytes(start);
        let slot = slot(start);
        if start != ROWS.texts[END - 1][slot] || rest != &line_end[1..] {
            return None;
        }
        code += codes[slot];
    }
    Some(Board(code))
}

/// The 27 rows, by [`slot`]. One slot checks and decodes a whole line, which is faster than a
/// lookup for each cell.
struct Rows {
    /// The row with the first byte of its line end, for LF and for CRLF.
    texts: [[u32; 64]; 2],
    /// What it adds to the code as the top, middle or bottom row, which saves two multiplications.
    codes: [[u16; 64]; 3],
}

static ROWS: Rows = {
    // Spare slots repeat the empty row, so that no other text can match them.
    let mut texts = [[text(0, b'\n'); 64], [text(0, b'\r'); 64]];
    let mut codes = [[0; 64]; 3];
    let mut row = 27;
    while row > 0 {
        row -= 1;
        let slot = slot(text(row, 0));
        assert!(codes[0][slot] == 0, "two rows share a slot");
        (texts[0][slot], texts[1][slot]) = (text(row, b'\n'), text(row, b'\r'));
        (codes[0][slot], codes[1][slot], codes[2][slot]) = (row, row * 27, row * 27 * 27);
    }
    Rows { texts, codes }
};

/// A perfect hash of the rows, whose shift drops the line end. Any multiplier that passes the
/// assertion above would do.
const fn slot(text: u32) -> usize {
    (text.wrapping_mul(8_288 << 8) >> 26) as usize
}

const fn text(row: u16, end: u8) -> u32 {
    const SYMBOLS: [u8; 3] = *b".XO";
    let n = row as usize;
    u32::from_le_bytes([SYMBOLS[n % 3], SYMBOLS[n / 3 % 3], SYMBOLS[n / 9], end])
}

#[cfg(test)]
mod tests {
    use std::{format, string::String};

    use super::*;

    /// Other tests show that the fast path is right. This one shows that it is taken.
    #[test]
    fn takes_every_plain_grid_in_each_layout() {
        for (gap, line_end) in [("\n", "\n"), ("\n", "\r\n"), ("", "\n"), ("", "\r\n")] {
            let mut text = String::new();
            text.extend(Board::all().map(|board| format!("{gap}{board}\n")));
            let text = text.replace('\n', line_end) + "rest";

            let (mut parser, mut boards) = (Parser::default(), Vec::new());
            parser.line(b".........", drop).unwrap();
            assert_eq!(read(text.as_bytes(), &mut parser, &mut boards), b"rest");
            assert!(boards.into_iter().eq(Board::all()));
        }
    }
}
