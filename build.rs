//! Finds every reachable board by depth-first search, and writes the tables into `OUT_DIR`.

#[path = "build/classes.rs"]
mod classes;
#[path = "build/emit.rs"]
mod emit;
#[path = "src/game/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
mod game;
#[path = "build/solve.rs"]
mod solve;

use std::{collections::BTreeMap, env, fs, io, path::Path};

use game::{Board, Player, rules};

/// Every reachable board, in order of code, and whose turn it is unless the game is over.
type Reachable = BTreeMap<Board, Option<Player>>;

fn search(board: Board, mover: Player, reachable: &mut Reachable) {
    let turn = rules::outcome(board).is_none().then_some(mover);
    let seen_before = reachable.insert(board, turn).is_some();
    if seen_before || turn.is_none() {
        return;
    }
    for square in board.empty_squares() {
        search(board.with(square, Some(mover)), mover.opponent(), reachable);
    }
}

fn main() -> io::Result<()> {
    // Cargo also reruns this script when a module compiled into it changes.
    println!("cargo::rerun-if-changed=build.rs");

    let mut reachable = Reachable::new();
    search(Board::EMPTY, Player::X, &mut reachable);

    let solutions = solve::solve(&reachable);
    let classes = classes::classify(&reachable);
    let source = emit::tables(&reachable, &solutions, &classes);

    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("tables.rs"), source)
}
