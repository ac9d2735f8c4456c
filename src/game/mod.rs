//! The vocabulary, rules and encoding of the game.
//!
//! `build.rs` compiles this module too, so nothing in it may use the tables.

mod board;
pub(crate) mod encoding;
mod evaluation;
mod names;
mod outcome;
mod pad;
mod player;
pub(crate) mod rules;
mod square;
mod square_set;
mod squares;
mod symmetry;

pub use board::Board;
pub use evaluation::Evaluation;
pub use names::ParseNameError;
pub use outcome::Outcome;
pub(crate) use pad::pad;
pub use player::Player;
pub use square::Square;
pub use square_set::SquareSet;
pub use squares::Squares;
pub use symmetry::Symmetry;
