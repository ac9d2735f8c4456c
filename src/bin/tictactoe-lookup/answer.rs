//! The line printed for a grid. Each writer fills the start of `room`, and returns how much.

use tictactoe_lookup::{Board, Player, Position};

/// Well above the longest explanation.
pub const MAX_LEN: usize = 512;
pub type Room = [u8; MAX_LEN];

pub fn yes_or_no(first: Player) -> impl Fn(Board, &mut Room) -> usize {
    // Asking beforehand, and copying four bytes either way, leaves no branch to mispredict.
    let is_yes = |board: Board| board.validate_started_by(first).is_ok();
    let answers: Vec<bool> = Board::all().map(is_yes).collect();
    move |board, room| {
        const LINES: [[u8; 4]; 2] = [*b"no\n\0", *b"yes\n"];
        let yes = usize::from(answers[usize::from(board.code())]);
        room[..4].copy_from_slice(&LINES[yes]);
        3 + yes
    }
}

pub fn explained(first: Player) -> impl Fn(Board, &mut Room) -> usize {
    move |board, room| {
        let line = match board.validate_started_by(first) {
            Ok(position) => format!("yes\t{}\n", describe(position)),
            Err(why) => format!("no\t{why}\n"),
        };
        room[..line.len()].copy_from_slice(line.as_bytes());
        line.len()
    }
}

fn describe(position: Position) -> String {
    let value = position.evaluate();
    let state = match position.turn() {
        Some(player) => format!("{player} to move, {value} with best play"),
        None => format!("game over, {value}"),
    };
    let names = position.witness().map(|square| square.to_string());
    let game = names.reduce(|game, name| format!("{game}, {name}"));
    let game = game.as_deref().unwrap_or("none");
    format!("{state}\tplayed: {game}\tbest: {}", position.best_moves())
}
