//! Works out perfect play for every reachable board.

use std::collections::BTreeMap;

use crate::{
    Reachable,
    game::{Board, Evaluation, Player, Square, SquareSet, rules},
};

pub struct Solution {
    pub evaluation: Evaluation,
    pub best_moves: SquareSet,
}

pub type Solutions = BTreeMap<Board, Solution>;

pub fn solve(reachable: &Reachable) -> Solutions {
    let mut solutions = Solutions::new();
    // A move raises the code, so going down from the top meets every board after its successors.
    for (&board, &mover) in reachable.iter().rev() {
        let solution = match rules::outcome(board) {
            None => choose(board, mover, &solutions),
            Some(outcome) => Solution {
                evaluation: Evaluation { outcome, plies: 0 },
                best_moves: SquareSet::EMPTY,
            },
        };
        solutions.insert(board, solution);
    }
    solutions
}

fn choose(board: Board, mover: Player, solutions: &Solutions) -> Solution {
    let after = |square: Square| solutions[&board.with(square, Some(mover))].evaluation;
    let squares = board.empty_squares().iter();
    let best = squares
        .clone()
        .map(after)
        .max_by_key(|value| value.score(mover));
    let best = best.expect("an unfinished game has a move");
    Solution {
        evaluation: Evaluation {
            plies: best.plies + 1,
            ..best
        },
        best_moves: squares.filter(|&square| after(square) == best).collect(),
    }
}
