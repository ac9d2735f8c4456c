//! Pulls chunks from a reader, cuts them into lines, and hands on their boards in batches.

use core::mem;
use std::{borrow::Cow, io, string::String, vec, vec::Vec};

use super::{ReadError, parser::Parser, plain};
use crate::{
    Board,
    parse_error::{ParseError, StreamFault},
    text::BYTE_ORDER_MARK,
};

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
        let mut boards = Vec::new();
        while boards.is_empty() && !self.has_ended {
            self.error = self.read_chunk(&mut boards).err();
            self.has_ended |= self.error.is_some();
        }
        boards
    }

    fn read_chunk(&mut self, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        let (line, parser) = (&mut self.line, &mut self.parser);
        let mut rest = match self.reader.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            len => &self.chunk[..len?],
        };
        if rest.is_empty() {
            self.has_ended = true;
            if !line.is_empty() {
                end_line(line, parser, boards)?;
            }
            parser.finish()?;
        }
        while !rest.is_empty() {
            if mem::take(&mut self.after_cr) {
                rest = rest.strip_prefix(b"\n").unwrap_or(rest);
            }
            if line.is_empty() {
                while let Some(stretch) = plain::read(rest, parser.room_for_plain_grids(), boards) {
                    parser.add_stretch(&stretch);
                    rest = &rest[stretch.bytes..];
                }
            }
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            if line.len() > MAX_LINE_MEBIBYTES << 20 {
                let mebibytes = MAX_LINE_MEBIBYTES;
                return Err(StreamFault::LongLine { mebibytes }
                    .at(parser.place(0))
                    .into());
            }
            let Some(end) = end else { break };
            end_line(line, parser, boards)?;
            self.after_cr = rest[end] == b'\r';
            rest = &rest[end + 1..];
        }
        Ok(())
    }
}

fn end_line(
    line: &mut Vec<u8>,
    parser: &mut Parser,
    boards: &mut Vec<Board>,
) -> Result<(), ParseError> {
    let decoded = String::from_utf8_lossy(line);
    let mut text = &*decoded;
    let mut place = parser.place(0);
    if place.line == 1 {
        text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    }
    // The grids before a bad byte are still read.
    let parsed = parser.line(text, boards);
    if line.contains(&0) || matches!(decoded, Cow::Owned(_)) {
        let is_text = |&symbol: &char| !matches!(symbol, '\0' | char::REPLACEMENT_CHARACTER);
        place.offset = text.chars().take_while(is_text).count();
        return Err(StreamFault::NotUtf8.at(place));
    }
    line.clear();
    parsed
}
