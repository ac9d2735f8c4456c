//! The text of one board, which `docs/formats.md` describes. `stream/mod.rs` defines the words.
//!
//! Characters become [`cells`], a [`line`](mod@line) of them is checked for shape, and a [`grid`]
//! gathers the lines under the [`sign_rule`]. Where that fails, [`from_str`] tries [`bands`] and then
//! [`spaces`].

pub(crate) mod abreast;
mod bands;
pub(crate) mod cells;
mod from_str;
pub(crate) mod grid;
pub(crate) mod line;
pub(crate) mod sign_rule;
pub(crate) mod spaces;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Splits at LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}
