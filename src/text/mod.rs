//! The text of one board, which `docs/formats.md` describes. `stream/mod.rs` defines the words.
//!
//! Each file uses only those above it:
//!
//! | file | knows |
//! |---|---|
//! | [`sign`], [`symbols`] | what a character is |
//! | [`sign_rule`] | that the sign for empty is blank or written, never both |
//! | [`rule`], [`abreast`] | what rules look like, and boards side by side |
//! | [`tokens`], [`shape`] | the cells of a line, and whether they make a row or grids |
//! | [`line`](mod@line), [`wide_apart`] | one line, without looking at those around it |
//! | [`grid`] | what a line means after those above it |
//! | [`markdown`], [`bands`], [`spaces`] | forms that make sense only as a whole |
//! | [`from_str`] | in which order to try them |
//!
//! A few methods are asked only by a reader of many boards, and so need the `std` feature.

pub(crate) mod abreast;
mod bands;
mod from_str;
pub(crate) mod grid;
pub(crate) mod line;
pub(crate) mod markdown;
pub(crate) mod rule;
pub(crate) mod shape;
pub(crate) mod sign;
pub(crate) mod sign_rule;
pub(crate) mod spaces;
pub(crate) mod symbols;
mod tokens;
pub(crate) mod wide_apart;
