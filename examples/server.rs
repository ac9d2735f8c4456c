//! Checks the boards that a client sends during one game: a line of JSON in, a line of JSON out.
//!
//! ```sh
//! echo '{"board": ["X","","","","","","","",""]}' | cargo run --example server --features serde
//! ```

use std::{error::Error, io};

use serde::Deserialize;
use serde_json::json;
use tictactoe_lookup::{Board, Position};

/// A bare `Board` would take the line `1` for a board's code, where a client may mean a square.
#[derive(Deserialize)]
#[serde(expecting = r#"an object such as {"board": [...]}"#)]
struct Request {
    board: Board,
}

fn accept(game: Position, request: &str) -> Result<Position, Box<dyn Error>> {
    let Request { board } = serde_json::from_str(request)?;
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
