//! Knows a header with a line break inside a quoted name, as a spreadsheet saves a wrapped one.
//! Each of its lines would pass for a title, and its order would be lost.

use std::format;

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::stream::record::Record;

/// The lines since a quote was left open. A stray one in prose never closes over nine names.
#[derive(Default)]
pub(super) struct WrappedHeader {
    open_quote: Option<Place>,
    names: usize,
}

impl WrappedHeader {
    /// Fails at the line that ends such a header.
    pub fn line(&mut self, text: &str, number: u64) -> Parsed {
        if !text.contains('"') {
            return Ok(());
        }
        let Some(open_quote) = self.open_quote else {
            let first = Record::split(text, number);
            (self.open_quote, self.names) = (first.open_quote(), first.count_filled());
            return Ok(());
        };
        let reopened = format!("\"{text}");
        let rest = Record::split(&reopened, number);
        self.names += rest
            .values()
            .skip(1)
            .filter(|name| !name.is_empty())
            .count();
        if rest.open_quote().is_none() {
            if self.names >= 9 {
                return Err(StreamFault::OpenQuote.at(open_quote));
            }
            self.open_quote = None;
        }
        Ok(())
    }

    /// The error for a line that is no title and no cells, if it is a piece of such a header, as
    /// `"box` and `0","box` are.
    pub fn error_in(&self, line: Record) -> Option<ParseError> {
        let is_piece = line.values().any(|value| value.contains('"'));
        let open_quote = self.open_quote.filter(|_| is_piece)?;
        Some(StreamFault::OpenQuote.at(open_quote))
    }
}
