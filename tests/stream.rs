//! `read_boards`.

mod forms;
mod oracle;
mod support;

use std::{
    error::Error,
    fmt,
    io::{self, ErrorKind, Read},
};

use oracle::Grid;
use proptest::prelude::*;
use support::{board, board_of};
use tictactoe_lookup::{Board, ReadError, read_boards};

const FIRST: &str = "X.O/OO./XXX";
const SECOND: &str = "O.X/XX./OOO";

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

struct Failing(ErrorKind);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.into())
    }
}

/// The boards and the error, which must not depend on how the reads are split.
#[track_caller]
fn read(input: impl AsRef<[u8]>) -> (Vec<Board>, Option<String>) {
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
fn reads(input: &str, rows: &[&str]) {
    let boards = rows.iter().map(|rows| board(rows)).collect();
    assert_eq!(read(input), (boards, None), "{input:?}");
}

#[track_caller]
fn fails(input: impl AsRef<[u8]>, boards_before: usize, start: &str) {
    let (boards, error) = read(input);
    let error = error.expect("the input has a fault");
    assert!(error.starts_with(start), "{error}");
    assert_eq!(boards.len(), boards_before);
}

#[test]
fn every_board_reads_back_from_one_stream() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for (template, empty) in [
        ("???\n???\n???\n\n", "."),
        ("???\r\n???\r\n???\r\n\r\n", "_"),
        ("???\n???\n???\n", "-"),
        ("?????????\n", "-"),
        ("??? ??? ??? ", "."),
        ("?\t?\t?\n?\t?\t?\n?\t?\t?\n\n", ""),
        ("?\t?\t?\t?\t?\t?\t?\t?\t?\n", ""),
        ("?,?,?,?,?,?,?,?,?\n", ""),
        ("?|?|?\n-+-+-\n?|?|?\n-+-+-\n?|?|?\n", " "),
    ] {
        let text: String = grids
            .iter()
            .map(|&grid| forms::fill(template, grid, empty))
            .collect();
        assert!(read(&text) == (boards.clone(), None), "{template:?}");
        assert!(
            read(format!("19683\n{text}")) == (boards.clone(), None),
            "{template:?}"
        );
    }
}

#[test]
fn two_grids_as_people_write_them() {
    for input in [
        "2\nX.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n",
        "\u{feff}2\r\nX.O\r\nOO.\r\nXXX\r\n\r\nO.X\r\nXX.\r\nOOO\r\n",
        "2\rX.O\rOO.\rXXX\r\rO.X\rXX.\rOOO\r",
        "2\nX.O\nOO.\nXXX\nO.X\nXX.\nOOO",
        "\n2\n\nX.O\nOO.\nXXX\n\n \nO.X\nXX.\nOOO\n\n\n",
        " 2 \nX.O \nOO. \nXXX \n \nO.X \nXX. \nOOO \n",
        "2\t\t\t\nx.o\noo.\nxxx\n\t\t\no.x\nxx.\nooo\n",
        "X.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n",
        "\t\t\n\t\t\n2\n\t\t\nX.O\nOO.\nXXX\n\t\t\nO.X\nXX.\nOOO\n\t\t",
        "X.OOO.XXX\nO.X/XX./OOO\n",
        "x,b,o,o,o,b,x,x,x\no,b,x,x,x,b,o,o,o\n",
        "2 X.O OO. XXX O.X XX. OOO\n",
        "2\tX\t\tO\nO\tO\t\nX\tX\tX\nO.X/XX./OOO",
        "X . O O O . X X X O . X X X . O O O",
        "X|.|O\nO|O|.\nX|X|X\n-----\nO|.|X\nX|X|.\nO|O|O\n",
    ] {
        reads(input, &[FIRST, SECOND]);
    }
    reads("0\n", &[]);
    reads("X|.|O\nO|O|.\nX|X|X\n\n---------", &[FIRST, ".../.../..."]);
    reads(
        "XXX\nXXX\n---\nX|.|O\nO|O|.\nX|X|X",
        &["XXX/XXX/...", FIRST],
    );
}

