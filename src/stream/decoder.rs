//! Turns chunks of bytes, split anywhere, into lines for the parser.

use core::mem;
use std::vec::Vec;

use super::{count, plain};
use crate::{
    Board,
    text::{BYTE_ORDER_MARK, Fault, ParseError, parser::Parser},
};

/// Bounds the memory that a line can take. Some 350,000 grids fit on one.
const MAX_LINE_MEBIBYTES: usize = 4;
const MAX_LINE_LEN: usize = MAX_LINE_MEBIBYTES << 20;

#[derive(Default)]
pub(super) struct Decoder {
    parser: Parser,
    /// The line so far.
    line: Vec<u8>,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
}

impl Decoder {
    pub fn feed(&mut self, mut chunk: &[u8], boards: &mut Vec<Board>) -> Result<(), ParseError> {
        while !chunk.is_empty() {
            if mem::take(&mut self.after_cr) {
                chunk = chunk.strip_prefix(b"\n").unwrap_or(chunk);
            }
            if self.line.is_empty() {
                chunk = plain::read(chunk, &mut self.parser, boards);
            }
            let Some(end) = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r')) else {
                return self.extend_line(chunk);
            };
            self.extend_line(&chunk[..end])?;
            self.end_line(boards)?;
            self.after_cr = chunk[end] == b'\r';
            chunk = &chunk[end + 1..];
        }
        Ok(())
    }

    pub fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), ParseError> {
        if !self.line.is_empty() {
            self.end_line(boards)?;
        }
        self.parser.finish()
    }

    fn extend_line(&mut self, bytes: &[u8]) -> Result<(), ParseError> {
        if self.line.len() + bytes.len() > MAX_LINE_LEN {
            let fault = Fault::LongLine {
                mebibytes: MAX_LINE_MEBIBYTES,
            };
            return Err(fault.at(self.parser.place(0)));
        }
        self.line.extend_from_slice(bytes);
        Ok(())
    }

    fn end_line(&mut self, boards: &mut Vec<Board>) -> Result<(), ParseError> {
        let place = self.parser.place(0);
        if is_utf16(&self.line) {
            return Err(Fault::Utf16.at(place));
        }
        if place.line == 1 && self.line.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            self.line.drain(..BYTE_ORDER_MARK.len());
        }
        if self.parser.may_read_count() {
            count::take(&mut self.line, &mut self.parser)?;
        }
        self.parser.line(&self.line, |board| boards.push(board))?;
        self.line.clear();
        Ok(())
    }
}

/// Whether the line starts with a UTF-16 byte order mark, or every other byte of it is zero.
fn is_utf16(line: &[u8]) -> bool {
    let zeros_from = |start: usize| line[start..].iter().step_by(2).all(|&byte| byte == 0);
    match line {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => true,
        [0, 1..=0x7F, ..] => zeros_from(0),
        [1..=0x7F, 0, ..] => zeros_from(1),
        _ => false,
    }
}
