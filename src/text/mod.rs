//! The text of one board, which `docs/formats.md` describes. `stream/mod.rs` defines the words.
//!
//! Characters become [`cells`], a [`line`](mod@line) of them is checked for shape, and a [`grid`]
//! gathers the lines under the [`sign_rule`]. Where that fails, [`from_str`] tries [`markdown`],
//! [`bands`] and then [`spaces`].

pub(crate) mod abreast;
mod bands;
pub(crate) mod cells;
mod from_str;
pub(crate) mod grid;
pub(crate) mod line;
pub(crate) mod markdown;
pub(crate) mod sign_rule;
pub(crate) mod spaces;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Splits at LF, CRLF or CR. Splitting each of `str::lines` again would take far more wasm.
fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        let line = text.split_terminator(['\r', '\n']).next()?;
        let rest = &text[line.len()..];
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line)
    })
}
