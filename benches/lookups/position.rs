//! What game code asks of a position.

use ai_tictactoe as peer;
use criterion::Criterion;
use tictactoe_lookup::{Board, Position, Square, Symmetry};

use crate::{
    harness::{Group, shuffled},
    rivals,
};

pub fn bench(criterion: &mut Criterion) {
    let all = shuffled(Position::all());
    let unfinished = shuffled(Position::all().filter(|position| position.turn().is_some()));
    best_move(&mut Group::new(criterion, "all positions"), &all);
    best_move(&mut Group::new(criterion, "unfinished only"), &unfinished);

    let mut group = Group::new(criterion, "position");
    questions(&mut group, &all);
    moves(&mut group);
}

fn to_peer(position: Position) -> peer::Position {
    let moves: Vec<_> = position.witness().map(rivals::peer_move).collect();
    peer::Position::from_moves(&moves).unwrap()
}

fn best_move(group: &mut Group, positions: &[Position]) {
    let keeps_the_result = |index: usize, choice: Option<Square>| {
        let position = positions[index];
        let next = choice.map(|square| position.play(square).unwrap());
        let result = next.map_or(position.outcome(), |next| Some(next.evaluate().outcome));
        result == Some(position.evaluate().outcome)
    };
    let ours = |position: &Position| position.best_moves().first();
    group.time("best_moves", positions, ours, keeps_the_result);

    let solve = |board: Board| ours(&board.validate().ok()?);
    let solved: Vec<_> = Board::all().map(solve).collect();
    let solved: [_; Board::COUNT] = solved.try_into().unwrap();
    let codes: Vec<u16> = positions
        .iter()
        .map(|position| position.board().code())
        .collect();
    let by_code = |&code: &u16| solved[usize::from(code)];
    group.time("array of moves", &codes, by_code, keeps_the_result);

    let tablebase = peer::Tablebase::build();
    let inputs: Vec<_> = positions.iter().copied().map(to_peer).collect();
    let theirs = |&position: &peer::Position| tablebase.best_move(position);
    group.time("ai-tictactoe", &inputs, theirs, |index, choice| {
        keeps_the_result(
            index,
            choice.map(|choice| Square::ALL[choice.square().index()]),
        )
    });
}

fn questions(group: &mut Group, positions: &[Position]) {
    let boards: Vec<_> = positions.iter().map(|position| position.board()).collect();
    let has_index = |at: usize, index| Position::from_index(index) == Some(positions[at]);
    group.time("index", positions, |position| position.index(), has_index);
    group.time(
        "validate, index",
        &boards,
        |board| board.validate().unwrap().index(),
        has_index,
    );

    let images =
        |position: Position| Symmetry::ALL.map(|symmetry| (position.transform(symmetry), symmetry));
    let least = |&position| {
        images(position)
            .into_iter()
            .min_by_key(|(image, _)| image.index())
            .unwrap()
    };
    let canonical: Vec<_> = positions.iter().map(least).collect();
    group.race("canonical", positions, &canonical, |position| {
        position.canonical()
    });

    let images: Vec<_> = canonical.iter().map(|&(image, _)| image).collect();
    let inputs: Vec<_> = positions
        .iter()
        .zip(&canonical)
        .map(|(&position, &(_, symmetry))| (position, symmetry))
        .collect();
    group.race("transform", &inputs, &images, |&(position, symmetry)| {
        position.transform(symmetry)
    });

    group.time(
        "witness",
        positions,
        |position| position.witness(),
        |at, mut game| game.try_fold(Position::START, Position::play) == Ok(positions[at]),
    );
}

fn moves(group: &mut Group) {
    let moves_from = |position: Position| {
        position
            .legal_moves()
            .iter()
            .map(move |square| (position, square))
    };
    let moves = shuffled(Position::all().flat_map(moves_from));
    let after =
        |&(position, square): &(Position, Square)| position.board().with(square, position.turn());

    let played: Vec<_> = moves
        .iter()
        .map(|step| Ok(after(step).validate().unwrap()))
        .collect();
    group.race("play", &moves, &played, |&(position, square)| {
        position.play(square)
    });

    let pairs: Vec<_> = moves.iter().map(|step| (step.0, after(step))).collect();
    let squares: Vec<_> = moves.iter().map(|step| Ok(step.1)).collect();
    group.race("move_to", &pairs, &squares, |(position, board)| {
        position.move_to(board)
    });
}
