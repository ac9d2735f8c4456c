//! A board as a number in base 3, with the top left square as its lowest digit.

use super::{Player, Square, SquareSet};

/// The number of grids, and so one more than the greatest code.
pub(crate) const CODE_COUNT: u16 = 3_u16.pow(9);

/// What a digit of 1 is worth on each square.
const PLACE_VALUES: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// Five squares, converted both ways between digits and bits. Two loads from here convert a whole
/// board, in place of nine divisions or multiplications.
struct HalfBoard {
    /// Which of five digits are X's, and 16 bits higher, which are O's.
    /// The spare entries let any `u16` be decoded without a bounds check.
    bits: [u32; u16::MAX as usize / 243 + 1],
    /// The number that has a digit of 1 for each of five bits.
    ones: [u16; 32],
}

static HALF_BOARD: HalfBoard = {
    let mut half = HalfBoard {
        bits: [0; u16::MAX as usize / 243 + 1],
        ones: [0; 32],
    };
    let mut code = 0;
    while code < 243 {
        let mut bits = [0; 3];
        let (mut digits, mut bit) = (code, 1);
        while digits > 0 {
            bits[digits as usize % 3] += bit;
            (digits, bit) = (digits / 3, bit * 2);
        }
        let [_, x, o] = bits;
        half.bits[code as usize] = x + (o << 16);
        if o == 0 {
            half.ones[x as usize] = code;
        }
        code += 1;
    }
    half
};

#[inline]
const fn digit(cell: Option<Player>) -> u16 {
    match cell {
        None => 0,
        Some(player) => player as u16,
    }
}

/// What one cell adds to the code.
#[inline]
pub(crate) const fn term(square: Square, cell: Option<Player>) -> u16 {
    digit(cell) * PLACE_VALUES[square.index()]
}

#[inline]
pub(crate) const fn encode(cells: [Option<Player>; 9]) -> u16 {
    let mut code = 0;
    let mut index = 0;
    while index < 9 {
        code += term(Square::ALL[index], cells[index]);
        index += 1;
    }
    code
}

/// What one player's marks add to the code.
#[inline]
pub(crate) const fn encode_marks(squares: SquareSet, player: Player) -> u16 {
    let (ones, bits) = (&HALF_BOARD.ones, squares.index());
    (ones[bits % 32] + ones[bits / 32] * 243) * player as u16
}

/// The squares that hold the player's digit.
#[inline]
pub(crate) const fn decode_marks(code: u16, player: Player) -> SquareSet {
    let (bits, code) = (&HALF_BOARD.bits, code as usize);
    let both = bits[code % 243] + bits[code / 243] * 32;
    SquareSet((both >> (16 * (player as u32 - 1)) & 0xFFFF) as u16)
}
