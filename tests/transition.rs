//! `Position::move_to`.

mod oracle;
mod support;

use oracle::Grid;
use support::{board, board_of, cell, outcome, position, positions};
use tictactoe_lookup::{Board, Position, Square, TransitionError};

fn expected(before: Grid, after: Grid, first: char) -> Result<Square, TransitionError> {
    let differing = Square::ALL
        .into_iter()
        .filter(|square| before[square.index()] != after[square.index()]);
    let (added, lost): (Vec<_>, Vec<_>) =
        differing.partition(|square| before[square.index()] == '.');
    let mover = oracle::mover(before, first);
    match (&lost[..], &added[..], oracle::result(before)) {
        ([], [], _) => Err(TransitionError::Unchanged),
        (&[square, ..], ..) if after[square.index()] == '.' => {
            Err(TransitionError::MarkRemoved(square))
        }
        (&[square, ..], ..) => Err(TransitionError::MarkChanged(square)),
        ([], [_, _, ..], _) => Err(TransitionError::SeveralAdded(added.into_iter().collect())),
        ([], [_], Some(result)) => Err(TransitionError::GameOver(outcome(result))),
        ([], &[square], None) if after[square.index()] == mover => Ok(square),
        ([], [_], None) => Err(TransitionError::WrongPlayer {
            turn: cell(mover).unwrap(),
        }),
    }
}

#[test]
fn every_board_up_to_two_cells_away_gives_its_move_or_its_fault() {
    let overwrite = |grid, square| ['.', 'X', 'O'].map(|mark| oracle::put(grid, square, mark));
    for (position, grid, first) in positions() {
        for (one, another) in (0..9).flat_map(|one| (0..one).map(move |another| (one, another))) {
            for next in overwrite(grid, one)
                .map(|grid| overwrite(grid, another))
                .concat()
            {
                assert_eq!(
                    position.move_to(&board_of(next)),
                    expected(grid, next, first)
                );
            }
        }
    }
}

#[test]
fn few_pairs_of_positions_are_a_move_apart() {
    let mut by_marks = vec![Vec::new(); 10];
    for position in Position::all() {
        by_marks[position.witness().len()].push(position);
    }
    let (mut pairs, mut moves) = (0, 0);
    for layers in by_marks.windows(2) {
        for before in &layers[0] {
            for after in layers[1].iter().copied().map(Board::from) {
                pairs += 1;
                moves += usize::from(before.move_to(&after).is_ok());
            }
        }
    }
    assert_eq!((moves, pairs), (16_167, 5_284_893));
}

#[test]
fn messages_say_what_happened() {
    let error = |before, after| {
        position(before)
            .move_to(&board(after))
            .unwrap_err()
            .to_string()
    };
    for (after, message) in [
        ("X../.../...", "no move was made"),
        ("O../.../...", "the mark on the top-left square was changed"),
        (".../.O./...", "the mark on the top-left square was removed"),
        (
            "X.O/.O./..X",
            "3 marks were added at once (top-right, center, bottom-right)",
        ),
        ("XX./.../...", "X moved, but it is O's turn"),
    ] {
        assert_eq!(error("X../.../...", after), message);
    }
    assert_eq!(
        error("XXX/OO./...", "XXX/OOO/..."),
        "the game is already over (X wins)"
    );
}
