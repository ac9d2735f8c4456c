//! The line printed for a grid. Each writer appends it to the output.

use tictactoe_lookup::{Board, Player, Position};

pub fn yes_or_no(first: Player) -> impl Fn(Board, &mut Vec<u8>) {
    // Asking beforehand, and copying four bytes either way, leaves no branch to mispredict.
    let is_yes = |board: Board| board.validate_started_by(first).is_ok();
    let answers: Vec<bool> = Board::all().map(is_yes).collect();
    move |board, output| {
        const LINES: [[u8; 4]; 2] = [*b"yes\n", *b"no\n\0"];
        let no = usize::from(!answers[usize::from(board.code())]);
        output.extend_from_slice(&LINES[no]);
        output.truncate(output.len() - no);
    }
}

pub fn explained(first: Player) -> impl Fn(Board, &mut Vec<u8>) {
    move |board, output| {
        let line = match board.validate_started_by(first) {
            Ok(position) => format!("yes\t{}\n", describe(position)),
            Err(why) => format!("no\t{why}\n"),
        };
        output.extend_from_slice(line.as_bytes());
    }
}

fn describe(position: Position) -> String {
    let value = position.evaluate();
    let state = match position.turn() {
        Some(player) => format!("{player} to move, {value} with best play"),
        None => format!("game over, {value}"),
    };
    let names: Vec<_> = position
        .witness()
        .map(|square| square.to_string())
        .collect();
    let game = if names.is_empty() {
        "none"
    } else {
        &names.join(", ")
    };
    format!("{state}\tplayed: {game}\tbest: {}", position.best_moves())
}
