//! A stream is a list or a table. Its first cells choose, and it stays what they chose.

use std::{boxed::Box, vec::Vec};

use super::list::List;
use super::table::{self, Table};
use super::top::{Top, WaitingKind, WaitingLine};
use super::{record, saved_line::SavedLine, tally::Tally};
use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::text::line::Line;

pub(super) enum Form {
    List(Box<List>),
    Table(Table),
}

impl Form {
    pub fn choose(first: &SavedLine, top: &Top, tally: &Tally) -> Parsed<Self> {
        let record = top.split(&first.text, first.number);
        let unquoted = record::unquoted(&first.text);
        let line = Line::read(&unquoted, first.number);
        let form = if top.is_split_like_header(record) || table::is_record(record, &line) {
            let header = top.header_for(record);
            top.lost_order.expect_none_above_table(header)?;
            Table::new(header, record, tally).map(Self::Table)
        } else {
            top.lost_order.expect_none_above_list()?;
            List::new(&line, top.lost_order.clone())
                .map(Box::new)
                .map(Self::List)
        };
        form.map_err(|error| top.true_cause(record, error))
    }

    /// Reads the lines that waited, now that the first cells show what they are.
    pub fn catch_up(
        &mut self,
        lines: Vec<WaitingLine>,
        first: &SavedLine,
        tally: &mut Tally,
    ) -> Parsed {
        let unquoted = record::unquoted(&first.text);
        let first = Line::read(&unquoted, first.number);
        for WaitingLine { line, kind } in lines {
            let (text, number) = (line.text.as_str(), line.number);
            match kind {
                WaitingKind::Bare => self.line(text, number, tally)?,
                WaitingKind::TitleRule => {
                    if is_cells_after_all(&Line::read(text, number), &first, tally)? {
                        self.line(text, number, tally)?;
                    }
                }
                WaitingKind::Words => {
                    if let Self::Table(table) = self {
                        table.title(text, number, tally);
                    }
                }
            }
        }
        Ok(())
    }

    pub fn line(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed {
        match self {
            Self::List(list) => list.line(&record::unquoted(text), number, tally),
            Self::Table(table) => table.line(text, number, tally),
        }
    }

    /// The error that later lines may yet find in the latest boards.
    pub fn doubt(&self) -> Option<ParseError> {
        match self {
            Self::List(list) => list.doubt(),
            Self::Table(table) => table.doubt(),
        }
    }

    pub fn finish(&mut self, tally: &mut Tally) -> Parsed {
        match self {
            Self::List(list) => list.finish(tally),
            Self::Table(table) => table.finish(),
        }
    }
}

/// A title's rule may be cells if it is laid out like the first cells, in their sign. A row then
/// counts as cells, since one too many shows, but whole grids need a count.
fn is_cells_after_all(rule: &Line, first: &Line, tally: &Tally) -> Parsed<bool> {
    let has_layout = !rule.is_faulty() && rule.layout.is_split_like(first.layout);
    let has_sign = first.signs.has_only_marks() || first.signs.overlaps(rule.signs);
    if !has_layout || !has_sign {
        return Ok(false);
    }
    if rule.has_grids() && !tally.has_count() {
        return Err(StreamFault::TitleRuleOrCells.at(rule.start()));
    }
    Ok(true)
}
