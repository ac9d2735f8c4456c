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

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;
    use crate::{game, stream};

    #[test]
    fn all_tables_fit_in_72_kibibytes() {
        let map = &REACHABLE.map;
        #[cfg(not(feature = "ptrhash"))]
        let hash_table = size_of_val(map.disps);
        #[cfg(feature = "ptrhash")]
        let hash_table = size_of_val(map.pilots) + size_of_val(map.remap);
        let sizes = [
            size_of_val(map) + size_of_val(map.entries) + hash_table,
            size_of_val(&REACHABLE_BITS) + size_of_val(&RANKS),
            size_of_val(&CODES),
            size_of_val(&BEST_MOVES),
            size_of_val(&CLASS_INDEXES) + size_of_val(&SYMMETRIES) + size_of_val(&CANONICAL_CODES),
            size_of_val(&TURNS) + size_of_val(&EVALUATIONS),
            size_of_val(&game::encoding::HALF_BOARD) + size_of_val(&game::symmetry::IMAGES),
            size_of_val(&stream::plain::ROWS),
        ];
        let total: usize = sizes.iter().sum();
        std::println!("{sizes:?} bytes, {total} in all");
        assert!(total <= 72 << 10);
    }
}
