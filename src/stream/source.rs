//! Pulls chunks from a reader, and hands on their boards in batches.

use std::{io, vec, vec::Vec};

use super::{ReadError, cutter::Cutter, parser::Parser};
use crate::Board;

const CHUNK_LEN: usize = 64 << 10;

pub(super) struct Source<R> {
    reader: R,
    chunk: Vec<u8>,
    cutter: Cutter,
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
            cutter: Cutter::default(),
            parser: Parser::default(),
            has_ended: false,
            error: None,
        }
    }

    /// Reads until it has a board. An empty batch means that there will be no more.
    #[cold]
    pub fn next_batch(&mut self) -> Vec<Board> {
        while !self.parser.tally.has_released() && !self.has_ended {
            if let Err(error) = self.read_chunk() {
                self.error = Some(error);
                self.has_ended = true;
            }
        }
        self.parser.tally.take_released()
    }

    fn read_chunk(&mut self) -> Result<(), ReadError> {
        match self.reader.read(&mut self.chunk) {
            Ok(0) => {
                self.has_ended = true;
                self.cutter.finish(&mut self.parser)?;
                self.parser.finish()?;
            }
            Ok(len) => self.cutter.cut(&self.chunk[..len], &mut self.parser)?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}
