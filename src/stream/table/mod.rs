//! A table: records with one delimiter, each read field by field beside the roles of the columns.

mod columns;
mod fit;
mod hashes;

use super::record::{self, Record};
use super::{comment, grid_field, order, tally::Tally, title};
use crate::Board;
use crate::parse_error::{BoardFault, ParseError, Parsed, StreamFault};
use crate::text::{abreast, line::Line, rule, sign_rule::SignRule, symbols};
use columns::{Columns, Role};
use hashes::Hashes;

/// Whether a line is wide, and is not a row or grids in some layout of a list.
pub(super) fn is_record(record: Record, line: &Line) -> bool {
    let is_no_list = line.is_unreadable() || fit::start_of_lone_grid(record).is_some();
    record.is_wide() && is_no_list && !abreast::has_drawings(line.text)
}

enum Kind {
    Gap,
    /// A gap if the sign for empty turns out to be written, and otherwise this error.
    GapInDoubt(ParseError),
    Record,
}

pub(super) struct Table {
    delimiter: char,
    columns: Columns,
    signs: SignRule,
    hashes: Hashes,
    /// The error that stands if blank turns out to mean empty. A written sign lifts it.
    doubt: Option<ParseError>,
    /// Whether a line in doubt was left out, which may itself be the only one with blank cells.
    has_skipped_line: bool,
}

impl Table {
    /// A table in the columns and the sign of its first record.
    pub fn new(header: Option<Record>, first: Record, tally: &Tally) -> Parsed<Self> {
        first.expect_closed_quotes()?;
        // Once a header or a record has given the columns, a line is a record or a slip in one.
        Self::with_columns(header, first, tally).map_err(|error| {
            if header.is_none() && abreast::is_abreast(first.text) {
                BoardFault::Abreast.at(first.place(0))
            } else if let Some(comment) =
                header.filter(|&header| is_misfit_comment(header, first, error))
            {
                StreamFault::CommentOrHeader(first.number).at(comment.place(0))
            } else {
                error
            }
        })
    }

    fn with_columns(header: Option<Record>, first: Record, tally: &Tally) -> Parsed<Self> {
        let columns = Columns::new(header, first).map_err(|error| true_cause(first, error))?;
        let mut table = Self {
            delimiter: first.delimiter,
            columns,
            signs: SignRule::default(),
            hashes: Hashes::default(),
            doubt: None,
            has_skipped_line: false,
        };
        // The lines that waited above it need its sign, so it is read once ahead, and not counted.
        table.line(first.text, first.number, &mut tally.clone())?;
        Ok(table)
    }

