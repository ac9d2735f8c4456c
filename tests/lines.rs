//! Lines and threats, on every grid and every position.

mod oracle;
mod support;

use support::{STARTERS, board_of, indexes, positions};
use tictactoe_lookup::Square;

fn numbered(lines: impl Iterator<Item = [Square; 3]>) -> Vec<[usize; 3]> {
    lines.map(|line| line.map(Square::index)).collect()
}

#[test]
fn every_grid_agrees_with_the_oracle() {
    let mut sole_lines = 0;
    for grid in oracle::grids() {
        let board = board_of(grid);
        let [x, o] = STARTERS.map(|(mark, player)| {
            let (marks, has_line) = (board.marks(player), oracle::has_won(grid, mark));
            assert_eq!(board.has_line(player), has_line);
            assert_eq!(marks.has_line(), has_line);
            assert_eq!(numbered(marks.lines()), oracle::lines(grid, mark));
            assert_eq!(indexes(board.threats(player)), oracle::threats(grid, mark));
            has_line
        });
        sole_lines += usize::from(x != o);
    }
    assert_eq!(sole_lines, 8246);
}

#[test]
fn every_position_agrees_with_the_oracle() {
    for (position, grid, _) in positions() {
        let lines = [oracle::lines(grid, 'X'), oracle::lines(grid, 'O')].concat();
        assert_eq!(numbered(position.winning_lines()), lines);
        for (mark, player) in STARTERS {
            assert_eq!(
                indexes(position.threats(player)),
                oracle::threats(grid, mark)
            );
        }
    }
}
