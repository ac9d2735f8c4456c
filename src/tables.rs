//! The tables that `build.rs` writes. All describe games that X started.
//!
//! | table | by | holds |
//! |---|---|---|
//! | `REACHABLE` | code | the perfect-hash set of reachable codes |
//! | `REACHABLE_BITS` | code / 32 | the same set, one bit a code |
//! | `RANKS` | code / 32 | how many bits are set in the words before |
//! | `CODES` | index | the board |
//! | `BEST_MOVES` | index | the best moves, as bits |
//! | `CLASS_INDEXES` | index | the symmetry class |
//! | `SYMMETRIES` | index | the symmetry that leads to the canonical image |
//! | `CANONICAL_CODES` | class | the canonical board |
//! | `TURNS` | class | who moves next |
//! | `EVALUATIONS` | class | the result of perfect play |

#![allow(
    clippy::enum_glob_use,
    clippy::unreadable_literal,
    reason = "the tables spell values as `Debug` does"
)]

use crate::{Evaluation, Outcome::*, Player, Player::*, Symmetry, Symmetry::*};

include!(concat!(env!("OUT_DIR"), "/set.rs"));
include!(concat!(env!("OUT_DIR"), "/arrays.rs"));

#[inline]
pub(crate) const fn contains(code: u16) -> bool {
    REACHABLE_BITS[code as usize / 32] >> (code % 32) & 1 == 1
}

/// How many reachable codes are less than this one.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a word has 32 bits")]
pub(crate) const fn rank(code: u16) -> u16 {
    let word = code as usize / 32;
    let lower_bits = REACHABLE_BITS[word] & !(u32::MAX << (code % 32));
    RANKS[word] + lower_bits.count_ones() as u16
}
