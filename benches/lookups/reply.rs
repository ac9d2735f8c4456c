//! From a game's own grid and turn to its best move, with games of both starters mixed.

use criterion::Criterion;
use tictactoe_lookup::{Board, Player, Position, Square};

use crate::{
    harness::{Group, shuffled},
    rivals,
};

pub fn bench(criterion: &mut Criterion) {
    let started_by = |first| Board::all().flat_map(move |board| board.validate_started_by(first));
    let positions = || started_by(Player::X).chain(started_by(Player::O));
    let all = shuffled(positions());
    let unfinished = shuffled(positions().filter(|position| position.turn().is_some()));
    reply(&mut Group::new(criterion, "reply, all positions"), &all);
    reply(
        &mut Group::new(criterion, "reply, unfinished only"),
        &unfinished,
    );
}

fn reply(group: &mut Group, positions: &[Position]) {
    let best = |position: &Position| position.best_moves().first();
    let answers: Vec<_> = positions.iter().map(best).collect();
    let as_a_game_holds_it =
        |position: &Position| (position.board().rows(), position.next_player());
    let games: Vec<_> = positions.iter().map(as_a_game_holds_it).collect();

    group.race(
        "from_rows, validate_with_turn",
        &games,
        &answers,
        |&(rows, turn)| best(&Board::from_rows(rows).validate_with_turn(turn).ok()?),
    );

    let mut solved = vec![[None::<Square>; 2]; Board::COUNT];
    for (position, &answer) in positions.iter().zip(&answers) {
        let code = usize::from(position.board().code());
        solved[code][position.next_player() as usize - 1] = answer;
    }
    let solved: [_; Board::COUNT] = solved.try_into().unwrap();
    group.race("array, key by hand", &games, &answers, |(rows, turn)| {
        solved[rivals::key(rows)][*turn as usize - 1]
    });
    group.race(
        "array, key by from_rows",
        &games,
        &answers,
        |&(rows, turn)| solved[usize::from(Board::from_rows(rows).code())][turn as usize - 1],
    );

    let with_starter = |position: &Position| (position.board().rows(), position.first_player());
    let games: Vec<_> = positions.iter().map(with_starter).collect();
    group.race(
        "from_rows, validate_started_by",
        &games,
        &answers,
        |&(rows, first)| best(&Board::from_rows(rows).validate_started_by(first).ok()?),
    );
}
