//! Decides which lines of a data set are titles, gaps and rows, and clears all but their cells.

use std::borrow::Cow;

use super::{
    fields::{self, Field, Row},
    title,
    underline::Underline,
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
    /// That of the last title, and so `None` if there has been no title.
    underline: Option<Underline>,
    header: Option<Header>,
    /// The field that a grid starts at, once a labelled row has shown it.
    start: Option<usize>,
    /// A row of blank fields on top, which is this error unless a title comes before any cells.
    doubt: Option<ParseError>,
}

/// The last title with enough fields to name the nine columns.
#[derive(Clone, Copy)]
struct Header {
    width: usize,
    starts_blank: bool,
}

impl Table {
    /// The text for the grammar to read in the place of the line. Cells keep their columns.
    pub fn clear<'a>(
        &mut self,
        text: &'a str,
        number: u64,
        on_top: bool,
    ) -> Result<Cow<'a, str>, ParseError> {
        if !on_top && !fields::may_hold_more_than_cells(text) {
            return Ok(text.into());
        }
        let row = Row::split(text, number);
        let start = self.grid_start(&row);
        let seems_indented = self.seems_indented(&row);
        if row.count(Field::Blank) == row.width() && self.skip_blank_row(&row, on_top) {
            Ok("".into())
        } else if row.has_labelled_grid(start) && (seems_indented || !is_only_cells(text)) {
            if let Some(place) = row.open_quote() {
                return Err(StreamFault::OpenQuote.at(place));
            }
            // Without a title, the doubt was a row too wide for a grid, and so only a gap.
            self.doubt = self.doubt.filter(|_| self.has_title());
            self.start = Some(start);
            Ok(row.grid(start).into())
        } else if on_top && self.is_title(&row) {
            self.skip_title(&row);
            Ok("".into())
        } else if seems_indented && row.count(Field::Label) == 0 && row.width() % 9 != 0 {
            Err(StreamFault::StrayCell.at(row.place(9)))
        } else if row.is_simply_quoted() {
            Ok(fields::without_quotes(text).into())
        } else {
            Ok(text.into())
        }
    }

    pub fn has_title(&self) -> bool {
        self.underline.is_some()
    }

    /// Checks that a line of cells is not the rule under a title.
    pub fn expect_no_underline(&self, line: &Line) -> Result<(), ParseError> {
        self.underline
            .as_ref()
            .map_or(Ok(()), |underline| underline.refuse(line))
    }

    /// Checks that the lines on top may end here.
    pub fn expect_no_doubt(&self) -> Result<(), ParseError> {
        self.doubt.map_or(Ok(()), Err)
    }

    /// A truer error than the grammar's, which would blame the first label.
    pub fn blame(&self, line: &Line) -> Option<ParseError> {
        let row = Row::split(line.text, line.number);
        if self.is_title(&row) {
            return Some(StreamFault::LateTitle.at(line.start()));
        }
        let start = self.grid_start(&row);
        if row.count(Field::Label) == 0 || (start == 0 && row.width() <= 9) {
            return None;
        }
        let Some(index) = row.misfit(start) else {
            let columns = row.width().saturating_sub(start);
            let end = line.place(line.text.chars().count());
            return matches!(columns, 1..9).then_some(StreamFault::ShortRow { columns }.at(end));
        };
        let place = row.place(index);
        if row.fields[index] != Field::Label {
            return Some(StreamFault::StrayCell.at(place));
        }
        // Several cells in one field, which the grammar finds itself unless a label comes first.
        let crowded = (start > 0).then_some(BoardFault::UnevenCells.at(place));
        cells::stray(&fields::without_quotes(row.texts().nth(index)?), place).or(crowded)
    }

    fn is_title(&self, row: &Row) -> bool {
        title::is_title(row, self.header.map(|header| header.width))
    }

    /// Only a header allows columns before the grid.
    fn grid_start(&self, row: &Row) -> usize {
        match self.start {
            Some(start) => start,
            None if self.header.is_some() => {
                row.indented_grid().unwrap_or_else(|| row.likeliest_start())
            }
            None => 0,
        }
    }

    /// Whether the grammar could take leading tabs for indentation, where the header shows that
    /// they are blank fields.
    fn seems_indented(&self, row: &Row) -> bool {
        let is_aligned = |header: Header| !header.starts_blank && header.width == row.width();
        row.starts_blank() && self.header.is_some_and(is_aligned) && row.indented_grid().is_none()
    }

    fn skip_title(&mut self, row: &Row) {
        if title::is_header(row) {
            self.header = Some(Header {
                width: row.width(),
                starts_blank: row.starts_blank(),
            });
        }
        self.underline = Some(Underline::of(row.text, row.number));
        self.doubt = None;
    }

    /// Ten or more blank fields are a gap in a table. On top, only later lines can show the table.
    fn skip_blank_row(&mut self, row: &Row, on_top: bool) -> bool {
        let is_doubtful = match row.width() {
            ..9 => false,
            9 => self.has_title() && self.header.is_none(),
            _ if self.has_title() || self.start.is_some() => return true,
            _ => Line::read(row.text, row.number).fault.is_some() && !cells::is_blank(row.text),
        };
        if on_top && is_doubtful {
            self.doubt
                .get_or_insert(StreamFault::GapOrCells.at(row.place(0)));
        }
        on_top && is_doubtful
    }
}

/// Whether what looks like a label is cells, as it is where nine tabs indent `X.O`.
fn is_only_cells(text: &str) -> bool {
    let is_cells = |line: Line| line.fault.is_none() && line.signs != BLANK;
    // The letters of most labels settle it, so that the row is read only once.
    text.chars().all(cells::is_known) && is_cells(Line::read(text, 0))
}
