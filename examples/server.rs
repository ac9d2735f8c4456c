//! Checks the boards that a client sends during one game: a line of JSON in, a line of JSON out.
//!
//! ```sh
//! echo '["X", "", "", "", "", "", "", "", ""]' | cargo run --example server --features serde
//! ```

use std::{error::Error, io};

use serde_json::json;
use tictactoe_lookup::{Board, Position};

fn accept(game: Position, request: &str) -> Result<Position, Box<dyn Error>> {
    let board: Board = serde_json::from_str(request)?;
    let square = game.move_to(&board)?;
    Ok(game.play(square)?)
}

fn main() -> io::Result<()> {
    let mut game = Position::START;
    for request in io::stdin().lines() {
        let reply = match accept(game, &request?) {
            Ok(next) => {
                game = next;
                json!({
                    "turn": game.turn(),
                    "outcome": game.outcome(),
                    "highlight": game.winning_squares(),
                })
            }
            Err(error) => json!({ "error": error.to_string() }),
        };
        println!("{reply}");
    }
    Ok(())
}
