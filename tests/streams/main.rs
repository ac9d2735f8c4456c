//! `read_boards`.

#[path = "../forms/mod.rs"]
mod forms;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../support/mod.rs"]
mod support;

mod blank_fields;
mod dividers;
mod grids;
mod headers;
mod properties;
mod reader;
mod reading;
mod spreadsheet;
mod tables;
