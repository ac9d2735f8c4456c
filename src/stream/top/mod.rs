//! What stands above the first cells: titles, the count, a header, and lines that wait.

mod aligned;
mod count;
mod header;
mod lost_order;
mod underline;
mod waiting;
mod wrapped_header;

use std::{string::String, vec::Vec};

use super::record::{self, Record};
use super::{comment, order, saved_line::SavedLine, tally::Tally, title};
use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::text::line::Line;
use crate::text::symbols::{STROKES, is_separator_or_padding};
use aligned::NamesAbove;
use count::LeadingNumber;
use header::Header;
pub(super) use lost_order::LostOrder;
use underline::is_underline;
use waiting::WaitingLines;
pub(super) use waiting::{WaitingKind, WaitingLine};
use wrapped_header::WrappedHeader;

enum Kind {
    TitleRule,
    /// Only strokes and separators.
    Bare,
    Header,
    Title,
    /// A title, if it is not a record with a slip.
    TitleOrRecord,
    Cells,
}

#[derive(Default)]
pub(super) struct Top {
    /// The latest title, which may be the header.
    title: Option<SavedLine>,
    /// The latest header.
    header: Option<Header>,
    pub lost_order: LostOrder,
    names_above: NamesAbove,
    wrapped_header: WrappedHeader,
    waiting: WaitingLines,
}

impl Top {
    /// Reads a line, and gives it back, less any count, if it has the first cells.
    pub fn line(
        &mut self,
        text: &str,
        number: u64,
        tally: &mut Tally,
    ) -> Parsed<Option<SavedLine>> {
        self.wrapped_header.line(text, number)?;
        let after_count = self.take_count(text, number, tally)?;
        let text = after_count.as_deref().unwrap_or(text);
        let unquoted = record::unquoted(text);
        let record = self.split(&unquoted, number);
        let waiting = match self.kind(text, record, after_count.is_some()) {
            Kind::Cells => return Ok(Some(SavedLine::new(text, number))),
            Kind::Header => {
                self.note_title(text, record);
                self.note_header(text, number);
                return Ok(None);
            }
            Kind::Title => {
                self.note_title(text, record);
                return Ok(None);
            }
            Kind::TitleOrRecord => {
                self.note_title(text, record);
                WaitingKind::Words
            }
            Kind::TitleRule => WaitingKind::TitleRule,
            Kind::Bare => WaitingKind::Bare,
        };
        if !self.waiting.is_full() {
            self.waiting.push(text, number, waiting);
            Ok(None)
        } else if tally.has_count() {
            Ok(Some(SavedLine::new(text, number)))
        } else {
            let place = Line::read(&unquoted, number).start();
            Err(StreamFault::LongWait(waiting::MAX_KIBIBYTES).at(place))
        }
    }

    pub fn has_title(&self) -> bool {
        self.title.is_some()
    }

