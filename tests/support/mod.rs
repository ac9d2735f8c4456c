//! Translates between the oracle's letters and the crate's types.

#![allow(dead_code, reason = "each test file uses its own part")]

use tictactoe_lookup::{Board, Outcome, Player, Position, Square};

use crate::oracle::{self, Grid};

pub const STARTERS: [(char, Player); 2] = [('X', Player::X), ('O', Player::O)];

pub fn cell(mark: char) -> Option<Player> {
    match mark {
        'X' => Some(Player::X),
        'O' => Some(Player::O),
        '.' => None,
        _ => panic!("{mark:?} is not a mark"),
    }
}

pub fn outcome(result: char) -> Outcome {
    cell(result).map_or(Outcome::Draw, Outcome::Win)
}

pub fn board_of(grid: Grid) -> Board {
    Board::from_cells(grid.map(cell))
}

/// The board for rows such as `X.O/OO./XXX`, without the crate's parser.
pub fn board(rows: &str) -> Board {
    let marks: Vec<char> = rows.chars().filter(|&mark| mark != '/').collect();
    board_of(marks.try_into().unwrap())
}

pub fn position(rows: &str) -> Position {
    board(rows).validate().unwrap()
}

pub fn indexes(squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
    squares.into_iter().map(Square::index).collect()
}

/// Every position of both starters, beside the oracle's grid and starter.
pub fn positions() -> Vec<(Position, Grid, char)> {
    let mut positions = Vec::new();
    for (first, player) in STARTERS {
        for grid in oracle::grids() {
            if oracle::reachable_by_counting(grid, first) {
                let position = board_of(grid).validate_started_by(player).unwrap();
                positions.push((position, grid, first));
            }
        }
    }
    assert_eq!(positions.len(), 2 * 5478);
    positions
}
