//! Lets the first cells choose the form, and holds boards back while the form doubts them.

use core::mem;
use std::{boxed::Box, vec::Vec};

use super::record::{self, Record};
use super::{count::Tally, fit, list::List, table::Table, title, top};
use crate::parse_error::{BoardFault, ParseError, Parsed, Place, StreamFault};
use crate::{Board, text::line::Line};

/// Bounds the memory that doubted boards take. Beyond this many, the doubt is an error.
const MAX_DOUBTED: usize = 1 << 12;

enum Form {
    List(Box<List>),
    Table(Table),
}

#[derive(Default)]
pub(super) struct Parser {
    top: top::Top,
    form: Option<Form>,
    tally: Tally,
    /// How many of the tally's boards are beyond doubt.
    pub sure: usize,
    lines: u64,
}

impl Parser {
    /// Reads the next line, without its line end.
    pub fn line(&mut self, text: &str) -> Parsed {
        self.lines += 1;
        let read = self.read(text, self.lines);
        match self.doubt() {
            None => self.sure = self.tally.boards.len(),
            Some(doubt) if self.tally.boards.len() > self.sure + MAX_DOUBTED => return Err(doubt),
            Some(_) => {}
        }
        read
    }

    /// Reads the plain grids that `text` starts with by the fast path, and gives the rest.
    pub fn plain_grids<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        if let Some(Form::List(list)) = &mut self.form {
            while let Some((bytes, lines)) = list.plain_grids(text, &mut self.tally) {
                (text, self.sure) = (&text[bytes..], self.tally.boards.len());
                self.lines += lines as u64;
            }
        }
        text
    }

    /// Checks that the text may end here.
    pub fn finish(&mut self) -> Parsed {
        if let Some((first, number)) = self.top.stand_in() {
            self.open(&first, number)?;
        }
        match &mut self.form {
            Some(Form::List(list)) => list.finish(&mut self.tally)?,
            Some(Form::Table(table)) => table.finish()?,
            None => {}
        }
        self.sure = self.tally.boards.len();
        let (found, has_title) = (self.tally.found, self.top.title.is_some());
        Err(match self.tally.count {
            Some((count, at)) if found < count => StreamFault::FewerGrids { count, found }.at(at),
            None if found == 0 && has_title => StreamFault::OnlyTitles.at(Place::START),
            None if found == 0 => BoardFault::NoCells.at(Place::START),
            _ => return Ok(()),
        })
    }

    /// Hands over the boards that are beyond doubt.
    pub fn take_boards(&mut self) -> Vec<Board> {
        let doubted = self.tally.boards.split_off(mem::take(&mut self.sure));
        mem::replace(&mut self.tally.boards, doubted)
    }

    pub fn next_line(&self) -> Place {
        let line = self.lines + 1;
        Place { line, offset: 0 }
    }

    fn read(&mut self, text: &str, number: u64) -> Parsed {
        let tally = &mut self.tally;
        match &mut self.form {
            Some(Form::List(list)) => list.line(&record::unquoted(text), number, tally),
            Some(Form::Table(table)) => table.line(text, number, tally),
            None => self.top.line(text, number, tally)?.map_or(Ok(()), |first| {
                self.open(&first, number)?;
                self.read(&first, number)
            }),
        }
    }

    /// Chooses the form, and gives it the lines that waited.
    fn open(&mut self, first: &str, number: u64) -> Parsed {
        let (record, unquoted) = (Record::split(first, number), record::unquoted(first));
        let first = Line::read(&unquoted, number);
        let form = if self.top.is_split_like_header(record) || fit::is_record(record, &first) {
            let header = self.top.header_for(record);
            self.top.expect_no_lost_order(header)?;
            Table::new(header, record, &self.tally).map(Form::Table)
        } else {
            self.top.expect_no_lost_order(None)?;
            List::new(&first).map(Box::new).map(Form::List)
        };
        self.form = Some(form.map_err(|error| title::spoiling_word(record).unwrap_or(error))?);
        for (text, number, kind) in mem::take(&mut self.top.waiting) {
            let (line, tally) = (Line::read(&text, number), &mut self.tally);
            match (kind, &mut self.form) {
                (top::Kind::Words, Some(Form::Table(table))) => table.title(&text, number, tally),
                (top::Kind::Words, _) => {}
                (top::Kind::TitleRule, _) if !top::is_cells(&line, &first, tally)? => {}
                _ => self.read(&text, number)?,
            }
        }
        Ok(())
    }

    /// The error that later lines may yet find in the latest boards.
    fn doubt(&self) -> Option<ParseError> {
        match self.form.as_ref()? {
            Form::List(list) => list.doubt(),
            Form::Table(table) => table.doubt(),
        }
    }
}
