//! Finds a table's nine columns, once, from its header and its first record.

use std::vec::Vec;

use super::record::{self, Record};
use crate::parse_error::{Cut, Parsed, StreamFault};
use crate::text::cells::{BLANK, DASH, Signs, WRITTEN};
use crate::text::{abreast, line::Line};

/// Columns that are never a square, and may hold anything. Those of the first kind hold marks.
const MARK_COLUMNS: [&str; 3] = ["winner", "turn", "player"];
const LABEL_COLUMNS: [&str; 7] = ["", "id", "note", "notes", "result", "class", "label"];
/// Stands for a label among the signs of cells.
const LABEL: Signs = 1 << 7;

pub(super) fn names_marks(name: &str) -> bool {
    MARK_COLUMNS.contains(&name.to_ascii_lowercase().as_str())
}

pub(super) fn names_no_square(name: &str) -> bool {
    names_marks(name) || LABEL_COLUMNS.contains(&name.to_ascii_lowercase().as_str())
}

/// Whether a line is wide, and is not a row or grids in some layout of a list.
pub(super) fn is_record(record: Record, line: &Line) -> bool {
    let is_no_list = line.len == 0 || start_of_lone_grid(record).is_some();
    record.width() >= 9 && is_no_list && !abreast::has_drawings(line.text)
}

/// The first of the nine columns. Where none fit it is the likeliest, so that reading the record
/// finds the fault. `reserved` tells which columns are never a square, and is empty with no header.
pub(super) fn start(first: Record, reserved: &[bool]) -> Parsed<usize> {
    if let (true, Some(start)) = (reserved.is_empty(), start_of_lone_grid(first)) {
        return Ok(start);
    }
    let is_free = |column: &usize| reserved.get(*column) != Some(&true);
    let sign = |value| record::meaning(value).map_or(LABEL, |(_, sign)| sign);
    let mut signs: Vec<Signs> = first.values().map(sign).collect();
    signs.resize(signs.len().max(reserved.len()), LABEL);
    let run = |start: usize| signs[start..start + 9].iter();
    let used = |start| run(start).fold(0, |all, sign| all | sign);
    let starts = (0..signs.len().saturating_sub(8)).filter(|&n| (n..n + 9).all(|n| is_free(&n)));
    // A dash is often a missing label, so it speaks only for the runs that it is in.
    let free = (0..signs.len()).filter(is_free);
    let shown = free.fold(0, |all, column| all | signs[column]) & WRITTEN & !DASH;
    let keeps_sign_rule = |used| used & BLANK == 0 || (used | shown) & WRITTEN == 0;
    let is_fit = |&start: &usize| used(start) & LABEL == 0 && keeps_sign_rule(used(start));
    let mut fits = starts.clone().filter(is_fit);
    let cells = |&start: &usize| run(start).filter(|&s| s & (LABEL | BLANK) == 0).count();
    let no_run = StreamFault::NoRun.at(first.place(0));
    let (one, other) = match (fits.next(), fits.next_back()) {
        (Some(one), Some(other)) => (one, other),
        // With no header, what stands before blank cells may be a mistyped cell itself.
        (Some(start @ 1..), _) if reserved.is_empty() && used(start) & BLANK != 0 => (0, start),
        (fit, _) => return fit.or(starts.rev().max_by_key(cells)).ok_or(no_run),
    };
    let cut = |start| Cut(first.delimiter, start);
    Err(StreamFault::SeveralFit(cut(one), cut(other)).at(first.place(one)))
}

/// Where the grid starts in a line that has only its nine cells, and edges such as a frame.
fn start_of_lone_grid(record: Record) -> Option<usize> {
    let text = record::unquoted(record.text);
    let line = Line::read(&text, 0);
    let is_lone = line.len == 9 && line.layout.separator == Some(record.delimiter);
    let (_, first) = line.cells().next()?;
    let start = text[..first.offset].matches(record.delimiter).count();
    (is_lone && line.fault.is_none()).then_some(start)
}
