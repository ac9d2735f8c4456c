//! Finds the one run of nine columns that fits a table's first record, where no header names them.

use std::vec::Vec;

use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::stream::record::{self, Record};
use crate::text::{line::Line, shape::Shape, sign::Sign};

/// The first of the nine columns. Where none fit it is the likeliest, so that reading the record
/// finds the fault.
pub(super) fn under_header(first: Record, may_be_square: impl Fn(usize) -> bool) -> Parsed<usize> {
    let runs = Runs::new(first, &may_be_square);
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
    let runs = Runs::new(first, &|_| true);
    match runs.only_fit()? {
        Some(start @ 1..) if runs.signs_from(start).contains(&Some(Sign::Blank)) => {
            Err(runs.several_fit(0))
        }
        Some(start) => Ok(start),
        None => runs.likeliest(),
    }
}

/// The runs of nine columns that may each be a square.
struct Runs<'a> {
    first: Record<'a>,
    /// The sign in each column, or `None` for a label.
    signs: Vec<Option<Sign>>,
    may_be_square: &'a dyn Fn(usize) -> bool,
    /// Whether a column that may be a square has a written sign. A dash is often a missing label,
    /// so it speaks only for the runs that it is in.
    is_written: bool,
}

impl<'a> Runs<'a> {
    fn new(first: Record<'a>, may_be_square: &'a dyn Fn(usize) -> bool) -> Self {
        let signs: Vec<_> = first.values().map(record::sign).collect();
        let columns = (0..signs.len()).filter(|&column| may_be_square(column));
        let mut shown = columns.filter_map(|column| signs[column]);
        let is_written = shown.any(|sign| sign.is_written() && sign != Sign::Dash);
        Self {
            first,
            signs,
            may_be_square,
            is_written,
        }
    }

    fn starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        let starts = 0..self.signs.len().saturating_sub(8);
        starts.filter(|&start| (start..start + 9).all(self.may_be_square))
    }

    fn signs_from(&self, start: usize) -> &[Option<Sign>] {
        &self.signs[start..start + 9]
    }

    fn only_fit(&self) -> Parsed<Option<usize>> {
        let mut fitting = self.starts().filter(|&start| self.fits(start));
        match (fitting.next(), fitting.next()) {
            (Some(start), Some(_)) => Err(self.several_fit(start)),
            (start, _) => Ok(start),
        }
    }

    /// A run fits if it has no label, and no blank field beside a written sign.
    fn fits(&self, start: usize) -> bool {
        let run = self.signs_from(start);
        let is_written = self.is_written || run.contains(&Some(Sign::Dash));
        let has_lost_cell = is_written && run.contains(&Some(Sign::Blank));
        !run.contains(&None) && !has_lost_cell
    }

    /// The first run with the most marks and written signs, and then with the fewest labels.
    fn likeliest(&self) -> Parsed<usize> {
        let likelihood = |&start: &usize| {
            let cells = self.signs_from(start).iter().flatten();
            let filled = cells.clone().filter(|&&sign| sign != Sign::Blank);
            (filled.count(), cells.count())
        };
        let start = self.starts().rev().max_by_key(likelihood);
        start.ok_or(StreamFault::NoRun.at(self.first.place(0)))
    }

    fn several_fit(&self, start: usize) -> ParseError {
        StreamFault::SeveralFit.at(self.first.place(start))
    }
}

/// Where the grid starts in a line that has only its nine cells, and edges such as a frame.
pub(super) fn start_of_lone_grid(record: Record) -> Option<usize> {
    let text = record::unquoted(record.text);
    let line = Line::read(&text, 0);
    if line.shape != Shape::Grids(1) || line.layout.separator != Some(record.delimiter) {
        return None;
    }
    let (_, first_cell) = line.cells().next()?;
    Some(text[..first_cell.offset].matches(record.delimiter).count())
}
