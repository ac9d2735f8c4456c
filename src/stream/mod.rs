//! Reads many boards from a stream, in constant memory.

mod count;
mod decoder;
mod error;

use core::{fmt, iter::FusedIterator};
use std::{boxed::Box, io, vec, vec::Vec};

use crate::Board;
use decoder::Decoder;
pub use error::ReadError;

const CHUNK_LEN: usize = 64 * 1024;

/// Reads boards from a judge file, or from any text that `docs/formats.md` describes.
///
/// The reader needs no buffering of its own, and `&mut reader` works too.
///
/// ```
/// use tictactoe_lookup::read_boards;
///
/// let input = "2\nX.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n";
/// let mut answers = Vec::new();
/// for board in read_boards(input.as_bytes()) {
///     answers.push(board?.validate().is_ok());
/// }
/// assert_eq!(answers, [true, false]);
/// # Ok::<(), tictactoe_lookup::ReadError>(())
/// ```
pub fn read_boards<R: io::Read>(reader: R) -> Boards<R> {
    Boards {
        reader,
        chunk: vec![0; CHUNK_LEN].into_boxed_slice(),
        decoder: Some(Decoder::default()),
        ready: Vec::new(),
        taken: 0,
        error: None,
    }
}

/// The iterator that [`read_boards`] returns.
///
/// It yields every board before the first fault, then that one error, and then ends. The lower
/// bound of [`size_hint`](Iterator::size_hint) is the number of boards that it can yield without
/// reading, so an interactive program should flush its output when that is 0.
///
/// ```
/// use tictactoe_lookup::read_boards;
///
/// let mut boards = read_boards("X.O/OO./XXX\nX.O/OO./XX\n".as_bytes());
/// assert!(boards.next().unwrap().is_ok());
/// assert!(boards.next().unwrap().is_err());
/// assert!(boards.next().is_none());
/// ```
#[must_use = "iterators do nothing unless consumed"]
pub struct Boards<R> {
    reader: R,
    chunk: Box<[u8]>,
    /// `None` after the end of the input or a fault.
    decoder: Option<Decoder>,
    ready: Vec<Board>,
    taken: usize,
    error: Option<ReadError>,
}

impl<R: io::Read> Boards<R> {
    /// Reads until a board is ready, or none ever will be.
    #[cold]
    fn refill(&mut self) {
        self.ready.clear();
        self.taken = 0;
        while self.ready.is_empty() {
            let Some(decoder) = &mut self.decoder else {
                return;
            };
            let end = match self.reader.read(&mut self.chunk) {
                Ok(0) => decoder.finish(&mut self.ready).map_err(ReadError::Parse),
                Ok(len) => match decoder.feed(&self.chunk[..len], &mut self.ready) {
                    Ok(()) => continue,
                    Err(error) => Err(ReadError::Parse(error)),
                },
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => Err(ReadError::Io(error)),
            };
            self.error = end.err();
            self.decoder = None;
        }
    }
}

impl<R: io::Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.taken == self.ready.len() {
            self.refill();
        }
        let Some(&board) = self.ready.get(self.taken) else {
            return self.error.take().map(Err);
        };
        self.taken += 1;
        Some(Ok(board))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len() - self.taken, None)
    }
}

impl<R: io::Read> FusedIterator for Boards<R> {}

impl<R> fmt::Debug for Boards<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").finish_non_exhaustive()
    }
}