#[test]
fn the_count_must_agree_with_the_grids() {
    let grids = "X.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n";
    let with = |count: &str| format!("{count}\n{grids}");
    fails(
        with("\n 3"),
        2,
        "line 2, column 2: the count is 3, but the input ends after 2 grids",
    );
    fails(
        with("1"),
        1,
        "line 6, column 1: the count is 1, but another grid starts here",
    );
    fails(
        with("0"),
        0,
        "line 2, column 1: the count is 0, but another",
    );
    fails(
        with("18446744073709551615"),
        2,
        "line 1, column 1: the count is 18446744073709551615,",
    );
    fails(
        with("18446744073709551616"),
        0,
        "line 1, column 1: the count is above",
    );
    fails(
        with("99999999999999999999999"),
        0,
        "line 1, column 1: the count is above",
    );
    fails(with("2\n2"), 0, "line 2, column 1: '2' is not a cell");
    fails(with("-----\n2"), 0, "line 1, column 1: found 5 cells");
    fails(
        with("Sample Input\n2"),
        0,
        "line 1, column 1: 'S' (U+0053) is not a cell",
    );
    fails(
        "2 X.OOO.XXX",
        1,
        "line 1, column 1: the count is 2, but the input ends after 1 grid",
    );
    fails(
        "1 X.OOO.XXX X.OOO.XXX",
        1,
        "line 1, column 13: the count is 1, but another",
    );
    fails(
        "X.OOO.XXX\n\n1\nX.OOO.XXX",
        1,
        "line 3, column 1: '1' is not a cell",
    );
    fails("000000000\n", 0, "line 1, column 1: '0' is not a cell");
    fails("0XX\n", 0, "line 1, column 1: '0' is not a cell");
}

#[test]
fn the_boards_before_a_fault_come_first() {
    let after = |rest: &str| format!("2\nX.O\nOO.\nXXX\n\n{rest}");
    fails("", 0, "line 1, column 1: the input has no cells");
    fails(
        after("O.X\nXX\nOOO\n"),
        1,
        "line 7, column 1: found 2 cells",
    );
    fails(
        after("O.X\nXX.\n0OO\n"),
        1,
        "line 8, column 1: '0' is not a cell",
    );
    fails(
        after("O.X\n"),
        1,
        "line 6, column 1: the grid that starts here has 1 row",
    );
    fails(
        after("O.X"),
        1,
        "line 6, column 1: the grid that starts here has 1 row",
    );
    fails(
        after("O.X\nX.OOO.XXX\n"),
        1,
        "line 6, column 1: the grid that starts here has 1 row",
    );
    fails(
        after("O X\nXX \nOOO\n"),
        1,
        "line 6, column 1: found 2 cells",
    );
    fails(after("-----"), 1, "line 6, column 1: found 5 cells");
    fails(
        after("\u{feff}O.X"),
        1,
        r"line 6, column 1: '\u{feff}' (U+FEFF)",
    );
    fails(
        "X.O\nOO.\n\nO.X\nXX.\nOOO\n\nX.O\n",
        0,
        "line 3, column 1: a blank line cuts short the grid that starts on line 1",
    );
    fails(
        b"X.OOO.XXX\nX\xE9O",
        1,
        "line 2, column 2: byte 0xE9 is not UTF-8",
    );
}

#[test]
fn a_faulty_line_yields_only_the_grids_that_are_set_apart_from_the_fault() {
    fails(
        "X.O OO. XXX O.X XX.",
        1,
        "line 1, column 13: found 15 cells",
    );
    fails(
        "X.O OO. XXX 0.X XX. OOO",
        1,
        "line 1, column 13: '0' is not a cell",
    );
    fails("X.OOO.XXXO", 0, "line 1, column 10: found 10 cells");
    fails(
        "x,b,o,o,o,b,x,x,x,true",
        0,
        "line 1, column 19: 't' (U+0074)",
    );
}

