//! Knows a line that has a whole grid in one field beside labels, so that its error can say so.

use super::{MOST_OF_NINE, record::Record};
use crate::parse_error::{ParseError, StreamFault};
use crate::text::symbols::{self, DELIMITERS};
use crate::text::{line::Line, shape::Shape};

/// The error for a line such as `1,X.O/OO./XXX`, which does not read as cells.
pub(super) fn error(text: &str, number: u64) -> Option<ParseError> {
    let records = DELIMITERS.map(|delimiter| Record::new(text, number, delimiter));
    records.into_iter().find_map(error_in)
}

fn error_in(record: Record) -> Option<ParseError> {
    let grid = record.values().find(|value| is_grid(value))?;
    let mut others = record
        .values()
        .filter(|value| !value.is_empty() && !is_grid(value));
    // Beside most of a grid's columns, or a mistyped grid, the fault is there.
    let has_other_cells =
        record.count_cells() >= MOST_OF_NINE || others.clone().any(is_mostly_cells);
    let has_labels = others.next().is_some() && !has_other_cells;
    has_labels.then(|| StreamFault::GridInField.at(record.place_of(grid)))
}

fn is_grid(value: &str) -> bool {
    Line::read(value, 0).shape == Shape::Grids(1)
}

/// One cell alone is more likely the turn or the winner.
fn is_mostly_cells(value: &str) -> bool {
    let cells = symbols::count_signs(value);
    cells > 1 && 2 * cells > value.chars().count()
}
