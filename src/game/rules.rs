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

/// The squares of every line that one player's marks complete.
#[inline]
pub(crate) const fn completed_lines(marks: SquareSet) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    let mut index = 0;
    while index < LINES.len() {
        let line = SquareSet(LINES[index]);
        if line.difference(marks).is_empty() {
            squares = squares.union(line);
        }
        index += 1;
    }
    squares
}

#[inline]
pub(crate) const fn has_line(marks: SquareSet) -> bool {
    !completed_lines(marks).is_empty()
}

/// How the game on this board has ended, or `None` if play goes on.
#[allow(dead_code, reason = "the library looks up what build.rs works out")]
pub(crate) const fn outcome(board: Board) -> Option<Outcome> {
    if has_line(board.marks(Player::X)) {
        Some(Outcome::Win(Player::X))
    } else if has_line(board.marks(Player::O)) {
        Some(Outcome::Win(Player::O))
    } else if board.empty_squares().is_empty() {
        Some(Outcome::Draw)
    } else {
        None
    }
}
