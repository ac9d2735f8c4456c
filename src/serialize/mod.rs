//! The serde forms. Users store them, so none may change: see `docs/architecture.md`.

mod board;
mod derived;
mod item;
mod position;
mod square;
