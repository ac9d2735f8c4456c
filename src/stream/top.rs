//! What stands above the first cells: titles, the count, a header, and lines that must wait.

use std::{string::String, vec::Vec};

use super::record::{self, Record};
use super::{count::Tally, square_names, title};
use crate::parse_error::{Parsed, Place, StreamFault};
use crate::text::{cells, cells::STROKES, line::Line};

/// Bounds the memory that waiting lines take.
const MAX_WAITING_BYTES: usize = 256 << 10;

/// Why a line waits for the first cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// It has only strokes and separators: a border, a gap or empty cells.
    Bare,
    /// It has strokes, and touches a title: its rule, or empty cells.
    TitleRule,
    /// It has words, and the shape of a record: a title, or a slip.
    Words,
}

#[derive(Default)]
pub(super) struct Top {
    /// The latest header, or nothing, and the delimiter that splits it.
    pub header: (String, Option<char>),
    header_number: u64,
    /// Where the latest title that names the nine squares starts, if they are out of order.
    reordered: Option<Place>,
    /// The number of the latest title, and its text.
    pub title: Option<(u64, String)>,
    pub waiting: Vec<(String, u64, Kind)>,
    waiting_bytes: usize,
}

impl Top {
    /// Reads a line, and gives it back, less any count, if it has the first cells.
    pub fn line(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed<Option<String>> {
        let unquoted = record::unquoted(text);
        let line = Line::read(&unquoted, number);
        let record = Record::split(&unquoted, number);
        let under_header = self.is_split_like_header(record);
        let is_rule =
            |(above, title): &(u64, String)| above + 1 == number && is_title_rule(text, title);
        let kind = if self.title.as_ref().is_some_and(is_rule) {
            Kind::TitleRule
        } else if cells::is_bare(&unquoted) {
            Kind::Bare
        } else if title::is_title(record) && (!under_header || title::is_title_in_table(record)) {
            self.note_title(text, record);
            let has_blanks = under_header && record.values().any(str::is_empty);
            if title::is_header(record) || (record.width() < 9 && !has_blanks) {
                return Ok(None);
            }
            Kind::Words
        } else if let Some(rest) = tally.take_count(&line, under_header)? {
            self.waiting.clear();
            return self.line(&rest, number, tally);
        } else {
            return Ok(Some(text.into()));
        };
        if self.waiting_bytes > MAX_WAITING_BYTES {
            let error = StreamFault::DividerOrCells.at(line.start());
            return tally.count.map(|_| Some(text.into())).ok_or(error);
        }
        if !self.waiting.is_empty() || !text.trim_matches(' ').is_empty() {
            self.waiting_bytes += size_of::<(String, u64, Kind)>() + text.len();
            self.waiting.push((text.into(), number, kind));
        }
        Ok(None)
    }

    pub fn is_split_like_header(&self, line: Record) -> bool {
        self.header.1 == Some(line.delimiter) && line.width() > 1
    }

    /// The header, if the first record's delimiter splits it into enough names.
    pub fn header_for(&self, first: Record) -> Option<Record<'_>> {
        let header = Record::new(&self.header.0, self.header_number, first.delimiter);
        (header.width() >= 9).then_some(header)
    }

    /// A title that puts the squares in another order may not be skipped, unless the table's own
    /// header names them too.
    pub fn expect_no_lost_order(&self, header: Option<Record>) -> Parsed {
        match self.reordered {
            Some(place) if !header.is_some_and(title::names_squares) => {
                Err(StreamFault::LostOrder.at(place))
            }
            _ => Ok(()),
        }
    }

    /// The waiting line to take for the first cells if no others come. A row of a drawing is best,
    /// since a line such as `---` may be its border.
    pub fn stand_in(&self) -> Option<(String, u64)> {
        let ranked = self.waiting.iter().filter_map(|(text, number, kind)| {
            let line = Line::read(text, 0);
            let is_faulty = line.fault.is_some();
            let is_title = is_faulty && *kind != Kind::Bare && self.header.0.is_empty();
            let rank = (!line.layout.drawn, is_faulty, cells::is_blank(text));
            (!is_title).then_some((rank, *number, text))
        });
        ranked.min().map(|(_, number, text)| (text.clone(), number))
    }

    /// Nothing above a header is cells, and strokes straight above any title may be its rule.
    fn note_title(&mut self, text: &str, title: Record) {
        self.title = Some((title.number, text.into()));
        let by_fields = square_names::columns(title.values());
        let by_words = || square_names::columns(title.text.split_whitespace());
        if let Some(squares) = by_fields.or_else(by_words) {
            self.reordered = (!squares.is_sorted()).then(|| title.place(0));
        }
        if title::is_header(title) {
            self.header_number = title.number;
            let split = Record::split(text, title.number);
            self.header = (text.into(), (split.width() > 1).then_some(split.delimiter));
            self.waiting.clear();
        }
        let above = self.waiting.last_mut();
        if let Some((.., kind)) = above.filter(|(text, ..)| is_title_rule(text, "")) {
            *kind = Kind::TitleRule;
        }
    }
}

/// Two or more strokes: in one piece, or between the title's bars and under each of its names.
fn is_title_rule(text: &str, title: &str) -> bool {
    let bars = |text: &str| text.matches('|').count();
    let mut columns = title.split('|').zip(text.split('|'));
    let is_underlined = |(name, under)| cells::is_blank(name) || !cells::is_blank(under);
    let has_bars = bars(title) > 0 && bars(text) == bars(title) && columns.all(is_underlined);
    let is_stroke = |symbol| STROKES.contains(&symbol) || (has_bars && "| ".contains(symbol));
    text.trim().chars().all(is_stroke) && text.matches(['-', '_', '=']).count() > 1
}

/// Whether a title's rule is cells after all. It may be if it is laid out like the first cells, in
/// their sign. A row then counts as cells, since one too many shows, but whole grids need a count.
pub(super) fn is_cells(rule: &Line, first: &Line, tally: &Tally) -> Parsed<bool> {
    let has_sign = first.signs == cells::MARK || first.signs & rule.signs != 0;
    let may_be_cells = rule.fault.is_none() && rule.layout.is_split_like(first.layout) && has_sign;
    if may_be_cells && rule.has_grids() && tally.count.is_none() {
        return Err(StreamFault::TitleRuleOrCells.at(rule.start()));
    }
    Ok(may_be_cells)
}
