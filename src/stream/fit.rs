//! Finds the one run of nine columns that fits a table's first record, where no header names them.

use std::vec::Vec;

use super::record::{self, LABEL, Record};
use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::text::cells::{BLANK, DASH, Signs, WRITTEN};
use crate::text::{abreast, line::Line};

/// Whether a line is wide, and is not a row or grids in some layout of a list.
pub(super) fn is_record(record: Record, line: &Line) -> bool {
    let is_no_list = line.len == 0 || start_of_lone_grid(record).is_some();
    record.width() >= 9 && is_no_list && !abreast::has_drawings(line.text)
}

/// The first of the nine columns. Where none fit it is the likeliest, so that reading the record
/// finds the fault.
pub(super) fn under_header(first: Record, may_be_square: impl Fn(usize) -> bool) -> Parsed<usize> {
    let runs = Runs::new(first, may_be_square);
    match runs.only_fit()? {
        Some(start) => Ok(start),
        None => runs.likeliest(),
    }
}

/// The same with no header, where a label before blank cells may be a mistyped cell itself.
pub(super) fn without_header(first: Record) -> Parsed<usize> {
    if let Some(start) = start_of_lone_grid(first) {
        return Ok(start);
    }
    let runs = Runs::new(first, |_| true);
    match runs.only_fit()? {
        Some(start @ 1..) if runs.signs_from(start).contains(&BLANK) => Err(runs.several_fit(0)),
        Some(start) => Ok(start),
        None => runs.likeliest(),
    }
}

/// The runs of nine columns that may each be a square.
struct Runs<'a> {
    first: Record<'a>,
    /// The sign in each column.
    signs: Vec<Signs>,
    /// The signs in all the columns that may be a square.
    shown: Signs,
    /// Whether each column may be a square.
    candidates: Vec<bool>,
}

impl<'a> Runs<'a> {
    fn new(first: Record<'a>, may_be_square: impl Fn(usize) -> bool) -> Self {
        let signs: Vec<Signs> = first.values().map(record::sign).collect();
        let candidates: Vec<bool> = (0..signs.len()).map(may_be_square).collect();
        let columns = (0..signs.len()).filter(|&column| candidates[column]);
        let shown = columns.fold(0, |shown, column| shown | signs[column]);
        Self {
            first,
            signs,
            shown,
            candidates,
        }
    }

    fn starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        let runs = self.candidates.windows(9).enumerate();
        runs.filter(|(_, run)| !run.contains(&false))
            .map(|(start, _)| start)
    }

    fn signs_from(&self, start: usize) -> &[Signs] {
        &self.signs[start..start + 9]
    }

    fn only_fit(&self) -> Parsed<Option<usize>> {
        let mut fitting = self.starts().filter(|&start| self.fits(start));
        match (fitting.next(), fitting.next()) {
            (Some(start), Some(_)) => Err(self.several_fit(start)),
            (start, _) => Ok(start),
        }
    }

    /// A run fits if it has no label, and keeps the sign rule with the signs that the record shows.
    /// A dash is often a missing label, so it speaks only for the runs that it is in.
    fn fits(&self, start: usize) -> bool {
        let run = self.signs_from(start);
        let is_written = run.contains(&DASH) || self.shown & WRITTEN & !DASH != 0;
        let has_lost_cell = is_written && run.contains(&BLANK);
        !run.contains(&LABEL) && !has_lost_cell
    }

    /// The first run with the most marks and written signs, and then with the fewest labels.
    fn likeliest(&self) -> Parsed<usize> {
        let likelihood = |&start: &usize| {
            let cells = self.signs_from(start).iter().filter(|&&sign| sign != LABEL);
            (
                cells.clone().filter(|&&sign| sign != BLANK).count(),
                cells.count(),
            )
        };
        let start = self.starts().rev().max_by_key(likelihood);
        start.ok_or(StreamFault::NoRun.at(self.first.place(0)))
    }

    fn several_fit(&self, start: usize) -> ParseError {
        StreamFault::SeveralFit.at(self.first.place(start))
    }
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
