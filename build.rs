//! Finds every reachable board by depth-first search, and writes the tables into `OUT_DIR`.

#[path = "codegen/classes.rs"]
mod classes;
#[path = "codegen/emit.rs"]
mod emit;
#[path = "src/game/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
mod game;
#[path = "codegen/slots.rs"]
mod slots;
#[path = "codegen/solve.rs"]
mod solve;

use std::{collections::BTreeMap, env, fs, io, path::PathBuf};

use game::{Board, Player, rules};

/// Every reachable board, in order of code, and who would move next.
type Reachable = BTreeMap<Board, Player>;

fn search(board: Board, mover: Player, reachable: &mut Reachable) {
    let seen_before = reachable.insert(board, mover).is_some();
    if seen_before || rules::outcome(board).is_some() {
        return;
    }
    for square in board.empty_squares() {
        search(board.with(square, Some(mover)), mover.opponent(), reachable);
    }
}

fn main() -> io::Result<()> {
    // Cargo also reruns this script when a module compiled into it changes.
    println!("cargo::rerun-if-changed=build.rs");
    // This script sees the feature too, but has no serde to derive with in `src/game/`.
    if cfg!(feature = "serde") {
        println!("cargo::rustc-cfg=derive_serde");
    }

    let mut reachable = Reachable::new();
    search(Board::EMPTY, Player::X, &mut reachable);

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join("set.rs"), emit::perfect_hash_set(&reachable))?;
    fs::write(out_dir.join("arrays.rs"), emit::arrays(&reachable))
}
