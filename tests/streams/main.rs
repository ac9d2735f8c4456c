//! `read_boards`.

#[path = "../forms/mod.rs"]
mod forms;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../support/mod.rs"]
mod support;

mod dividers;
mod grids;
mod properties;
mod reader;
mod reading;
mod tables;
