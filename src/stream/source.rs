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
        while let (Some(decoder), true) = (&mut self.decoder, boards.is_empty()) {
            let ending = match self.reader.read(&mut self.chunk) {
                Ok(0) => decoder.finish(&mut boards).map_err(ReadError::Parse),
                Ok(len) => match decoder.feed(&self.chunk[..len], &mut boards) {
                    Ok(()) => continue,
                    Err(error) => Err(ReadError::Parse(error)),
                },
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => Err(ReadError::Io(error)),
            };
            self.error = ending.err();
            self.decoder = None;
        }
        boards
    }

    /// The error that came after the last batch, if any.
    pub fn take_error(&mut self) -> Option<ReadError> {
        self.error.take()
    }
}
