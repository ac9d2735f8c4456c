//! The command line.

use std::path::PathBuf;

use lexopt::prelude::*;
use tictactoe_lookup::Player;

pub const HELP: &str = "\
Says of each tic-tac-toe grid whether a real game can reach it: yes or no, one line a grid.

Usage: tictactoe-lookup [OPTIONS] [FILE]

Reads standard input if FILE is - or absent. The input is an optional count, then grids of
X, O and . for empty, as three lines each or on one line such as X.O/OO./XXX. It may
also be a CSV data set with nine columns of cells, a header and labels. Columns named
top-left to bottom-right may stand in any order.

Options:
      --first <x|o>  Who moved first [default: x]
      --explain      Add why not, or the state of play, a game that reaches it and the best moves
  -h, --help         Print this help
  -V, --version      Print the version

In \"X wins in 3 moves\", the moves of both players count.

Example: echo 'XX./OO./...' | tictactoe-lookup --explain

Exit status: 0 if every grid was answered, 1 for bad input or an I/O failure, 2 for bad usage.
";

pub enum Command {
    Answer(Options),
    Help,
    Version,
}

pub struct Options {
    /// `None` for standard input.
    pub file: Option<PathBuf>,
    pub first: Player,
    pub explain: bool,
}

pub fn parse() -> Result<Command, lexopt::Error> {
    let (mut file, mut first, mut explain) = (None, Player::X, false);
    let mut parser = lexopt::Parser::from_env();
    while let Some(arg) = parser.next()? {
        match arg {
            Long("first") => first = parser.value()?.parse_with(player)?,
            Long("explain") => explain = true,
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Value(path) if file.is_none() => file = Some(path),
            _ => return Err(arg.unexpected()),
        }
    }
    let file = file.filter(|path| path != "-").map(PathBuf::from);
    Ok(Command::Answer(Options {
        file,
        first,
        explain,
    }))
}

fn player(name: &str) -> Result<Player, &'static str> {
    name.parse().or(Err("--first takes x or o"))
}
