//! Pulls chunks from a reader and hands on their boards in batches.

use std::{io, vec, vec::Vec};

use super::{ReadError, decoder::Decoder};
use crate::Board;

const CHUNK_LEN: usize = 64 << 10;

pub(super) struct Source<R> {
    reader: R,
    chunk: Vec<u8>,
    /// `None` after the end of the input or a fault.
    decoder: Option<Decoder>,
    error: Option<ReadError>,
}

impl<R: io::Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            chunk: vec![0; CHUNK_LEN],
            decoder: Some(Decoder::default()),
            error: None,
        }
    }

    /// Reads until it has a board. An empty batch means that there will be no more.
    #[cold]
    pub fn next_batch(&mut self) -> Vec<Board> {
        let mut boards = Vec::new();
        while boards.is_empty() {
            let Some(decoder) = self.decoder.take() else {
                break;
            };
            self.error = self.read_chunk(decoder, &mut boards).err();
        }
        boards
    }

    /// Puts the decoder back only if more can be read.
    fn read_chunk(
        &mut self,
        mut decoder: Decoder,
        boards: &mut Vec<Board>,
    ) -> Result<(), ReadError> {
        match self.reader.read(&mut self.chunk) {
            Ok(0) => return Ok(decoder.finish(boards)?),
            Ok(len) => decoder.feed(&self.chunk[..len], boards)?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        self.decoder = Some(decoder);
        Ok(())
    }

    /// The error that came after the last batch, if any.
    pub fn take_error(&mut self) -> Option<ReadError> {
        self.error.take()
    }
}
