//! The bytes under the lines: encodings, lengths and failed reads.

use std::{
    error::Error,
    fmt,
    io::{self, ErrorKind, Read},
};

use tictactoe_lookup::{Board, ReadError, read_boards};

use crate::{
    reading::{FIRST, fails, read},
    support::board,
};

struct Failing(ErrorKind);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.into())
    }
}

#[test]
fn other_encodings_get_one_message() {
    const CURE: &str = "this is not UTF-8 text; save the file as UTF-8";
    for start in ["", "\u{feff}"] {
        for text in ["1\r\nX.O\r\nOO.\r\nXXX\r\n", "X.OOO.XXX"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let units = start.encode_utf16().chain(text.encode_utf16());
                let (boards, error) = read(units.flat_map(to_bytes).collect::<Vec<_>>());
                assert!(boards.is_empty() && error.unwrap().ends_with(CURE));
            }
        }
    }
    fails("X\0OOO", 0, &format!("line 1, column 2: {CURE}"));
    fails(
        b"\xEF\xBB\xBF\xC3\xA9\xE9",
        0,
        &format!("line 1, column 2: {CURE}"),
    );
    fails(b"X.OOO.XXX \xFF", 1, &format!("line 1, column 11: {CURE}"));
    fails("X\u{fffd}O", 0, "line 1, column 2: '\u{fffd}' (U+FFFD)");
}

#[test]
fn a_line_may_hold_four_mebibytes_and_no_more() {
    let spaces = |len| io::repeat(b' ').take(len);
    let longest = spaces((4 << 20) - 11).chain(FIRST.as_bytes());
    assert!(read_boards(longest).eq([Ok(board(FIRST))]));

    for len in [(4 << 20) + 1, u64::MAX] {
        let error = read_boards(b"\n".chain(spaces(len)))
            .next()
            .unwrap()
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2, column 1: the line is longer than 4 MiB"
        );
    }
}

#[test]
fn a_failed_read_comes_after_the_boards_before_it_and_ends_the_stream() {
    let input = b"X.OOO.XXX\rX.OOO.XXX\r".chain(Failing(ErrorKind::TimedOut));
    let mut boards = read_boards(input);
    assert_eq!(format!("{boards:?}"), "Boards { .. }");
    assert_eq!(boards.next(), Some(Ok(board(FIRST))));
    assert_eq!(boards.size_hint(), (1, None));
    assert_eq!(boards.next(), Some(Ok(board(FIRST))));
    assert_eq!(boards.size_hint(), (0, None));
    assert_eq!(
        boards.next(),
        Some(Err(ReadError::Io(ErrorKind::TimedOut.into())))
    );
    assert_eq!(boards.next(), None);
}

#[test]
fn a_board_comes_before_any_more_is_read() {
    let mut later = &b"O.XXX.OOO\n"[..];
    let first = read_boards(b"X.OOO.XXX\n".chain(&mut later)).next();
    assert_eq!(first, Some(Ok(board(FIRST))));
    assert_eq!(later, b"O.XXX.OOO\n");
}

#[test]
fn errors_with_different_causes_differ() {
    let io = |kind: ErrorKind| ReadError::Io(kind.into());
    let parse = |text: &str| ReadError::Parse(text.parse::<Board>().unwrap_err());
    assert_ne!(io(ErrorKind::TimedOut), io(ErrorKind::NotFound));
    assert_ne!(parse("X"), parse("XX"));
    assert_ne!(parse("X"), io(ErrorKind::NotFound));
}

#[test]
fn a_read_error_has_the_source_of_the_error_that_it_shows() {
    #[derive(Debug)]
    struct Outer(fmt::Error);

    impl fmt::Display for Outer {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("outer")
        }
    }

    impl Error for Outer {
        fn source(&self) -> Option<&(dyn Error + 'static)> {
            Some(&self.0)
        }
    }

    let error = ReadError::Io(io::Error::other(Outer(fmt::Error)));
    assert_eq!(error.to_string(), "outer");
    assert!(error.source().unwrap().is::<fmt::Error>());
    let error = ReadError::from("X".parse::<Board>().unwrap_err());
    assert!(error.source().is_none());
}