#[test]
fn a_line_that_could_be_cells_or_decoration_is_refused() {
    const GAP: &str = "this line could be a gap between grids or empty cells";
    const BORDER: &str = "this line could be a border or empty cells";
    let wide_sheet = "x,b,o,o,o,b,x,x,x\nx,o,x,x,o,o,o,x,x\n,,,,,,,,\n";
    fails(wide_sheet, 2, &format!("line 3, column 1: {GAP}"));
    reads(
        &wide_sheet.replace('b', ""),
        &[FIRST, "XOX/XOO/OXX", ".../.../..."],
    );
    let sheet = "X,,O\nO,O,\nX,X,X\n,,\nO,,X\nX,X,\nO,O,O\n";
    fails(sheet, 1, &format!("line 4, column 1: {GAP}"));
    fails(
        sheet.replace(',', "\t"),
        1,
        &format!("line 4, column 1: {GAP}"),
    );
    fails(
        " | | \nX|O|X\n | | \n-----\n | | \n",
        1,
        &format!("line 5, column 2: {GAP}"),
    );
    fails(
        "---------\n| X . O |\n",
        1,
        &format!("line 1, column 1: {BORDER}"),
    );
    fails(
        "X|.|O\nO|O|.\nX|X|X\n---------\n",
        1,
        &format!("line 4, column 1: {BORDER}"),
    );
    fails(
        "X|.|O\n-+-+-\nO|O|.\nX|X|X\n---\n",
        1,
        &format!("line 5, column 1: {BORDER}"),
    );
}

#[test]
fn an_underlined_row_does_not_pass_for_a_grid() {
    const ROW: &str = "line 2, column 1: this line could be an underlined row or a whole grid";
    for grid in oracle::grids() {
        for template in ["_?_|_?_|_?_ \n", "____?____|____?____|____?____\n"] {
            let drawing = forms::fill(&template.repeat(3), grid, "_");
            fails(format!("{FIRST}\n{drawing}"), 1, ROW);
        }
    }
    fails(
        " |_X_|_O_|___|",
        0,
        "line 1, column 3: this line could be an underlined row",
    );
    reads(
        "X__|_O_|___\n_X_|_O_|__X\n_X_/_O_/___\n_X_ | _O_ | ___",
        &["X../.O./...", ".X./.O./..X", ".X./.O./...", ".X./.O./..."],
    );
}

#[test]
fn utf16_is_named() {
    for start in ["", "\u{feff}"] {
        for text in ["1\r\nX.O\r\nOO.\r\nXXX\r\n", "X.OOO.XXX"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let units = start.encode_utf16().chain(text.encode_utf16());
                let bytes: Vec<u8> = units.flat_map(to_bytes).collect();
                fails(
                    bytes,
                    0,
                    "line 1, column 1: the text is UTF-16; save it as UTF-8",
                );
            }
        }
    }
    fails("X\0OOO", 0, r"line 1, column 2: '\0' (U+0000)");
    fails("\0XOOO", 0, r"line 1, column 1: '\0' (U+0000)");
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

fn marks_of(boards: &[Board]) -> String {
    forms::marks(&boards.iter().map(Board::to_string).collect::<String>())
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn every_form_reads_back(
        (grids, text) in prop::collection::vec(forms::any_grid(), 1..5)
            .prop_flat_map(|grids| (Just(grids.clone()), forms::any_writing(grids)))
    ) {
        let unmarked = text.replace(['X', 'x', 'O', 'o'], "_");
        let has_empty_sides = |grid: &Grid| [0, 2, 3, 5, 6, 8].iter().all(|&i| grid[i] == '.');
        let is_underlined = unmarked.contains("___|___") && grids.iter().any(has_empty_sides);
        prop_assume!(!is_underlined);
        prop_assert_eq!(read(text), (grids.into_iter().map(board_of).collect(), None));
    }

    /// `read` compares whole reads with one byte at a time, where the fast path never has a grid.
    #[test]
    fn the_fast_path_changes_no_board_error_or_line_number(text in forms::nearly_plain_stream()) {
        let (boards, _) = read(&text);
        prop_assert!(forms::marks(&text).starts_with(&marks_of(&boards)));
    }

    #[test]
    fn any_input_keeps_its_marks_up_to_the_first_fault(
        bytes in prop_oneof![forms::near_miss().prop_map(String::into_bytes), any::<Vec<u8>>()]
    ) {
        let (boards, error) = read(&bytes);
        let kept = marks_of(&boards);
        let written = forms::marks(&String::from_utf8_lossy(&bytes));
        prop_assert!(written.starts_with(&kept));
        prop_assert!(error.is_some() || kept == written);
    }
}
