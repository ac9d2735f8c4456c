//! Gives each column of a table its role, once, from the header and the first record.

use core::{array, ops::Range};
use std::vec::Vec;

use super::fit;
use crate::Square;
use crate::parse_error::Parsed;
use crate::stream::order;
use crate::stream::record::{self, Record};
use crate::text::sign::Sign;

/// Names of columns that are never a square.
const FREE_NAMES: [&str; 9] = [
    "id", "note", "notes", "winner", "result", "turn", "player", "class", "label",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Holds a cell.
    Square(Square),
    /// Holds anything. Since records have one, a line of only blanks is no record.
    Id,
    /// Has no name and follows the grid, as when a spreadsheet makes room for an inserted cell. It
    /// never holds a cell, and holds nothing where blank means empty.
    Spare,
    /// Holds anything.
    Free,
    /// Holds anything but a cell, which would show that the grid has shifted.
    Guard,
}

pub(super) struct Columns {
    pub roles: Vec<Role>,
    /// From the first column that is a square to the last.
    pub grid: Range<usize>,
    /// The column that tells a record from a sum: the first that the first record fills, if that
    /// is before the grid, and otherwise the id.
    pub key: Option<usize>,
    pub has_id: bool,
}

impl Columns {
    pub fn new(header: Option<Record>, first: Record) -> Parsed<Self> {
        let Some(header) = header else {
            let squares = in_order(fit::without_header(first)?);
            return Ok(Self::with_roles(squares, first, |_, _| Role::Guard));
        };
        if first.width() == header.width() {
            let names: Vec<&str> = header.values().collect();
            Self::under_header(header, &names, first)
        } else if first.width() == header.width() + 1 {
            Self::with_row_names(header, first)
        } else {
            Err(first.width_error(header.width()))
        }
    }

    pub fn width(&self) -> usize {
        self.roles.len()
    }

    /// R writes no name above its row names.
    fn with_row_names(header: Record, first: Record) -> Parsed<Self> {
        let names: Vec<&str> = [""].into_iter().chain(header.values()).collect();
        let columns = Self::under_header(header, &names, first)?;
        if columns.may_have_shifted(first) {
            return Err(first.width_error(header.width()));
        }
        Ok(columns)
    }

    /// A record with a field too many looks like one with a row name, but what is then taken for
    /// the field before the grid is its first cell.
    fn may_have_shifted(&self, first: Record) -> bool {
        let Some(before_grid) = first.values().take(self.grid.start).last() else {
            return true;
        };
        match record::sign(before_grid) {
            None => false,
            Some(Sign::Blank) => !self.has_written_sign(first),
            Some(_) => true,
        }
    }

    fn has_written_sign(&self, record: Record) -> bool {
        let mut fields = self.roles.iter().zip(record.values());
        fields.any(|(role, value)| {
            matches!(role, Role::Square(_)) && record::sign(value).is_some_and(Sign::is_written)
        })
    }

    /// `names` has one name for each field of the first record.
    fn under_header(header: Record, names: &[&str], first: Record) -> Parsed<Self> {
        let named_squares = order::exact_columns(names.iter().copied());
        let squares = match named_squares {
            Some(squares) => squares,
            None => unnamed_squares(header, names, first)?,
        };
        let grid = span(squares);
        let first_named = names.iter().take_while(|name| name.is_empty()).count();
        Ok(Self::with_roles(squares, first, |column, value| {
            let name = names[column];
            let may_be_id = column < first_named || name.eq_ignore_ascii_case("id");
            // A frame or an indent makes a nameless first column too, but leaves it blank.
            if may_be_id && !value.is_empty() {
                Role::Id
            } else if name.is_empty() && column >= grid.end {
                Role::Spare
            } else if named_squares.is_some() || is_free_name(name) {
                Role::Free
            } else {
                Role::Guard
            }
        }))
    }

    /// `other_role` takes a column that is no square, and its value in the first record.
    fn with_roles(
        squares: [usize; 9],
        first: Record,
        other_role: impl Fn(usize, &str) -> Role,
    ) -> Self {
        let role = |(column, value)| match squares.iter().position(|&other| other == column) {
            Some(index) => Role::Square(Square::ALL[index]),
            None => other_role(column, value),
        };
        let roles: Vec<Role> = first.values().enumerate().map(role).collect();
        let grid = span(squares);
        let mut before_grid = first.values().take(grid.start);
        let first_filled = before_grid.position(|value| !value.is_empty());
        let id = roles.iter().position(|&role| role == Role::Id);
        Self {
            roles,
            grid,
            key: first_filled.or(id),
            has_id: id.is_some(),
        }
    }
}

/// The column of each square in the one run that fits, under a header without their exact names.
fn unnamed_squares(header: Record, names: &[&str], first: Record) -> Parsed<[usize; 9]> {
    let may_be_square = |column: usize| !names[column].is_empty() && !is_free_name(names[column]);
    let start = fit::under_header(first, may_be_square)?;
    let run = in_order(start).map(|column| names[column]);
    let squares = order::of_run(run)
        .map_err(|(fault, place)| fault.at(header.place_of(run[place.index()])))?;
    let mut columns = [0; 9];
    for (column, square) in (start..).zip(squares) {
        columns[square.index()] = column;
    }
    Ok(columns)
}

fn is_free_name(name: &str) -> bool {
    FREE_NAMES
        .iter()
        .any(|free| free.eq_ignore_ascii_case(name))
}

fn in_order(start: usize) -> [usize; 9] {
    array::from_fn(|index| start + index)
}

fn span(mut squares: [usize; 9]) -> Range<usize> {
    squares.sort_unstable();
    squares[0]..squares[8] + 1
}
