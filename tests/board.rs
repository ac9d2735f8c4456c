//! Boards, squares and sets of squares.

mod oracle;
mod support;

use support::{board, board_of, cell, indexes};
use tictactoe_lookup::{Board, OneLine, Player, Square};

fn bits(squares: &[usize]) -> u16 {
    squares.iter().map(|square| 1 << square).sum()
}

#[test]
fn every_code_and_cell_array_round_trips() {
    assert_eq!((Board::all().len(), Board::COUNT), (19_683, 19_683));
    for ((code, grid), board) in (0..).zip(oracle::grids()).zip(Board::all()) {
        let cells = grid.map(cell);
        assert_eq!(board.code(), code);
        assert_eq!(board.cells(), cells);
        assert_eq!(Board::from_code(code), Some(board));
        assert_eq!(Board::from(cells), board);
        assert_eq!(<[_; 9]>::from(board), cells);

        let rows = [0, 3, 6].map(|left| [cells[left], cells[left + 1], cells[left + 2]]);
        assert_eq!(Board::from_rows(rows), board);
        assert_eq!(board.rows(), rows);
    }
    assert!((19_683..=u16::MAX).all(|code| Board::from_code(code).is_none()));
    assert_eq!(Board::default(), board(".../.../..."));
    assert_eq!(Board::EMPTY, board(".../.../..."));
}

#[test]
fn bitboards_give_a_board_unless_they_overlap_or_overflow() {
    for grid in oracle::grids() {
        let [x, o] = ['X', 'O'].map(|mark| bits(&oracle::squares(grid, mark)));
        assert_eq!(Board::from_bitboards(x, o), Some(board_of(grid)));
    }
    let pairs = (0..512).flat_map(|x| (0..512).map(move |o| Board::from_bitboards(x, o)));
    assert_eq!(pairs.flatten().count(), 19_683);
    for too_wide in 512..=u16::MAX {
        assert_eq!(Board::from_bitboards(too_wide, 0), None);
        assert_eq!(Board::from_bitboards(0, too_wide), None);
    }
}

#[test]
fn marks_are_read_back_as_sets() {
    for grid in oracle::grids() {
        let board = board_of(grid);
        assert_eq!(indexes(board.marks(Player::X)), oracle::squares(grid, 'X'));
        assert_eq!(indexes(board.marks(Player::O)), oracle::squares(grid, 'O'));
        assert_eq!(indexes(board.empty_squares()), oracle::squares(grid, '.'));
    }
}

#[test]
fn any_square_can_be_read_and_overwritten() {
    for grid in oracle::grids() {
        let board = board_of(grid);
        for (index, square) in Square::ALL.into_iter().enumerate() {
            assert_eq!(board.get(square), cell(grid[index]));
            for mark in ['.', 'X', 'O'] {
                let expected = board_of(oracle::put(grid, index, mark));
                assert_eq!(board.with(square, cell(mark)), expected);
            }
        }
    }
}

#[test]
fn boards_print_as_three_lines_and_debug_as_one() {
    for grid in oracle::grids() {
        let rows: Vec<String> = grid.chunks(3).map(String::from_iter).collect();
        let board = board_of(grid);
        assert_eq!(board.to_string(), rows.join("\n"));
        assert_eq!(format!("{board:?}"), format!("Board({})", rows.join("/")));
        assert_eq!(OneLine::from(board).to_string(), rows.join("/"));
        assert_eq!(
            rows.join("\n").parse::<OneLine>().map(Board::from),
            Ok(board)
        );
    }
}

#[test]
fn squares_are_numbered_row_by_row() {
    for (index, square) in Square::ALL.into_iter().enumerate() {
        assert_eq!((square.index(), usize::from(square)), (index, index));
        assert_eq!((square.row(), square.col()), (index / 3, index % 3));
        assert_eq!(Square::from_index(index), Some(square));
        assert_eq!(Square::from_row_col(index / 3, index % 3), Some(square));
    }
    for outside in [3, 4, 256, usize::MAX] {
        assert_eq!(Square::from_row_col(outside, 0), None);
        assert_eq!(Square::from_row_col(0, outside), None);
        assert_eq!(Square::from_index(outside.saturating_mul(3)), None);
    }
}
