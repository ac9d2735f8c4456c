//! The line that `--explain` prints for a grid.

use tictactoe_lookup::{Position, Unreachable};

pub fn explain(verdict: Result<Position, Unreachable>) -> String {
    let position = match verdict {
        Ok(position) => position,
        Err(why) => return format!("no\t{why}\n"),
    };
    let value = position.evaluate();
    let state = match position.turn() {
        Some(player) => format!("{player} to move, {value} with best play"),
        None => format!("game over, {value}"),
    };
    let moves: Vec<String> = position
        .witness()
        .map(|square| square.to_string())
        .collect();
    let game = if moves.is_empty() {
        "none".to_owned()
    } else {
        moves.join(", ")
    };
    format!(
        "yes\t{state}\tplayed: {game}\tbest: {}\n",
        position.best_moves()
    )
}
