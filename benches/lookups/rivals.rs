//! What a user could write or link in the place of this crate.

use ai_tictactoe as peer;
use tictactoe_lookup::{Player, Square};

/// X's marks and O's, one bit a square.
pub type Bitboards = (u16, u16);

#[allow(clippy::unreadable_literal, reason = "the numbers are generated")]
pub mod bare_phf {
    include!(concat!(env!("OUT_DIR"), "/set.rs"));
}

#[inline]
pub fn bitboards(cells: &[Option<Player>; 9]) -> Bitboards {
    let (mut x, mut o) = (0, 0);
    for (index, &cell) in cells.iter().enumerate() {
        // Comparing the cell with each player instead compiles to branches, and is far slower.
        let digit = cell.map_or(0, |player| player as u16);
        x |= (digit & 1) << index;
        o |= (digit >> 1) << index;
    }
    (x, o)
}

/// The grid as a number in base 3.
#[inline]
pub fn key(rows: &[[Option<Player>; 3]; 3]) -> usize {
    let digit = |cell: &Option<Player>| cell.map_or(0, |player| player as usize);
    let digits = rows.as_flattened().iter().map(digit);
    digits.rfold(0, |key, digit| key * 3 + digit)
}

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[inline]
pub fn has_line(marks: u16) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}

/// The same from a table of 512 entries, with a mask in the place of a bounds check.
#[inline]
pub fn has_line_by_table(marks: u16) -> bool {
    static WINS: [bool; 512] = {
        let mut wins = [false; 512];
        let mut pair = 0;
        while pair < 512 * 8 {
            let (marks, line) = (pair / 8, LINES[pair % 8] as usize);
            wins[marks] |= marks & line == line;
            pair += 1;
        }
        wins
    };
    WINS[usize::from(marks) % 512]
}

/// Counts marks and lines as most solutions do, stopping as soon as the answer is known.
#[inline]
pub fn counting((x, o): Bitboards) -> bool {
    let (x_count, o_count) = (x.count_ones(), o.count_ones());
    (x_count == o_count && !has_line(x)) || (x_count == o_count + 1 && !has_line(o))
}

/// The same with no branch to mispredict, and all rows or all columns tested at once.
#[inline]
pub fn branchless_counting((x, o): Bitboards) -> bool {
    let lead = x.count_ones().wrapping_sub(o.count_ones());
    // Any plainer way to pick the next player's marks is compiled back into a branch.
    let both = u64::from(x) | u64::from(o) << 16;
    let next = both >> (lead % 4 * 16) & 0o777;
    let rows = next & next >> 1 & next >> 2 & 0o111;
    let columns = next & next >> 3 & next >> 6;
    let diagonals = (next & next >> 4 & next >> 8) | (next & next >> 2 & next >> 4 & 0o004);
    rows | columns | diagonals | u64::from(lead >> 1) == 0
}

/// Takes back every possible last move in turn.
pub fn backward_search((x, o): Bitboards) -> bool {
    let x_moved_last = (x | o).count_ones() % 2 == 1;
    let last = if x_moved_last { x } else { o };
    let mut taken_back = (0..9).map(|index| 1 << index).filter(|bit| last & bit != 0);
    (x, o) == (0, 0)
        || taken_back.any(|bit| {
            let (x, o) = (x & !bit, o & !bit);
            !has_line(x) && !has_line(o) && backward_search((x, o))
        })
}

const SKIP: u8 = 3;
const REFUSE: u8 = 4;

#[inline]
const fn digit(byte: u8) -> u8 {
    match byte {
        b'.' | b'_' | b'-' | b'b' | b'B' => 0,
        b'X' | b'x' => 1,
        b'O' | b'o' => 2,
        b'/' | b'\r' | b'\n' => SKIP,
        _ => REFUSE,
    }
}

/// Matches each byte, and folds the digits in base 3.
#[inline]
pub fn parse_by_match(text: &str) -> Option<u16> {
    fold_digits(text, digit)
}

/// The same with a table of 256 digits, which leaves no branch to mispredict.
#[inline]
pub fn parse_by_table(text: &str) -> Option<u16> {
    static DIGITS: [u8; 256] = {
        let mut digits = [REFUSE; 256];
        let mut byte = 0;
        while byte < 128 {
            digits[byte as usize] = digit(byte);
            byte += 1;
        }
        digits
    };
    fold_digits(text, |byte| DIGITS[usize::from(byte)])
}

#[inline]
fn fold_digits(text: &str, digit: impl Fn(u8) -> u8) -> Option<u16> {
    let (mut code, mut cells) = (0_u16, 0);
    for byte in text.bytes().rev() {
        match digit(byte) {
            SKIP => continue,
            REFUSE => return None,
            digit => code = code.wrapping_mul(3).wrapping_add(digit.into()),
        }
        cells += 1;
    }
    (cells == 9).then_some(code)
}

pub fn peer_move(square: Square) -> peer::Move {
    peer::Move::new(peer::Square::new(square as u8))
}
