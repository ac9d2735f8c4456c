//! Tic-tac-toe, solved while the crate builds.
#![no_std]
#![forbid(unsafe_code)]

mod game;
mod position;
mod reachable;
mod relabel;
mod tables;
mod unreachable;

pub use game::{Board, Outcome, Player, Square, SquareSet, Squares};
pub use position::Position;
pub use reachable::is_reachable;
pub use unreachable::{Reason, Unreachable};
