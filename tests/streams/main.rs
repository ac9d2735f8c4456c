//! `read_boards`.

#[path = "../forms/mod.rs"]
mod forms;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../support/mod.rs"]
mod support;

mod changelog;
mod columns;
mod comments;
mod cures;
mod grids;
mod legends;
mod lists;
mod lost_headers;
mod manual;
mod markdown;
mod named_squares;
mod odd_names;
mod printouts;
mod properties;
mod reader;
mod reading;
mod run_order;
mod slips;
mod spreadsheet;
mod tables;
mod titles;
mod unknown_words;