    /// Splits at the header's delimiter if that makes the line wide, whatever its fields hold.
    pub fn split<'a>(&self, text: &'a str, number: u64) -> Record<'a> {
        let like_header = self
            .delimiter()
            .map(|delimiter| Record::new(text, number, delimiter));
        let wide = like_header.filter(|record| record.is_wide());
        wide.unwrap_or_else(|| Record::split(text, number))
    }

    pub fn is_split_like_header(&self, line: Record) -> bool {
        self.delimiter() == Some(line.delimiter) && line.width() > 1
    }

    /// The header, if the first record's delimiter splits it into enough names.
    pub fn header_for(&self, first: Record) -> Option<Record<'_>> {
        self.header.as_ref()?.split_at(first.delimiter)
    }

    /// Checks a line that no table has claimed against any names above it.
    pub fn expect_no_aligned_record(&self, text: &str, number: u64) -> Parsed {
        self.names_above.expect_no_record(text, number)
    }

    /// A first line that is no cells may have been meant as a header or a title.
    pub fn true_cause(&self, first: Record, error: ParseError) -> ParseError {
        let in_header = self.wrapped_header.error_in(first);
        in_header
            .or_else(|| title::upper_header(first).filter(|_| self.header.is_none()))
            .or_else(|| aligned::error_in(first))
            .or_else(|| title::spoiling_word(first))
            .unwrap_or(error)
    }

    /// The waiting line to take for the first cells if no others come.
    pub fn stand_in(&self) -> Option<SavedLine> {
        self.waiting.stand_in(self.header.is_some()).cloned()
    }

    pub fn take_waiting(&mut self) -> Vec<WaitingLine> {
        self.waiting.take()
    }

    fn delimiter(&self) -> Option<char> {
        Some(self.header.as_ref()?.delimiter)
    }

    /// Takes the first number that starts neither a title nor a record, and gives the line without
    /// it. Nothing above the count is cells.
    fn take_count(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed<Option<String>> {
        if tally.has_count() {
            return Ok(None);
        }
        let unquoted = record::unquoted(text);
        let line = Line::read(&unquoted, number);
        let Some(leading) = LeadingNumber::find(&line) else {
            return Ok(None);
        };
        let record = self.split(&unquoted, number);
        if self.is_split_like_header(record) || title::is_title(record) {
            return Ok(None);
        }
        tally.count = Some(leading.count()?);
        self.waiting.clear();
        Ok(Some(leading.rest_of_line()))
    }

    /// `record` is the line without its quotes.
    fn kind(&self, text: &str, record: Record, follows_count: bool) -> Kind {
        if self.underlines_title(text, record.number) {
            Kind::TitleRule
        } else if is_bare(record.text) {
            Kind::Bare
        } else if self.is_plain_title(record) && !self.is_record_of_labels(record) {
            self.kind_of_plain_title(record)
        } else if !follows_count && self.is_comment(text) {
            Kind::Title
        } else {
            Kind::Cells
        }
    }

    fn kind_of_plain_title(&self, title: Record) -> Kind {
        let is_overruled = self
            .header
            .as_ref()
            .is_some_and(|header| header.overrules(title));
        match title::is_header(title) {
            true if !is_overruled => Kind::Header,
            false if self.has_shape_of_record(title) => Kind::TitleOrRecord,
            _ => Kind::Title,
        }
    }

    fn is_comment(&self, text: &str) -> bool {
        if self.header.is_some() {
            comment::is_comment_in_table(text)
        } else {
            comment::is_comment(text)
        }
    }

    fn underlines_title(&self, text: &str, number: u64) -> bool {
        let Some(title) = &self.title else {
            return false;
        };
        title.number + 1 == number && is_underline(text, &title.text)
    }

    fn is_plain_title(&self, line: Record) -> bool {
        if self.is_split_like_header(line) {
            title::is_title_in_table(line)
        } else {
            title::is_plain_title(line)
        }
    }

    /// Nine labels do not make a second header of a line that fits the first.
    fn is_record_of_labels(&self, line: Record) -> bool {
        title::is_header(line)
            && self
                .header
                .as_ref()
                .is_some_and(|header| header.has_record(line))
    }

    /// It is wide, or has blank fields under a header.
    fn has_shape_of_record(&self, line: Record) -> bool {
        line.is_wide() || (self.is_split_like_header(line) && line.values().any(str::is_empty))
    }

    fn note_title(&mut self, text: &str, title: Record) {
        self.title = Some(SavedLine::new(text, title.number));
        let order = order::of_title(title);
        self.lost_order.note(title, order);
        self.names_above.note(title, order, &self.lost_order.legend);
        self.waiting.note_title_below(title.number);
    }

    /// Nothing above a header is cells.
    fn note_header(&mut self, text: &str, number: u64) {
        self.header = Some(Header::new(text, number));
        self.waiting.clear();
    }
}

/// Whether the text has only separators, padding and strokes, and so may be no cells at all.
fn is_bare(text: &str) -> bool {
    text.chars()
        .all(|symbol| is_separator_or_padding(symbol) || STROKES.contains(&symbol))
}
