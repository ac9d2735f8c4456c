// Defined first, these links win over the README's own, which lead to files in the checkout.
//! [Input formats]: manual::formats
//! [Boards in serde]: manual::serde
//! [Performance]: manual::performance
//! [Architecture]: manual::architecture
//! [Changelog]: manual::changelog
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "std")]
extern crate std;

mod ascii;
mod game;
mod lines;
mod one_line;
mod parse_error;
mod position;
mod reachable;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "std")]
mod stream;
mod tables;
mod text;
mod unreachable;

pub use game::{
    Board, Evaluation, Outcome, ParseNameError, Player, Square, SquareSet, Squares, Symmetry,
};
pub use one_line::OneLine;
pub use parse_error::ParseError;
pub use position::{IllegalMove, Position, TransitionError};
pub use reachable::is_reachable;
#[cfg(feature = "std")]
pub use stream::{Boards, ReadError, read_boards};
pub use unreachable::{Reason, Unreachable};

/// The manual. It exists only in the documentation.
#[cfg(doc)]
pub mod manual {
    #[doc = include_str!("../docs/formats.md")]
    pub mod formats {}
    #[doc = include_str!("../docs/serde.md")]
    pub mod serde {}
    #[doc = include_str!("../docs/performance.md")]
    pub mod performance {}
    #[doc = include_str!("../docs/architecture.md")]
    pub mod architecture {}
    #[doc = include_str!("../CHANGELOG.md")]
    pub mod changelog {}
}
