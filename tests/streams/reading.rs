//! Reads a stream in chunks of several sizes, and checks what comes of it.

use std::io::{self, ErrorKind, Read};

use tictactoe_lookup::{Board, read_boards};

use crate::support::board;

pub const FIRST: &str = "X.O/OO./XXX";
pub const SECOND: &str = "O.X/XX./OOO";
pub const EMPTY: &str = ".../.../...";
pub const CORNER: &str = "X../.../...";
pub const DRAWN: &str = "XOX/XOO/OXX";

/// Hands over at most `step` bytes a read, and is interrupted before each.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
    interrupted: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        let len = self.step.min(buffer.len());
        self.bytes.read(&mut buffer[..len])
    }
}

/// The boards and the error, which must not depend on how the reads are split.
#[track_caller]
pub fn read(input: impl AsRef<[u8]>) -> (Vec<Board>, Option<String>) {
    let bytes = input.as_ref();
    let items: Vec<_> = read_boards(bytes).collect();
    for step in [1, 2, 47] {
        let trickle = Trickle {
            bytes,
            step,
            interrupted: false,
        };
        assert_eq!(
            read_boards(trickle).collect::<Vec<_>>(),
            items,
            "{step} bytes a read"
        );
    }
    let boards: Vec<Board> = items.iter().flatten().copied().collect();
    match &items[boards.len()..] {
        [] => (boards, None),
        [Err(error)] => (boards, Some(error.to_string())),
        _ => panic!("the stream went on after an error: {items:?}"),
    }
}

#[track_caller]
pub fn reads(input: &str, rows: &[&str]) {
    let boards = rows.iter().map(|rows| board(rows)).collect();
    assert_eq!(read(input), (boards, None), "{input:?}");
}

#[track_caller]
pub fn fails(input: impl AsRef<[u8]>, boards_before: usize, start: &str) {
    let ((boards, error), text) = (read(&input), String::from_utf8_lossy(input.as_ref()));
    let is_right = error.as_ref().is_some_and(|error| error.starts_with(start));
    assert!(is_right, "{text:?} gave {error:?}");
    assert_eq!(boards.len(), boards_before, "{text:?}");
}