    pub fn line(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed {
        let record = Record::new(text, number, self.delimiter);
        match self.kind(record, tally) {
            Kind::Gap => {}
            Kind::GapInDoubt(error) => self.skip_in_doubt(error),
            Kind::Record => self.record(record, tally)?,
        }
        match self.doubt {
            Some(error) if self.signs.is_blank() => Err(error),
            _ => Ok(()),
        }
    }

    /// A line of words with the shape of a record is a title only if the sign is written.
    pub fn title(&mut self, text: &str, number: u64, tally: &mut Tally) {
        if self.signs.is_written() {
            return;
        }
        if let Err(error) = self.line(text, number, tally) {
            self.skip_in_doubt(error);
        }
    }

    pub fn doubt(&self) -> Option<ParseError> {
        if self.signs.is_written() {
            None
        } else {
            self.doubt
        }
    }

    /// Checks that the table may end here, though no record may have shown its sign for empty.
    pub fn finish(&self) -> Parsed {
        match self.doubt() {
            Some(error) if self.has_skipped_line => Err(error),
            _ => Ok(()),
        }
    }

    /// A record of only blanks is a gap if a written sign or an id shows that it is no board.
    /// Otherwise it takes a count to show that it is the empty board.
    fn kind(&self, record: Record, tally: &Tally) -> Kind {
        if !record.is_blank() {
            return Kind::Record;
        }
        let has_width = record.width() == self.columns.width();
        let is_blank_line = !has_width && symbols::is_blank(record.text);
        if is_blank_line || self.signs.is_written() || self.columns.has_id {
            Kind::Gap
        } else if !has_width {
            Kind::GapInDoubt(record.width_error(self.columns.width()))
        } else if !tally.has_count() {
            Kind::GapInDoubt(StreamFault::GapOrCells.at(record.place(0)))
        } else {
            Kind::Record
        }
    }

    fn skip_in_doubt(&mut self, error: ParseError) {
        self.doubt.get_or_insert(error);
        self.has_skipped_line = true;
    }

    fn record(&mut self, record: Record, tally: &mut Tally) -> Parsed {
        record.expect_closed_quotes()?;
        // A record that is refused must not settle the sign, which would lift or confirm a doubt.
        let mut signs = self.signs;
        let board = self
            .board(record, &mut signs)
            .map_err(|error| self.error_in(record, error))?;
        if comment::has_comment_start(record.text) {
            return Err(StreamFault::CommentOrRecord.at(record.place(0)));
        }
        if board == Board::EMPTY && !tally.has_count() {
            self.expect_no_divider(record, signs)?;
            self.expect_no_total(record, signs)?;
        }
        self.hashes = self.hashes.then(record)?;
        self.signs = signs;
        tally.expect_room(|| record.place(self.columns.grid.start))?;
        tally.push(board);
        Ok(())
    }

    /// Reads each field by the role of its column.
    fn board(&mut self, record: Record, signs: &mut SignRule) -> Parsed<Board> {
        let mut cells = [None; 9];
        let mut values = record.values();
        for &role in &self.columns.roles {
            let Some(value) = values.next() else {
                return Err(record.width_error(self.columns.width()));
            };
            let place = || record.place_of(value);
            match (role, record::sign(value)) {
                (Role::Square(square), Some(sign)) => {
                    signs.admit(sign, place)?;
                    cells[square.index()] = sign.cell();
                }
                (Role::Square(_), None) => {
                    let crowded = StreamFault::CrowdedField.at(place());
                    return Err(symbols::stray(value, place()).unwrap_or(crowded));
                }
                _ if value.is_empty() => {}
                (Role::Guard, Some(_)) => return Err(StreamFault::CellOutside.at(place())),
                (Role::Spare, Some(_)) => return Err(StreamFault::SpareValue.at(place())),
                (Role::Spare, None) => {
                    self.doubt
                        .get_or_insert_with(|| StreamFault::SpareValue.at(place()));
                }
                (Role::Id | Role::Free | Role::Guard, _) => {}
            }
        }
        if values.next().is_some() {
            return Err(record.width_error(self.columns.width()));
        }
        Ok(Board::from_cells(cells))
    }

    /// A record with no mark may not bring in a second written sign, as a line of dashes would.
    fn expect_no_divider(&self, record: Record, signs: SignRule) -> Parsed {
        if self.signs.is_written() && signs.shown != self.signs.shown {
            return Err(StreamFault::DividerOrCells.at(record.place(0)));
        }
        Ok(())
    }

    /// Blank cells may be a total if a word comes before them or is their id, as in
    /// `Total,,,,,,,,,`, or if they lack the key that the first record had, as in `,,,,,,,,,,57`.
    fn expect_no_total(&self, record: Record, signs: SignRule) -> Parsed {
        if !signs.is_blank() {
            return Ok(());
        }
        for (column, value) in record.values().enumerate() {
            let lacks_key = value.is_empty() && self.columns.key == Some(column);
            let is_heading =
                column < self.columns.grid.start || self.columns.roles[column] == Role::Id;
            if lacks_key || (record::is_word(value) && is_heading) {
                return Err(StreamFault::TotalOrCells.at(record.place_of(value)));
            }
        }
        Ok(())
    }

    /// A field too few or too many comes before what that has put in the wrong column.
    fn error_in(&self, record: Record, error: ParseError) -> ParseError {
        if record.width() == self.columns.width() {
            true_cause(record, error)
        } else {
            true_cause(record, record.width_error(self.columns.width()))
        }
    }
}

/// A line that is no record at all comes before what is wrong with its fields.
fn true_cause(record: Record, error: ParseError) -> ParseError {
    if title::is_second_header(Record::split(record.text, record.number)) {
        StreamFault::SecondHeader.at(record.place(0))
    } else if comment::is_comment_in_table(record.text) {
        StreamFault::LateTitle.at(record.place(0))
    } else if record.width() == 1 || is_border(record) {
        StreamFault::NotRecord.at(record.place(0))
    } else if title::is_title_in_table(record) || title::is_caption(record) {
        error.blaming(StreamFault::NotRecord)
    } else {
        grid_field::error(record.text, record.number).unwrap_or(error)
    }
}

/// Whether the record fails only for the width of a header that may be a comment with many commas.
fn is_misfit_comment(header: Record, first: Record, error: ParseError) -> bool {
    error == first.width_error(header.width())
        && comment::is_comment(header.text)
        && order::of_title(header).is_none()
}

/// Strokes that are not single, as cells would be.
fn is_border(record: Record) -> bool {
    rule::is_strokes(record.text) && record.count_cells() < record.width()
}
