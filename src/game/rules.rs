//! When a game is over.

use super::{
    Board, Outcome, Player,
    Square::{
        self, BottomCenter, BottomLeft, BottomRight, Center, MiddleLeft, MiddleRight, TopCenter,
        TopLeft, TopRight,
    },
    SquareSet,
};

/// The three rows, three columns and two diagonals.
pub(crate) const LINES: [[Square; 3]; 8] = [
    [TopLeft, TopCenter, TopRight],
    [MiddleLeft, Center, MiddleRight],
    [BottomLeft, BottomCenter, BottomRight],
    [TopLeft, MiddleLeft, BottomLeft],
    [TopCenter, Center, BottomCenter],
    [TopRight, MiddleRight, BottomRight],
    [TopLeft, Center, BottomRight],
    [TopRight, Center, BottomLeft],
];

/// The squares of every line that one player's marks complete.
#[inline]
pub(crate) const fn completed_lines(marks: SquareSet) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    let mut index = 0;
    while index < LINES.len() {
        let [start, middle, end] = LINES[index];
        let line = SquareSet::EMPTY.with(start).with(middle).with(end);
        if line.difference(marks).is_empty() {
            squares = squares.union(line);
        }
        index += 1;
    }
    squares
}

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
