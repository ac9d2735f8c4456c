//! Remembers titles that put the squares in another order, which would be lost if they were skipped.

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::stream::order::{Legend, TitleOrder};
use crate::stream::{comment, record::Record, title};

/// The error for the first such title of each kind, unless a later one has the exact names in order.
#[derive(Clone, Default)]
pub(in crate::stream) struct LostOrder {
    of_three: Option<ParseError>,
    of_nine: Option<ParseError>,
    /// Whether nine such names have no `#` before them. Names below that have one may be an old
    /// header that is commented out, and so settle nothing.
    has_names_without_hash: bool,
    pub(super) legend: Legend,
}

impl LostOrder {
    pub(super) fn note(&mut self, title: Record, order: Option<TitleOrder>) {
        let note = |first: &mut Option<_>, fault: StreamFault| {
            first.get_or_insert(fault.at(title.place(0)));
        };
        let has_hash = comment::starts_with_hash(title.text);
        match order {
            Some(TitleOrder::ThreeOutOfOrder) => {
                note(&mut self.of_three, StreamFault::ThreeOutOfOrder);
            }
            Some(TitleOrder::OutOfOrder) => {
                note(&mut self.of_nine, StreamFault::LostOrder);
                self.has_names_without_hash |= !has_hash;
            }
            Some(TitleOrder::Named) if has_hash && self.has_names_without_hash => {}
            Some(TitleOrder::Named) => *self = Self::default(),
            Some(TitleOrder::InOrder) => {}
            None => self.legend.note(title),
        }
    }

    /// Nine names can head only lines of nine cells, so they do not count until such a line comes.
    pub fn expect_none_above_list(&self) -> Parsed {
        self.of_three.map_or(Ok(()), Err)
    }

    pub fn expect_none_above_grids(&self) -> Parsed {
        let error = self.of_three.or(self.of_nine).or_else(|| self.of_legend());
        error.map_or(Ok(()), Err)
    }

    /// No order is lost if the title is the table's own header, or that names the squares too.
    pub fn expect_none_above_table(&self, header: Option<Record>) -> Parsed {
        let settles = |error: &ParseError| {
            header
                .is_some_and(|header| header.number == error.line() || title::names_squares(header))
        };
        match self.expect_none_above_grids() {
            Err(error) if !settles(&error) => Err(error),
            _ => Ok(()),
        }
    }

    fn of_legend(&self) -> Option<ParseError> {
        let (line, last) = self.legend.lines_out_of_order()?.clone().into_inner();
        let fault = if line == last {
            StreamFault::LostOrder
        } else {
            StreamFault::LegendOutOfOrder
        };
        Some(fault.at(Place { line, offset: 0 }))
    }
}
