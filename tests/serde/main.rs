//! `Serialize` and `Deserialize`.

#[path = "../forms/mod.rs"]
mod forms;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../support/mod.rs"]
mod support;

mod limits;
mod stored;

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: T,
}
