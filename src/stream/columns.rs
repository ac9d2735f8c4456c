//! Finds the nine fields of a record that are its grid. `start` is always the first of the nine.

use core::cmp::Reverse;
use std::{string::String, vec::Vec};

use super::record::{self, Field, Record};
use crate::text::cells;

impl Record<'_> {
    /// Where the grid seems to start. A typo cuts its run of cells in two, as in
    /// `7,x,0,o,o,o,b,x,x,x`, so that may be before the longest run.
    pub fn likeliest_start(&self) -> usize {
        if let Some(start) = self.start_after_tabs() {
            return start;
        }
        let fit = |&start: &usize| {
            let nine = self.fields[start..].iter().take(9);
            let cells = nine.filter(|&&field| field != Field::Label).count();
            (cells, start + 9 <= self.width())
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

    /// The field after the leading tabs, if the next nine are the only cells and one of them is a
    /// sign such as `.`. Whoever writes empty so does not also leave it blank.
    pub fn start_after_tabs(&self) -> Option<usize> {
        if self.delimiter != '\t' || !self.starts_blank() {
            return None;
        }
        let start = self
            .fields
            .iter()
            .position(|&field| field != Field::Blank)?;
        let are_only_cells =
            self.fields[start..].starts_with(&[Field::Cell; 9]) && self.count(Field::Cell) == 9;
        let is_empty =
            |value: &str| matches!(value.parse().map(cells::meaning), Ok(Some((None, _))));
        (are_only_cells && self.values().any(is_empty)).then_some(start)
    }

    /// The first field that speaks against a grid at `start`: a label inside it, a cell outside
    /// it, or a blank field next to it, which could be a cell too.
    pub fn misfit(&self, start: usize) -> Option<usize> {
        let grid = start..start + 9;
        let mut fields = self.fields.iter().enumerate();
        fields.position(|(index, field)| match field {
            Field::Label => grid.contains(&index),
            Field::Cell => !grid.contains(&index),
            Field::Blank if index + 1 == start => self.start_after_tabs() != Some(start),
            Field::Blank => index == grid.end,
        })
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
