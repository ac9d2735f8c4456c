//! An opponent that cannot be beaten. You are X, and type your moves on standard input.
//!
//! ```sh
//! cargo run --example opponent
//! ```

use std::{error::Error, io};

use tictactoe_lookup::{Position, Square};

fn your_move(game: Position, typed: &str) -> Result<Position, Box<dyn Error>> {
    let square = typed.trim().parse().ok().and_then(Square::from_index);
    Ok(game.play(square.ok_or("type a number from 0 to 8")?)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("You are X. Type the number of a square:\n012\n345\n678");
    let mut game = Position::START;
    for typed in io::stdin().lines() {
        game = match your_move(game, &typed?) {
            Ok(next) => next,
            Err(error) => {
                println!("Try again: {error}.");
                continue;
            }
        };
        if let Some(reply) = game.best_moves().first() {
            println!("O takes the {reply} square.");
            game = game.play(reply)?;
        }
        println!("{game}");
        if let Some(outcome) = game.outcome() {
            println!("Game over: {outcome}.");
            return Ok(());
        }
    }
    Err("the input ended before the game did".into())
}
