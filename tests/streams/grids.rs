//! Grids, their count, and faults in either.

use tictactoe_lookup::Board;

use crate::{
    forms, oracle,
    reading::{FIRST, SECOND, fails, read, reads},
    support::board_of,
};

#[test]
fn every_board_reads_back_from_one_stream() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for (template, empty) in [
        ("???\n???\n???\n\n", "."),
        ("???\r\n???\r\n???\r\n\r\n", "_"),
        ("???\n???\n???\n", "-"),
        ("?????????\n", "-"),
        ("?????????\r\n", "."),
        ("???/???/???\n", "."),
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
        // With no count, a line of nine blank fields could be a gap.
        let needs_count = empty.is_empty() && template.lines().count() == 1;
        let (found, error) = read(&text);
        assert_eq!(error.is_some(), needs_count, "{template:?}");
        let is_right = found == boards || (needs_count && boards.starts_with(&found));
        assert!(is_right, "{template:?}");
        assert!(
            read(format!("19683\n{}", text.to_lowercase())) == (boards.clone(), None),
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
        "2\t\t\nX\t.\tO\nO\tO\t.\nX\tX\tX\nO\t.\tX\nX\tX\t.\nO\tO\tO\n",
        "X.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n",
        "\t\t\n\t\t\n2\n\t\t\nX.O\nOO.\nXXX\n\t\t\nO.X\nXX.\nOOO\n\t\t",
        "X.OOO.XXX\nO.X/XX./OOO\n",
        "X,.,O\nO,O,.,\nX,X,X\nO.X/XX./OOO\n",
        "\"X|.|O\"\n\"O|O|.\"\n\"X|X|X\"\nO.X/XX./OOO\n",
        "x,b,o,o,o,b,x,x,x\no,b,x,x,x,b,o,o,o\n",
        "2 X.O OO. XXX O.X XX. OOO\n",
        "2\tX\t\tO\nO\tO\t\nX\tX\tX\nO.X/XX./OOO",
        "X . O O O . X X X O . X X X . O O O",
        "X|.|O\nO|O|.\nX|X|X\n-----\nO|.|X\nX|X|.\nO|O|O\n",
    ] {
        reads(input, &[FIRST, SECOND]);
    }
    reads("0\n", &[]);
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
    reads(&with("-----\n2"), &[FIRST, SECOND]);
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
        "line 2, column 2: this is not UTF-8 text",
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
    fails(
        "X.O OO. XXX O.X X X. OOO",
        1,
        "line 1, column 19: the cells are not split",
    );
    fails("X.OOO.XXXO", 0, "line 1, column 10: found 10 cells");
    fails(
        "x b o o o b x x x true",
        0,
        "line 1, column 19: 't' (U+0074)",
    );
}

#[test]
fn a_digit_in_a_drawing_is_named() {
    for (input, place) in [
        (
            "-------------\n| X | O | 3 |\n-------------\n",
            "line 2, column 11: '3'",
        ),
        (
            " 0 | O | X \n---+---+---\n 3 | X | 5 \n",
            "line 1, column 2: '0'",
        ),
        ("1 X O\n4 X 6\n", "line 1, column 1: '1'"),
        ("1\tX\tO\n", "line 1, column 1: '1'"),
        ("10 X O\n", "line 1, column 1: '1'"),
    ] {
        fails(
            input,
            0,
            &format!("{place} is not a cell, because programs disagree on what digits"),
        );
    }
    reads("1\tX\tO\t\n\t\t\n\t\t", &["XO./.../..."]);
}

#[test]
fn nine_tabs_before_a_row_are_indentation_and_not_an_empty_board() {
    let indent = "\t".repeat(9);
    reads(
        &format!("{indent}X.O\n{indent}OO.\n{indent}XXX\n"),
        &[FIRST],
    );
}

#[test]
fn ten_tabs_on_top_are_a_blank_line() {
    reads(&format!("{}\n{FIRST}\n", "\t".repeat(10)), &[FIRST]);
}

#[test]
fn rows_between_commas_are_not_blamed_as_labels() {
    let line = "X.O,OO.,XXX,".repeat(3) + "X.O,OO.,XX";
    fails(line, 3, "line 1, column 37: found 35 cells");
}

#[test]
fn nine_characters_with_spaces_for_empty_are_told_to_write_dots() {
    for grid in oracle::grids() {
        // Three marks may pass for a row, and nine need no spaces.
        let marks = grid.iter().filter(|&&cell| cell != '.').count();
        if ![0, 3, 9].contains(&marks) {
            let error = read(forms::fill("?????????\n", grid, " ")).1.unwrap();
            let lead_in = if marks == 1 {
                "only if it is a cell,"
            } else {
                ";"
            };
            let advice = format!("{lead_in} write . for an empty one");
            assert!(error.contains(&advice), "{error}");
        }
    }
    let uneven = "line 1, column 4: the cells are not split evenly into rows of 3";
    fails(
        "x ox     ",
        0,
        &format!("{uneven}; write . for an empty one"),
    );
    assert_eq!(read("x ox xooxxo").1.unwrap(), uneven);
    assert_eq!(read("x,ox").1.unwrap(), uneven);
}

#[test]
fn whose_turn_it_is_must_go_from_above_a_grid() {
    const LONE_MARK: &str =
        "found 1 cell, but a row has 3 and a grid has 9; if this says whose turn it is, remove it";
    for turn in ["O", "x", "O  ", "\"X\""] {
        let column = turn.find(char::is_alphabetic).unwrap() + 1;
        let grid = "X..\n...\n...\n";
        fails(
            format!("{turn}\n{grid}"),
            0,
            &format!("line 1, column {column}: {LONE_MARK}"),
        );
        fails(
            format!("{grid}{turn}\n{grid}"),
            1,
            &format!("line 4, column {column}: {LONE_MARK}"),
        );
    }
    for no_turn in [".\nX..\n...\n", "X..\nO\n...\n"] {
        let error = read(no_turn).1.unwrap();
        assert!(
            error.ends_with("has 9; write . for an empty one"),
            "{error}"
        );
    }
}
