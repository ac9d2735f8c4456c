//! The fast path for stretches of plain grids: `X`, `O` and `.`, on three lines or one.
//!
//! It takes only text that the parser would read as the same boards, and leaves the rest to it.

use std::vec::Vec;

use crate::{
    Board,
    text::cells::{DOT, MARK, Signs},
};

/// Grids in one layout, one straight after another.
pub(super) struct Stretch {
    pub bytes: usize,
    pub lines: usize,
    pub grids: usize,
    pub signs: Signs,
    /// Whether a line is a row, rather than a whole grid.
    pub is_in_rows: bool,
}

/// Adds the stretch that `text` starts with to `boards`, up to `room` grids of it.
pub(super) fn read(text: &[u8], room: u64, boards: &mut Vec<Board>) -> Option<Stretch> {
    if room == 0 {
        return None;
    }
    let room = usize::try_from(room).unwrap_or(usize::MAX);
    any_layout::<1>(text, room, boards).or_else(|| any_layout::<2>(text, room, boards))
}

/// Tries each layout with line ends of `END` bytes. Four lines are a blank one and three rows.
fn any_layout<const END: usize>(
    text: &[u8],
    room: usize,
    boards: &mut Vec<Board>,
) -> Option<Stretch> {
    read_stretch::<END, 4, 9>(text, room, boards, upper_case_rows::<END>)
        .or_else(|| read_stretch::<END, 3, 9>(text, room, boards, upper_case_rows::<END>))
        .or_else(|| read_stretch::<END, 4, 9>(text, room, boards, any_case::<3>))
        .or_else(|| read_stretch::<END, 3, 9>(text, room, boards, any_case::<3>))
        .or_else(|| read_stretch::<END, 1, 9>(text, room, boards, any_case::<1>))
        .or_else(|| read_stretch::<END, 1, 11>(text, room, boards, any_case::<1>))
}

/// Reads grids that each take `LINES` lines, with `SYMBOLS` bytes on them in all. As constants,
/// these let the compiler unroll the decoder.
fn read_stretch<const END: usize, const LINES: usize, const SYMBOLS: usize>(
    text: &[u8],
    room: usize,
    boards: &mut Vec<Board>,
    decode: impl Fn(&[u8]) -> Option<Board>,
) -> Option<Stretch> {
    let len = SYMBOLS + LINES * END;
    let gap: &[u8] = if LINES == 4 { &b"\r\n"[2 - END..] } else { b"" };
    let decoded = text
        .chunks_exact(len)
        .map_while(|text| decode(text.strip_prefix(gap)?));
    decoded.clone().next()?;
    // Filling slots is faster than pushing, which checks the capacity for every board.
    let before = boards.len();
    boards.resize(before + room.min(text.len() / len), Board::EMPTY);
    let slots = boards[before..].iter_mut();
    let grids = slots
        .zip(decoded)
        .map(|(slot, board)| *slot = board)
        .count();
    boards.truncate(before + grids);

    let bytes = grids * len;
    let has_dots = text[..bytes].contains(&b'.');
    Some(Stretch {
        bytes,
        lines: grids * LINES,
        grids,
        signs: if has_dots { MARK | DOT } else { MARK },
        is_in_rows: LINES > 1,
    })
}

/// A grid on exactly `LINES` lines. `X.O/OO./XXX` is as long as its three-line form, and taking one
/// for the other would put the line numbers of later errors out.
#[inline]
fn any_case<const LINES: usize>(text: &[u8]) -> Option<Board> {
    let has_rows = text[3].is_ascii_whitespace();
    Board::from_ascii(text).filter(|_| has_rows == (LINES == 3) && text.ends_with(b"\n"))
}

/// The judge's layout, a line at a time.
#[inline]
fn upper_case_rows<const END: usize>(text: &[u8]) -> Option<Board> {
    let mut code = 0;
    for (line, codes) in text.chunks_exact(3 + END).zip(&ROWS.codes) {
        let (&start, rest) = line.split_first_chunk()?;
        let start = u32::from_le_bytes(start);
        let slot = slot(start);
        if start != ROWS.texts[END - 1][slot] || rest != &b"\n"[2 - END..] {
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
    use std::{
        format,
        string::{String, ToString},
    };

    use super::*;

    /// Other tests show that the fast path is right. This one shows that it is taken.
    #[test]
    fn takes_every_plain_grid_in_each_layout() {
        for (gap, join) in [("\n", "\n"), ("", "\n"), ("", "/"), ("", "")] {
            let write = |board: Board| format!("{gap}{}\n", board.to_string().replace('\n', join));
            let text = Board::all().map(write).collect::<String>() + "rest";
            let cases = [text.to_lowercase(), text];
            for text in cases
                .iter()
                .flat_map(|text| [text.clone(), text.replace('\n', "\r\n")])
            {
                let mut boards = Vec::new();
                let mut rest = text.as_bytes();
                while let Some(stretch) = read(rest, u64::MAX, &mut boards) {
                    rest = &rest[stretch.bytes..];
                }
                assert_eq!(rest, b"rest");
                assert!(boards.into_iter().eq(Board::all()));
            }
        }
    }

    #[test]
    fn the_judges_layout_needs_no_slower_decoder() {
        for board in Board::all() {
            let text = format!("{board}\n");
            assert_eq!(upper_case_rows::<1>(text.as_bytes()), Some(board));
            let text = text.replace('\n', "\r\n");
            assert_eq!(upper_case_rows::<2>(text.as_bytes()), Some(board));
        }
    }
}
