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
    bits: [u32; 243],
    /// The number that has a digit of 1 for each of five bits.
    ones: [u16; 32],
}

static HALF_BOARD: HalfBoard = {
    let mut half = HalfBoard {
        bits: [0; 243],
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
const fn digit(cell: Option<Player>) -> u8 {
    match cell {
        None => 0,
        Some(player) => player as u8,
    }
}

/// What one cell adds to the code.
#[inline]
pub(crate) const fn term(square: Square, cell: Option<Player>) -> u16 {
    digit(cell) as u16 * PLACE_VALUES[square.index()]
}

/// The code of nine cells. The first eight are summed in one word, by two multiplications. A loop
/// would load and multiply each digit alone, and take nearly twice as long.
#[inline]
pub(crate) const fn encode(cells: [Option<Player>; 9]) -> u16 {
    let mut digits = [0; 8];
    let mut index = 0;
    while index < 8 {
        digits[index] = digit(cells[index]);
        index += 1;
    }
    let digits = u64::from_le_bytes(digits);
    // Each 16 bits come to hold two digits, as `first + 3 * second`.
    let pairs = (digits.wrapping_mul(3 + (1 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    // The top 16 bits gather the four pairs, each times its place value.
    let eight = pairs.wrapping_mul(729 + (81 << 16) + (9 << 32) + (1 << 48)) >> 48;
    eight as u16 + term(Square::BottomRight, cells[8])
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
    // No code has the top bit set. Saying so shortens the division, and spares a bounds check on
    // its result.
    let (bits, code) = (&HALF_BOARD.bits, code as usize & 0x7FFF);
    let both = bits[code % 243] + bits[code / 243] * 32;
    SquareSet((both >> (16 * (player as u32 - 1)) & 0xFFFF) as u16)
}

/// A game that O starts is a game that X starts, with the marks exchanged. This gives its code.
#[inline]
pub(crate) const fn as_if_x_started(code: u16, first: Player) -> u16 {
    // X's digits double, and the rest, which are O's, halve.
    let x = encode_marks(decode_marks(code, Player::X), Player::X);
    let exchanged = x * 2 + (code - x) / 2;
    // Where games of both kinds mix, a branch here cannot be predicted, and doubles the time.
    let o_started = first as u16 - 1;
    code * (1 - o_started) + exchanged * o_started
}

/// A number for a board and whose turn it is, from 1 to twice [`CODE_COUNT`].
#[inline]
pub(crate) const fn turn_key(code: u16, turn: Player) -> usize {
    code as usize * 2 + turn as usize
}
