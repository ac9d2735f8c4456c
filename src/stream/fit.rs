//! Finds a table's nine columns, once, from its header and its first record.

use std::vec::Vec;

use super::record::{self, Record};
use crate::parse_error::{Parsed, StreamFault};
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
    let sign = |value| record::meaning(value).map_or(LABEL, |(_, sign)| sign);
    let mut signs: Vec<Signs> = first.values().map(sign).collect();
    signs.resize(signs.len().max(reserved.len()), LABEL);
    let is_free = |column: usize| reserved.get(column) != Some(&true);
    let free = (0..signs.len()).filter(|&column| is_free(column));
    let shown = free.fold(0, |all, column| all | signs[column]);
    let runs = signs.windows(9).enumerate();
    let runs = runs.filter(|&(start, _)| (start..start + 9).all(is_free));
    let mut fitting = runs.clone().filter(|(_, run)| fits(run, shown));
    let likeliest = runs.rev().max_by_key(|(_, run)| likelihood(run));
    let no_run = StreamFault::NoRun.at(first.place(0));
    let starts = match (fitting.next(), fitting.next_back()) {
        (Some((one, _)), Some((other, _))) => [one, other],
        // With no header, what stands before blank cells may be a mistyped cell itself.
        (Some((start @ 1.., run)), _) if reserved.is_empty() && run.contains(&BLANK) => [0, start],
        (fit, _) => return Ok(fit.or(likeliest).ok_or(no_run)?.0),
    };
    Err(StreamFault::SeveralFit(first.delimiter, starts).at(first.place(starts[0])))
}

/// A run fits if it has no label, and keeps the sign rule with the signs that the record shows. A
/// dash is often a missing label, so it speaks only for the runs that it is in.
fn fits(run: &[Signs], shown: Signs) -> bool {
    let is_written = run.contains(&DASH) || shown & WRITTEN & !DASH != 0;
    !(run.contains(&LABEL) || is_written && run.contains(&BLANK))
}

fn likelihood(run: &[Signs]) -> [usize; 2] {
    [LABEL | BLANK, LABEL].map(|others| run.iter().filter(|&sign| sign & others == 0).count())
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
