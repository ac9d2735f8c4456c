//! Knows a header with a line break inside a quoted name, as a spreadsheet saves a wrapped one.
//! Each of its lines would pass for a title, and its order would be lost.

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::stream::record::Record;
use crate::text::symbols::DELIMITERS;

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
        let ends_field = |rest: &&str| {
            rest.trim_start_matches(' ')
                .chars()
                .take(1)
                .all(is_delimiter)
        };
        match (self.open_quote, after_closing_quote(text)) {
            (Some(_), None) => {}
            (Some(open_quote), Some(rest)) if ends_field(&rest) => {
                if self.count_names(rest).is_none() {
                    if self.names >= 9 {
                        return Err(StreamFault::OpenQuote.at(open_quote));
                    }
                    self.open_quote = None;
                }
            }
            // Any quote that was open is a stray one, and this line may start the header.
            _ => {
                self.names = 0;
                let line = Record::new(text, number, ',');
                self.open_quote = self.count_names(text).map(|quote| line.place_of(quote));
            }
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

    /// Counts the fields that are not blank, and gives the last if it leaves a quote open. A quote
    /// opens only at the start of a field, so that of `7" tablet` does not.
    fn count_names<'a>(&mut self, mut text: &'a str) -> Option<&'a str> {
        loop {
            let field = text.trim_start_matches(|symbol| symbol == ' ' || is_delimiter(symbol));
            if field.is_empty() {
                return None;
            }
            let quoted = field.strip_prefix('"');
            let rest = quoted.map_or(Some(field), after_closing_quote);
            self.names += usize::from(!quoted.is_some_and(is_blank_to_closing_quote));
            let Some(rest) = rest else { return Some(field) };
            text = rest.trim_start_matches(|symbol| !is_delimiter(symbol));
        }
    }
}

/// What follows the first quote that is not doubled.
fn after_closing_quote(mut text: &str) -> Option<&str> {
    loop {
        let (_, rest) = text.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(after_pair) => text = after_pair,
            None => return Some(rest),
        }
    }
}

fn is_blank_to_closing_quote(text: &str) -> bool {
    let rest = text.trim_start_matches(' ').strip_prefix('"');
    rest.is_some_and(|rest| !rest.starts_with('"'))
}

fn is_delimiter(symbol: char) -> bool {
    DELIMITERS.contains(&symbol)
}
