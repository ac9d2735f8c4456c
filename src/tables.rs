//! The tables that `build.rs` writes.
//!
//! | table | by | holds |
//! |---|---|---|
//! | `REACHABLE` | code | the perfect-hash set of the codes that X's games reach |
//! | `REACHABLE_BITS` | code / 32 | the same set, one bit a code |
//! | `TURN_BITS` | `turn_key` / 32 | one bit for each code and turn: whether either starter's games reach them |
//! | `HAS_LINE` | any marks | whether they hold a line |
//! | `OPEN_SQUARES` | any marks | the other squares, or none if these marks hold a line |
//! | `COMPLETIONS` | any marks | the other squares that would give these marks their first line |
//! | `OFFSETS` | waiting marks | the slot, once combined with the mover's marks by XOR |
//! | `INDEXES` | slot | the index |
//! | `BEST_MOVES` | slot | the best moves, as bits |
//! | `CODES` | index | the board, if X started |
//! | `CLASSES` | index | the class times `Symmetry::COUNT`, plus the symmetry that leads to its canonical image |
//! | `EVALUATIONS` | class | the result of perfect play, with the mover as X |

#![allow(
    clippy::enum_glob_use,
    clippy::unreadable_literal,
    reason = "the tables spell values as `Debug` does"
)]

use crate::{Evaluation, Outcome::*, Player, Player::*, game::encoding};

include!(concat!(env!("OUT_DIR"), "/set.rs"));
include!(concat!(env!("OUT_DIR"), "/arrays.rs"));

#[inline]
pub(crate) const fn reachable_bit(code: u16) -> bool {
    // The length is a power of two, so the remainder is a mask that spares a bounds check.
    REACHABLE_BITS[code as usize / 32 % REACHABLE_BITS.len()] >> (code % 32) & 1 == 1
}

#[inline]
pub(crate) const fn turn_bit(code: u16, turn: Player) -> bool {
    let key = encoding::turn_key(code, turn);
    // Every key is in range. Unlike a bounds check, this test links no code to panic with.
    key / 32 < TURN_BITS.len() && TURN_BITS[key / 32] >> (key % 32) & 1 == 1
}
