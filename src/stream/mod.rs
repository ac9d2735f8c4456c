//! Reads many boards from a stream, in constant memory.
//!
//! ```text
//! source -> cutter -> parser -> top --- the first cells choose a form ---> list
//! chunks    lines               titles, count, header                 `--> table
//! ```
//!
//! The [`top`], a [`list`] and a [`table`] each say what kind of line they have, and then act on
//! the kind. Their boards go to the [`tally`], where the [`parser`] holds them back while the
//! [`form`] has a doubt.
//!
//! Here, in [`text`](crate::text) and in the manual, each of these words has one meaning:
//!
//! | word | is |
//! |---|---|
//! | cell, row, grid | one square as it is written, three of them, and nine |
//! | sign | a way to write a cell: a mark, `.`, `_`, `-`, `b` or a blank field |
//! | separator | what stands between two cells: `,` `;` `\|` `/`, a tab or spaces |
//! | drawing, rule | a grid with bars in its rows, and a line such as `---+---+---` |
//! | border | a rule above or below a drawing |
//! | gap | a blank line, or one such as `,,` that a spreadsheet saves for it |
//! | block | the lines of a list between two gaps |
//! | divider | a line that is meant to set grids apart but could be empty cells, such as `---` |
//! | record | a line of a table, which a delimiter (`,` `;` `\|` or a tab) splits into fields |
//! | wide | split into nine or more fields |
//! | label | a field that is neither a cell nor blank |
//! | run | nine columns side by side, which may be the grid |
//! | follower | one of the names that follow a scheme, such as `c0` to `c8`, in a run or a title |
//! | stray | a character that has no place in any form of a board, or the `+` of a number |
//! | title, header | a line of words above the first cells, and one that names nine or more columns |
//! | comment | a title that starts with `#` and a space, and so may hold marks and figures |
//! | plain title | one that its words make a title, with or without a `#` |
//! | legend | titles that name the squares over several lines, or in a way that no split shows |
//! | doubt | an error that later lines may confirm or lift. Boards are held back meanwhile. |

mod comment;
mod cutter;
mod error;
mod form;
mod grid_field;
mod list;
mod order;
mod parser;
mod record;
mod row_label;
mod saved_line;
mod source;
mod table;
mod tally;
mod title;
mod top;

use core::{fmt, iter::FusedIterator};
use std::{boxed::Box, io, vec, vec::Vec};

use crate::Board;
pub use error::ReadError;
use source::Source;

/// What is left of nine names or cells after a slip or two.
const MOST_OF_NINE: usize = 7;

/// Reads boards from a judge file, or from any [stream of boards](crate::manual::formats).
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
        ready: Vec::new().into_iter(),
        source: Box::new(Source::new(reader)),
    }
}

/// The iterator that [`read_boards`] returns.
///
/// It yields boards up to the first error, then that error, and then ends. A board that later lines
/// may put in doubt is held back. But under a count, a divider is read as cells until the count
/// proves wrong, and a record that starts with `#` is read until another does not. So trust the
/// boards only once the stream has ended with no error.
///
/// The lower bound of [`size_hint`](Iterator::size_hint) is the number of boards that it can yield
/// without reading, so an interactive program should flush its output when that is 0.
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
    ready: vec::IntoIter<Board>,
    /// Boxed so that reading does not borrow `ready`, which can then stay in registers.
    source: Box<Source<R>>,
}

impl<R: io::Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            self.ready = self.source.next_batch().into_iter();
        }
        match self.ready.next() {
            Some(board) => Some(Ok(board)),
            None => self.source.error.take().map(Err),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), None)
    }
}

impl<R: io::Read> FusedIterator for Boards<R> {}

impl<R> fmt::Debug for Boards<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").finish_non_exhaustive()
    }
}
