//! Decides which lines of a data set are titles, gaps and records, and extracts their cells.

use std::borrow::Cow;

use super::{
    record::{self, Field, Record},
    title,
    title_rule::TitleRule,
};
use crate::{
    parse_error::{BoardFault, ParseError, StreamFault},
    text::{
        cells::{self, BLANK},
        line::Line,
    },
};

#[derive(Default)]
pub(super) struct Table {
    /// The rule to watch for under the latest title. `None` until there has been a title.
    title_rule: Option<TitleRule>,
    /// The latest header.
    header: Option<Header>,
    /// The field where every grid starts, once a record has shown it.
    known_start: Option<usize>,
    /// The error for a line such as `,,,,,,,,,` at the top, which may be a gap or cells. A title
    /// below shows that it was a gap, and cancels the error.
    deferred_error: Option<ParseError>,
}

#[derive(Clone, Copy)]
struct Header {
    width: usize,
    starts_blank: bool,
}

impl Table {
    /// The text to read as cells in the place of the line: nothing for a title or a gap, and
    /// otherwise the line without its labels and quotes. Each cell stays at its offset.
    pub fn extract_cells<'a>(
        &mut self,
        text: &'a str,
        number: u64,
        at_top: bool,
    ) -> Result<Cow<'a, str>, ParseError> {
        if !at_top && !record::may_hold_more_than_cells(text) {
            return Ok(text.into());
        }
        let record = Record::split(text, number);
        if record.count(Field::Blank) == record.width() && self.skip_if_gap(&record, at_top) {
            Ok("".into())
        } else if let Some(start) = self.find_grid(&record) {
            if let Some(place) = record.open_quote() {
                return Err(StreamFault::OpenQuote.at(place));
            }
            if !self.has_title() {
                // The deferred line had ten or more blank fields, which in a table are a gap.
                // Under a title it had nine, which may still be the empty board.
                self.deferred_error = None;
            }
            self.known_start = Some(start);
            Ok(record.grid(start).into())
        } else if at_top && self.is_title(&record) {
            self.skip_title(&record);
            Ok("".into())
        } else if self.may_lead_with_blank_cell(&record)
            && record.count(Field::Label) == 0
            && record.width() % 9 != 0
        {
            Err(StreamFault::SurplusCell.at(record.place(9)))
        } else if record.is_simply_quoted() {
            Ok(record::without_quotes(text).into())
        } else {
            Ok(text.into())
        }
    }

    pub fn has_title(&self) -> bool {
        self.title_rule.is_some()
    }

    /// Checks that a line of cells is not the rule under a title.
    pub fn expect_no_title_rule(&self, line: &Line) -> Result<(), ParseError> {
        self.title_rule
            .as_ref()
            .map_or(Ok(()), |rule| rule.refuse(line))
    }

    /// Gives the deferred error, once cells or the end of the text show that no title will come.
    pub fn expect_no_deferred_error(&self) -> Result<(), ParseError> {
        self.deferred_error.map_or(Ok(()), Err)
    }

    /// The real fault of a line that is a title or a broken record. Read as plain cells,
    /// `7,x,b,o` would be blamed for its `7`, and not for ending early.
    pub fn diagnose(&self, line: &Line, at_top: bool) -> Option<ParseError> {
        let record = Record::split(line.text, line.number);
        if self.is_title(&record) {
            return Some(StreamFault::LateTitle.at(line.start()));
        }
        if let (true, Some(offset)) = (at_top, title::spoiling_word(&record, self.header_width())) {
            return Some(StreamFault::MarkInTitle.at(line.place(offset)));
        }
        let start = self.grid_start(&record);
        if record.count(Field::Label) == 0 || (start == 0 && record.width() <= 9) {
            return None;
        }
        let Some(index) = record.misfit(start) else {
            let columns = record.width().saturating_sub(start);
            let end = line.place(line.text.chars().count());
            return matches!(columns, 1..9).then_some(StreamFault::ShortRecord { columns }.at(end));
        };
        let place = record.place(index);
        if record.fields[index] != Field::Label {
            return Some(StreamFault::SurplusCell.at(place));
        }
        // A field such as `xx` has no stray character. With no label before the grid, the line's
        // own error already points at it.
        let crowded = (start > 0).then_some(BoardFault::UnevenCells.at(place));
        cells::stray(&record::without_quotes(record.texts().nth(index)?), place).or(crowded)
    }

    fn is_title(&self, record: &Record) -> bool {
        title::is_title(record, self.header_width())
    }

    fn header_width(&self) -> Option<usize> {
        self.header.map(|header| header.width)
    }

    /// Where the grid starts, in a record that has other columns too.
    fn find_grid(&self, record: &Record) -> Option<usize> {
        self.find_written_grid(record).or_else(|| {
            let start = self.grid_start(record);
            let is_labelled = record.has_labelled_grid(start)
                && (self.may_lead_with_blank_cell(record) || !is_only_cells(record.text));
            is_labelled.then_some(start)
        })
    }

    /// A grid with no blank cell, which may have blank fields beside it. Until the columns are
    /// known it needs a sign such as `.`, since the ninth of nine marks may be a winner column.
    fn find_written_grid(&self, record: &Record) -> Option<usize> {
        if self.header.is_none() || record.width() < 10 {
            return None;
        }
        let start = record.start_of_nine_cells()?;
        let is_sure = match self.known_start {
            Some(known) => start == known,
            None => record.spells_out_empty(),
        };
        is_sure.then_some(start)
    }

    /// Only a header allows columns before the grid.
    fn grid_start(&self, record: &Record) -> usize {
        match self.known_start {
            Some(start) => start,
            None if self.header.is_some() => record.likeliest_start(),
            None => 0,
        }
    }

    /// Whether a blank first field lines up with the header's first name, and may be a cell. If it
    /// were dropped, as a leading tab otherwise is, the grid would shift by a column.
    fn may_lead_with_blank_cell(&self, record: &Record) -> bool {
        let is_aligned = |header: Header| !header.starts_blank && header.width == record.width();
        record.starts_blank() && self.header.is_some_and(is_aligned)
    }

    fn skip_title(&mut self, record: &Record) {
        if title::is_header(record) {
            self.header = Some(Header {
                width: record.width(),
                starts_blank: record.starts_blank(),
            });
        }
        self.title_rule = Some(TitleRule::under(record.text, record.number));
        self.deferred_error = None;
    }

    /// Whether to skip a record whose fields are all blank. In a table, ten or more are a gap.
    /// At the top it may be too soon to tell, and then the line is skipped with a deferred error.
    fn skip_if_gap(&mut self, record: &Record, at_top: bool) -> bool {
        let may_be_gap = match record.width() {
            ..9 => false,
            // Between a title and its header this is a gap, and under the header an empty board.
            9 => self.has_title() && self.header.is_none(),
            _ if self.has_title() || self.known_start.is_some() => return true,
            // Nothing shows that this is a table, so leave the line to the parser if it can read
            // it: any multiple of nine blank fields as empty boards, or only tabs as a blank line.
            _ => {
                Line::read(record.text, record.number).fault.is_some()
                    && !cells::is_blank(record.text)
            }
        };
        if at_top && may_be_gap {
            self.deferred_error
                .get_or_insert(StreamFault::GapOrCells.at(record.place(0)));
        }
        at_top && may_be_gap
    }
}

/// Whether the whole line reads as cells. Nine tabs and `X.O` are an indented row, although they
/// also split as an empty grid and a label.
fn is_only_cells(text: &str) -> bool {
    let is_cells = |line: Line| line.fault.is_none() && line.signs != BLANK;
    // Most labels fail the first test, which saves reading the line twice.
    text.chars().all(cells::is_known) && is_cells(Line::read(text, 0))
}
