//! When a game is over.

use super::{Board, Outcome, Player, SquareSet};

/// The three rows, three columns and two diagonals.
const LINES: [u16; 8] = [
    0b000_000_111,
    0b000_111_000,
    0b111_000_000,
    0b001_001_001,
    0b010_010_010,
    0b100_100_100,
    0b100_010_001,
    0b001_010_100,
];

/// The squares of every line that the player has completed.
#[inline]
pub(crate) const fn completed_lines(board: Board, player: Player) -> SquareSet {
    let marks = board.marks(player).bits();
    let mut squares = 0;
    let mut index = 0;
    while index < LINES.len() {
        if marks & LINES[index] == LINES[index] {
            squares |= LINES[index];
        }
        index += 1;
    }
    SquareSet(squares)
}

pub(crate) const fn has_line(board: Board, player: Player) -> bool {
    !completed_lines(board, player).is_empty()
}

/// How the game on this board has ended, or `None` if play goes on.
#[allow(dead_code, reason = "the library looks up what build.rs works out")]
pub(crate) const fn outcome(board: Board) -> Option<Outcome> {
    if has_line(board, Player::X) {
        Some(Outcome::Win(Player::X))
    } else if has_line(board, Player::O) {
        Some(Outcome::Win(Player::O))
    } else if board.empty_squares().is_empty() {
        Some(Outcome::Draw)
    } else {
        None
    }
}
