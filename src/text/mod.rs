//! The text grammar, which `docs/formats.md` describes.
//!
//! Bytes become [`cells`], a [`line`](mod@line) of them is checked for shape, and the [`parser`]
//! gathers lines into boards. `Board::from_str` and the stream reader both feed that one parser.

mod bands;
mod blame;
pub(crate) mod cells;
mod error;
mod fault;
mod from_str;
mod grid;
pub(crate) mod line;
pub(crate) mod parser;
pub(crate) mod spaces;

pub use error::ParseError;
pub(crate) use error::Place;
pub(crate) use fault::Fault;

pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Splits at LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}
