//! The fast path for stretches of plain grids: `X`, `O` and `.`, on three lines or one.
//!
//! It takes only text that the parser would read as the same boards, and leaves the rest to it.

use crate::Board;
use crate::stream::tally::Tally;
use crate::text::shape::Layout;

#[derive(Clone, Copy)]
pub(super) enum PlainLayout {
    /// Three rows and a blank line, as in the judge's files.
    RowsAndGap,
    Rows,
    /// `X.OOO.XXX`
    OneLine,
    /// `X.O/OO./XXX`
    Slashes,
}

impl PlainLayout {
    /// The one for a list that has a blank line after each grid.
    pub fn with_gaps(layout: Layout) -> Option<Self> {
        match Self::without_gaps(layout)? {
            Self::Rows => Some(Self::RowsAndGap),
            _ => None,
        }
    }

    pub fn without_gaps(layout: Layout) -> Option<Self> {
        if layout.separator.is_some() || layout.drawn {
            return None;
        }
        match layout.join {
            Some('\n') => Some(Self::Rows),
            None => Some(Self::OneLine),
            Some('/') => Some(Self::Slashes),
            Some(_) => None,
        }
    }
}

/// How much of the text was read.
pub(in crate::stream) struct Taken {
    pub bytes: usize,
    pub lines: usize,
}

/// Reads the grids that `text` starts with, whose lines end in LF or in CRLF.
pub(super) fn read(text: &[u8], layout: PlainLayout, tally: &mut Tally) -> Option<Taken> {
    with_line_ends::<1>(text, layout, tally).or_else(|| with_line_ends::<2>(text, layout, tally))
}

/// `END` is the number of bytes in a line end.
fn with_line_ends<const END: usize>(
    text: &[u8],
    layout: PlainLayout,
    tally: &mut Tally,
) -> Option<Taken> {
    match layout {
        PlainLayout::RowsAndGap => stretch::<END, 4, 9>(text, tally, upper_case_rows::<END>)
            .or_else(|| stretch::<END, 4, 9>(text, tally, any_case::<3>)),
        PlainLayout::Rows => stretch::<END, 3, 9>(text, tally, upper_case_rows::<END>)
            .or_else(|| stretch::<END, 3, 9>(text, tally, any_case::<3>)),
        PlainLayout::OneLine => stretch::<END, 1, 9>(text, tally, any_case::<1>),
        PlainLayout::Slashes => stretch::<END, 1, 11>(text, tally, any_case::<1>),
    }
}

/// Reads grids that each take `LINES` lines, with `SYMBOLS` bytes on them in all. As constants,
/// these let the compiler unroll the decoder.
fn stretch<const END: usize, const LINES: usize, const SYMBOLS: usize>(
    text: &[u8],
    tally: &mut Tally,
    decode: impl Fn(&[u8]) -> Option<Board>,
) -> Option<Taken> {
    let len = SYMBOLS + LINES * END;
    let gap: &[u8] = if LINES == 4 { &b"\r\n"[2 - END..] } else { b"" };
    let texts = text.chunks_exact(len);
    let decoded = texts.map_while(|text| decode(text.strip_suffix(gap)?));
    // Making room for a whole chunk of boards is slow, so first see that there is one.
    decoded.clone().next()?;
    match tally.extend(decoded, text.len() / len) {
        0 => None,
        grids => Some(Taken {
            bytes: grids * len,
            lines: grids * LINES,
        }),
    }
}

/// A grid on exactly `LINES` lines. `X.O/OO./XXX` is as long as its three-line form, and taking one
/// for the other would put the line numbers of later errors out.
#[inline]
fn any_case<const LINES: usize>(text: &[u8]) -> Option<Board> {
    let has_rows = text[3].is_ascii_whitespace();
    if has_rows != (LINES == 3) || !text.ends_with(b"\n") {
        return None;
    }
    Board::from_ascii(text)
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
    use std::{format, string::ToString};

    use super::*;

    /// Other tests show that the fast path is right. This one shows that it is taken.
    #[test]
    fn takes_every_plain_grid_in_each_layout() {
        for (layout, join, gap) in [
            (PlainLayout::RowsAndGap, "\n", "\n"),
            (PlainLayout::Rows, "\n", ""),
            (PlainLayout::Slashes, "/", ""),
            (PlainLayout::OneLine, "", ""),
        ] {
            for board in Board::all() {
                let text = format!("{}\n{gap}", board.to_string().replace('\n', join));
                for text in [text.to_lowercase(), text.replace('\n', "\r\n"), text] {
                    let mut tally = Tally::default();
                    let taken = read(text.as_bytes(), layout, &mut tally).unwrap();
                    assert_eq!(
                        (taken.bytes, taken.lines),
                        (text.len(), text.lines().count())
                    );
                    tally.release_all();
                    assert_eq!(tally.take_released(), [board]);
                }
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
