//! Cuts chunks of bytes into lines of text for the parser.

use std::{borrow::Cow, string::String, vec::Vec};

use super::parser::Parser;
use crate::parse_error::{Parsed, StreamFault};
use crate::text::symbols::BYTE_ORDER_MARK;

/// Bounds the memory that a line can take. Some 350,000 grids fit on one.
const MAX_LINE_MEBIBYTES: usize = 4;

#[derive(Default)]
pub(super) struct Cutter {
    /// The line so far.
    line: Vec<u8>,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    is_after_cr: bool,
}

impl Cutter {
    /// Gives the parser each line that ends in the chunk, and keeps the start of the next.
    pub fn cut(&mut self, mut chunk: &[u8], parser: &mut Parser) -> Parsed {
        while !chunk.is_empty() {
            chunk = self.skip_lf_after_cr(chunk);
            if self.line.is_empty() {
                chunk = parser.plain_grids(chunk);
            }
            chunk = self.up_to_line_end(chunk, parser)?;
        }
        Ok(())
    }

    /// Gives the parser the last line, if it has no line end.
    pub fn finish(&mut self, parser: &mut Parser) -> Parsed {
        if self.line.is_empty() {
            return Ok(());
        }
        self.end_line(parser)
    }

    fn skip_lf_after_cr<'a>(&mut self, chunk: &'a [u8]) -> &'a [u8] {
        if !self.is_after_cr {
            return chunk;
        }
        self.is_after_cr = false;
        chunk.strip_prefix(b"\n").unwrap_or(chunk)
    }

    /// Takes the chunk up to its first line end, and gives the rest.
    fn up_to_line_end<'a>(&mut self, chunk: &'a [u8], parser: &mut Parser) -> Parsed<&'a [u8]> {
        let Some(end) = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r')) else {
            self.extend_line(chunk, parser)?;
            return Ok(&[]);
        };
        self.extend_line(&chunk[..end], parser)?;
        self.end_line(parser)?;
        self.is_after_cr = chunk[end] == b'\r';
        Ok(&chunk[end + 1..])
    }

    fn extend_line(&mut self, bytes: &[u8], parser: &Parser) -> Parsed {
        self.line.extend_from_slice(bytes);
        if self.line.len() > MAX_LINE_MEBIBYTES << 20 {
            return Err(StreamFault::LongLine(MAX_LINE_MEBIBYTES).at(parser.next_line()));
        }
        Ok(())
    }

    fn end_line(&mut self, parser: &mut Parser) -> Parsed {
        let decoded = String::from_utf8_lossy(&self.line);
        let mut text = &*decoded;
        let mut place = parser.next_line();
        if place.line == 1 {
            text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        }
        // The grids before a bad byte are still read.
        let parsed = parser.line(text);
        // A NUL is valid UTF-8, but shows UTF-16.
        if self.line.contains(&0) || matches!(decoded, Cow::Owned(_)) {
            let is_text = |&symbol: &char| !matches!(symbol, '\0' | char::REPLACEMENT_CHARACTER);
            place.offset = text.chars().take_while(is_text).count();
            return Err(StreamFault::NotUtf8.at(place));
        }
        self.line.clear();
        parsed
    }
}
