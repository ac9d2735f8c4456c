//! The serde forms. Users store them, so none may change: see `docs/architecture.md`.

mod board;
mod format;
mod item;
mod one_line;
mod outcome;
mod parts;
mod position;
mod square;
