//! Turns, moves, witnesses and perfect play, on every position of both starters.

mod oracle;
mod support;

use support::{STARTERS, board_of, cell, indexes, outcome, position, positions};
use tictactoe_lookup::{Evaluation, IllegalMove, Outcome, Player, Position, Square};

#[test]
fn the_state_of_play_agrees_with_the_oracle() {
    for (position, grid, first) in positions() {
        let result = oracle::result(grid);
        let turn = cell(oracle::mover(grid, first)).filter(|_| result.is_none());
        assert_eq!(position.outcome(), result.map(outcome));
        assert_eq!(position.winner(), result.and_then(cell));
        assert_eq!(
            position.winner(),
            position.outcome().and_then(Outcome::winner)
        );
        assert_eq!(position.turn(), turn);
        assert_eq!(
            char::from(position.next_player()),
            oracle::mover(grid, first)
        );
        assert_eq!(indexes(position.legal_moves()), oracle::legal_moves(grid));

        let lines = [oracle::lines(grid, 'X'), oracle::lines(grid, 'O')]
            .concat()
            .concat();
        let winning: Vec<usize> = (0..9).filter(|square| lines.contains(square)).collect();
        assert_eq!(indexes(position.winning_squares()), winning);
    }
}

#[test]
fn every_move_is_played_or_refused_with_its_cause() {
    for (position, grid, first) in positions() {
        for (index, square) in Square::ALL.into_iter().enumerate() {
            let expected = match oracle::result(grid) {
                Some(result) => Err(IllegalMove::GameOver(outcome(result))),
                None if grid[index] != '.' => Err(IllegalMove::Occupied(square)),
                None => {
                    let next = board_of(oracle::play(grid, index, first));
                    Ok(next.validate_started_by(position.first_player()).unwrap())
                }
            };
            assert_eq!(position.play(square), expected);
        }
    }
}

#[test]
fn every_witness_replays_under_the_oracles_rules() {
    for (position, grid, first) in positions() {
        let mut replayed = oracle::EMPTY;
        for square in indexes(position.witness()) {
            assert!(
                oracle::legal_moves(replayed).contains(&square),
                "{position:?}"
            );
            replayed = oracle::play(replayed, square, first);
        }
        assert_eq!(replayed, grid);
        assert_eq!(position.witness().len(), 9 - oracle::count(grid, '.'));
    }
}

#[test]
fn perfect_play_agrees_with_minimax() {
    for (position, grid, first) in positions() {
        let (result, plies, best_moves) = oracle::minimax(grid, first);
        let outcome = outcome(result);
        assert_eq!(position.evaluate(), Evaluation { outcome, plies });
        assert_eq!(indexes(position.best_moves()), best_moves);
        for (mark, player) in STARTERS {
            let sign = i8::from(result == mark) - i8::from(result == oracle::other(mark));
            assert_eq!(outcome.score(player), sign);
            let score = sign * (10 - i8::try_from(plies).unwrap());
            assert_eq!(position.evaluate().score(player), score);
        }
    }
}

#[test]
fn no_number_of_plies_flips_a_score() {
    for plies in 9..=u8::MAX {
        let scores = [
            Outcome::Win(Player::X),
            Outcome::Draw,
            Outcome::Win(Player::O),
        ]
        .map(|outcome| Evaluation { outcome, plies }.score(Player::X));
        assert_eq!(scores, [1, 0, -1]);
    }
}

#[test]
fn an_immediate_win_is_never_passed_over() {
    for (position, grid, first) in positions() {
        let wins = oracle::threats(grid, oracle::mover(grid, first));
        assert!(wins.is_empty() || indexes(position.best_moves()) == wins);
    }
}

/// Wins for the starter, wins for the other player, and draws.
fn tally(outcomes: impl IntoIterator<Item = Outcome>, first: Player) -> [usize; 3] {
    let mut tally = [0; 3];
    for outcome in outcomes {
        match outcome {
            Outcome::Win(winner) => tally[usize::from(winner != first)] += 1,
            Outcome::Draw => tally[2] += 1,
        }
    }
    tally
}

fn games(position: Position) -> Vec<Outcome> {
    let moves = position.legal_moves().into_iter();
    let later = moves.flat_map(|square| games(position.play(square).unwrap()));
    later.chain(position.outcome()).collect()
}

#[test]
fn the_counts_are_the_known_ones() {
    let finished = Position::all().filter_map(Position::outcome);
    assert_eq!(tally(finished, Player::X), [626, 316, 16]);
    let double_wins = Position::all().filter(|position| position.winning_squares().len() == 5);
    assert_eq!(
        tally(double_wins.filter_map(Position::outcome), Player::X),
        [22, 0, 0]
    );
    let moves = Position::all().map(|position| position.legal_moves().len());
    assert_eq!(moves.sum::<usize>(), 16_167);
    for (_, first) in STARTERS {
        let games = games(Position::started_by(first));
        assert_eq!(tally(games, first), [131_184, 77_904, 46_080]);
    }
}

#[test]
fn values_and_errors_read_well() {
    let value = |rows| position(rows).evaluate().to_string();
    assert_eq!(value("XO./.../..."), "X wins in 5 moves");
    assert_eq!(value("XX./OO./..X"), "O wins in 1 move");
    assert_eq!(value("XOX/XOO/OXX"), "draw");

    let error = |rows| {
        position(rows)
            .play(Square::TopLeft)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(error("X../.../..."), "the top-left square is taken");
    assert_eq!(error("XXX/OO./..."), "the game is already over (X wins)");
}
