//! `Serialize` and `Deserialize`.

#[path = "../forms/mod.rs"]
mod forms;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../support/mod.rs"]
mod support;

mod in_csv;
mod in_toml;
mod in_yaml;
mod limits;
mod stored;

use serde::{Deserialize, Serialize};
use tictactoe_lookup::Board;

const BOARD: Board = Board::from_ascii(b"X.O/OO./XXX").unwrap();

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Saved<T> {
    board: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Either<A, B> {
    First(A),
    Last(B),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Message(T),
}
