//! Finds the nine fields of a record that are its grid. `start` is always the first of the nine.

use core::cmp::Reverse;
use std::{string::String, vec::Vec};

use super::record::{self, Field, Record};
use crate::text::cells;

impl Record<'_> {
    /// Where the grid seems to start. A typo cuts its run of cells in two, as in
    /// `7,x,0,o,o,o,b,x,x,x`, so that may be before the longest run.
    pub fn likeliest_start(&self) -> usize {
        let fit = |&start: &usize| {
            let nine = self.fields[start..].iter().take(9);
            let count = |kind| nine.clone().filter(|&&field| field == kind).count();
            let (cells, blanks) = (count(Field::Cell), count(Field::Blank));
            (cells + blanks, start + 9 <= self.width(), cells)
        };
        let run = self.longest_run();
        (run.saturating_sub(8)..=run).max_by_key(fit).unwrap_or(run)
    }

    /// The first field of the longest run without a label. Runs with a cell in them come first.
    fn longest_run(&self) -> usize {
        let runs = self.fields.split(|&field| field == Field::Label);
        let best = runs.scan(0, |next, run| {
            let start = *next;
            *next += run.len() + 1;
            Some((run.contains(&Field::Cell), run.len(), Reverse(start)))
        });
        best.max().map_or(0, |(.., Reverse(start))| start)
    }

    /// Where the only cells start, if they are nine in a run.
    pub fn start_of_nine_cells(&self) -> Option<usize> {
        let start = self.fields.iter().position(|&field| field == Field::Cell)?;
        let is_run = self.fields[start..].starts_with(&[Field::Cell; 9]);
        (is_run && self.count(Field::Cell) == 9).then_some(start)
    }

    /// Whether a field is `.` `_` `-` or `b`.
    pub fn spells_out_empty(&self) -> bool {
        self.values()
            .any(|value| matches!(value.parse().map(cells::meaning), Ok(Some((None, _)))))
    }

    /// The field to blame if there is no grid at `start`: a label inside it or a cell outside it,
    /// or else a blank field next to it, which could be a cell too.
    pub fn misfit(&self, start: usize) -> Option<usize> {
        let grid = start..start + 9;
        let is_misplaced = |(index, field): (usize, &Field)| match field {
            Field::Label => grid.contains(&index),
            Field::Cell => !grid.contains(&index),
            Field::Blank => false,
        };
        let mut beside = start.checked_sub(1).into_iter().chain([grid.end]);
        let misplaced = self.fields.iter().enumerate().position(is_misplaced);
        misplaced.or_else(|| beside.find(|&index| self.fields.get(index) == Some(&Field::Blank)))
    }

    /// Whether there is a grid at `start`, and a label beside it.
    pub fn has_labelled_grid(&self, start: usize) -> bool {
        let has_columns = self.fields.contains(&Field::Label) && self.width() >= start + 9;
        has_columns && self.misfit(start).is_none()
    }

    /// The grid alone, indented so that an error in it gives the place in the file.
    pub fn grid(&self, start: usize) -> String {
        let cells: Vec<&str> = self.texts().skip(start).take(9).collect();
        " ".repeat(self.place(start).offset) + &record::without_quotes(&cells.join(","))
    }
}
