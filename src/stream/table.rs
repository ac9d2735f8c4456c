//! A table: one delimiter, and the same nine columns on every record.

use std::vec::Vec;

use super::record::{self, Record};
use super::{count::Tally, fit, title};
use crate::Board;
use crate::parse_error::{BoardFault, Cut, ParseError, Parsed, StreamFault};
use crate::text::{abreast, cells, sign_rule::SignRule};

#[derive(Default)]
pub(super) struct Table {
    delimiter: char,
    width: usize,
    /// The first of the grid's columns.
    start: usize,
    /// Which columns are never a square, and so may hold anything.
    reserved: Vec<bool>,
    signs: SignRule,
    has_marks_outside: bool,
    /// Whether every record so far has something outside the grid.
    is_labelled: bool,
    /// The error for the first record of another width, should marks turn up outside the grid.
    other_width: Option<ParseError>,
    /// The error for the first gap, should a record without a label turn up.
    first_gap: Option<ParseError>,
    /// An error that only a written sign for empty lifts.
    doubt: Option<ParseError>,
}

impl Table {
    /// A table in the columns and the sign of its first record.
    pub fn new(first: Record, header: &str, tally: &Tally) -> Parsed<Self> {
        let header = Record::new(header, 0, first.delimiter);
        let mut table = Self::default();
        (table.delimiter, table.is_labelled) = (first.delimiter, !first.is_blank());
        table.width = if header.width() >= 9 { header } else { first }.width();
        table.has_marks_outside = header.values().any(fit::names_marks);
        // The names do not line up with a wider record, such as one that R has numbered.
        if header.width() >= first.width() {
            table.reserved = header.values().map(fit::names_no_square).collect();
        }
        let start = fit::start(first, &table.reserved);
        table.start = start.map_err(|error| table.true_cause(first, error))?;
        table.line(first.text, first.number, &mut tally.clone())?;
        Ok(table)
    }

    pub fn line(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed {
        let record = Record::new(text, number, self.delimiter);
        if !(record.is_blank() && self.is_gap(record, tally)) {
            let board = self.board(record, tally)?;
            tally.expect_room(|| record.place(self.start))?;
            tally.push(board);
        }
        let doubt = self.doubt().filter(|_| self.signs.is_blank());
        doubt.map_or(Ok(()), Err)
    }

    /// A line of words with the shape of a record is a title only if the sign is written.
    pub fn title(&mut self, text: &str, number: u64, tally: &mut Tally) {
        if !self.signs.is_written() {
            self.doubt = self.doubt.or(self.line(text, number, tally).err());
        }
    }

    pub fn doubt(&self) -> Option<ParseError> {
        self.doubt.filter(|_| !self.signs.is_written())
    }

    fn board(&mut self, record: Record, tally: &Tally) -> Parsed<Board> {
        record.open_quote().map_or(Ok(()), Err)?;
        let mut signs = self.signs;
        let read = self.read(record, &mut signs);
        let (board, width) = read.map_err(|error| self.true_cause(record, error))?;
        if board == Board::EMPTY && tally.count.is_none() {
            self.total_or_divider(record, signs).map_or(Ok(()), Err)?;
        }
        self.signs = signs;
        self.doubt = self.doubt.or(self.first_gap.filter(|_| !self.is_labelled));
        self.keep_width(record, width).map_or(Ok(board), Err)
    }

    /// Reads a record by the table's columns, and gives its board and its width.
    fn read(&mut self, record: Record, signs: &mut SignRule) -> Parsed<(Board, usize)> {
        let (mut cells, mut width, mut is_labelled) = ([None; 9], 0, false);
        for (column, value) in record.values().enumerate() {
            let slot = cells.get_mut(column.wrapping_sub(self.start));
            is_labelled |= slot.is_none() && !value.is_empty();
            width += 1;
            let is_reserved = || self.reserved.get(column) == Some(&true);
            match (slot, record::meaning(value)) {
                (Some(slot), Some((cell, sign))) => {
                    *slot = cell;
                    signs.admit(sign, || record.place_of(value))?;
                }
                (None, None | Some((_, cells::BLANK))) => {}
                (None, _) if is_reserved() => self.has_marks_outside = true,
                _ => return Err(self.misfit(record, value)),
            }
        }
        self.is_labelled &= is_labelled;
        let read = (width >= self.start + 9).then(|| (Board::from_cells(cells), width));
        read.ok_or_else(|| self.width_error(record))
    }

    /// A record may differ in width only where one sign is written and no marks stand outside the
    /// grid. Otherwise a cell too few or too many would shift the rest unseen.
    fn keep_width(&mut self, record: Record, width: usize) -> Option<ParseError> {
        if width != self.width && self.other_width.is_none() {
            self.other_width = Some(self.width_error(record));
            self.doubt = self.doubt.or(self.other_width);
        }
        let may_shift = self.has_marks_outside || self.signs.has_several_written();
        self.other_width.filter(|_| may_shift)
    }

    /// Whether to skip a line of only blanks. Where blank may mean empty, it takes a label on every
    /// record to show that it is a gap, and otherwise a count to show that it is the empty board.
    fn is_gap(&mut self, record: Record, tally: &Tally) -> bool {
        let (has_width, place) = (record.width() == self.width, record.place(0));
        let (error, slot) = match tally.count {
            _ if !has_width && cells::is_blank(record.text) => return true,
            _ if !has_width => (self.width_error(record), &mut self.doubt),
            _ if self.is_labelled => (StreamFault::GapOrUnlabelled.at(place), &mut self.first_gap),
            None => (StreamFault::GapOrCells.at(place), &mut self.doubt),
            Some(_) => return self.signs.is_written(),
        };
        slot.get_or_insert(error);
        true
    }

    /// With no count, the empty board must not be a total, as in `Total,,,,,,,,,`, or in a new sign.
    fn total_or_divider(&self, record: Record, signs: SignRule) -> Option<ParseError> {
        if self.signs.is_written() && signs.used != self.signs.used {
            return Some(StreamFault::DividerOrCells.at(record.place(0)));
        }
        let is_word = |value: &&str| value.matches(char::is_alphabetic).count() > 1;
        let word = record.values().take(self.start).find(is_word)?;
        Some(StreamFault::TotalOrCells.at(record.place_of(word))).filter(|_| signs.is_blank())
    }

    /// The error for a cell outside the grid, or a label inside it.
    fn misfit(&self, record: Record, value: &str) -> ParseError {
        let place = record.place_of(value);
        match record::meaning(value) {
            Some(_) => StreamFault::CellOutside(Cut(self.delimiter, self.start)).at(place),
            None => cells::stray(value, place).unwrap_or(StreamFault::CrowdedField.at(place)),
        }
    }

    fn width_error(&self, record: Record) -> ParseError {
        let (found, expected) = (record.width(), self.width.max(self.start + 9));
        StreamFault::OtherWidth { found, expected }.at(record.place(found.min(expected)))
    }

    /// What is wrong with the line as a whole comes before what is wrong with a field.
    fn true_cause(&self, record: Record, error: ParseError) -> ParseError {
        match record.width() {
            _ if abreast::is_abreast(record.text) => BoardFault::Abreast.at(record.place(0)),
            _ if title::is_title_in_table(record) => error.blaming(StreamFault::NotRecord),
            width if width != self.width => self.width_error(record),
            _ => error,
        }
    }
}
