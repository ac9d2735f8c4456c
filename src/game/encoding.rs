//! A board as a number in base 3, with the top left square as its lowest digit.

use super::{Player, Square, SquareSet};

/// The number of grids, and so one more than the greatest code.
pub(crate) const CODE_COUNT: u16 = 3_u16.pow(9);

/// What a digit of 1 is worth on each square.
const PLACE_VALUES: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

#[inline]
pub(crate) const fn digit(cell: Option<Player>) -> u8 {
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

/// What one player's marks add to the code.
#[inline]
pub(crate) const fn encode_marks(squares: SquareSet, player: Player) -> u16 {
    let mut code = 0;
    let mut index = 0;
    while index < 9 {
        code += (squares.bits() >> index & 1) * PLACE_VALUES[index];
        index += 1;
    }
    code * player as u16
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

/// The squares that hold the player's digit.
#[inline]
pub(crate) const fn decode_marks(code: u16, player: Player) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    let mut index = 0;
    while index < 9 {
        if code / PLACE_VALUES[index] % 3 == player as u16 {
            squares = squares.with(Square::ALL[index]);
        }
        index += 1;
    }
    squares
}
