//! Pulls chunks from a reader, cuts them into lines, and hands on their boards in batches.

use core::mem;
use std::{borrow::Cow, io, string::String, vec, vec::Vec};

use super::{ReadError, parser::Parser};
use crate::parse_error::{Parsed, StreamFault};
use crate::{Board, text::BYTE_ORDER_MARK};

const CHUNK_LEN: usize = 64 << 10;
/// Bounds the memory that a line can take. Some 350,000 grids fit on one.
const MAX_LINE_MEBIBYTES: usize = 4;

pub(super) struct Source<R> {
    reader: R,
    chunk: Vec<u8>,
    /// The line so far.
    line: Vec<u8>,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
    parser: Parser,
    has_ended: bool,
    /// The error that came after the last batch.
    pub error: Option<ReadError>,
}

impl<R: io::Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            chunk: vec![0; CHUNK_LEN],
            line: Vec::new(),
            after_cr: false,
            parser: Parser::default(),
            has_ended: false,
            error: None,
        }
    }

    /// Reads until it has a board. An empty batch means that there will be no more.
    #[cold]
    pub fn next_batch(&mut self) -> Vec<Board> {
        while self.parser.sure == 0 && !self.has_ended {
            self.error = self.read_chunk().err();
            self.has_ended |= self.error.is_some();
        }
        self.parser.take_boards()
    }

    fn read_chunk(&mut self) -> Result<(), ReadError> {
        let (line, parser) = (&mut self.line, &mut self.parser);
        let mut rest = match self.reader.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            len => &self.chunk[..len?],
        };
        if rest.is_empty() {
            self.has_ended = true;
            if !line.is_empty() {
                end_line(line, parser)?;
            }
            parser.finish()?;
        }
        while !rest.is_empty() {
            if mem::take(&mut self.after_cr) {
                rest = rest.strip_prefix(b"\n").unwrap_or(rest);
            }
            if line.is_empty() {
                rest = parser.plain_grids(rest);
            }
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            if line.len() > MAX_LINE_MEBIBYTES << 20 {
                let fault = StreamFault::LongLine(MAX_LINE_MEBIBYTES);
                return Err(fault.at(parser.next_line()).into());
            }
            let Some(end) = end else { break };
            end_line(line, parser)?;
            self.after_cr = rest[end] == b'\r';
            rest = &rest[end + 1..];
        }
        Ok(())
    }
}

fn end_line(line: &mut Vec<u8>, parser: &mut Parser) -> Parsed {
    let decoded = String::from_utf8_lossy(line);
    let mut text = &*decoded;
    let mut place = parser.next_line();
    if place.line == 1 {
        text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    }
    // The grids before a bad byte are still read.
    let parsed = parser.line(text);
    if line.contains(&0) || matches!(decoded, Cow::Owned(_)) {
        let is_text = |&symbol: &char| !matches!(symbol, '\0' | char::REPLACEMENT_CHARACTER);
        place.offset = text.chars().take_while(is_text).count();
        return Err(StreamFault::NotUtf8.at(place));
    }
    line.clear();
    parsed
}
