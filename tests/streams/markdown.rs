//! A board under the blank header that Markdown needs.

use tictactoe_lookup::Board;

use crate::{
    forms::{self, UNDER_BLANK_HEADER},
    oracle,
    reading::{CORNER, DRAWN, EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, SQUARES},
    support::{board, board_of},
};

const HEADER: &str = "|   |   |   |\n|---|---|---|\n";
const ROWS: &str = "| X |   | O |\n| O | O |   |\n| X | X | X |\n";

#[test]
fn every_board_reads_back() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for (rule, empty) in [
        ("---", " "),
        ("---", "."),
        ("---", "_"),
        ("-", " "),
        (" - ", "."),
    ] {
        let template = UNDER_BLANK_HEADER.replace("---", rule);
        let drawings: Vec<_> = grids
            .iter()
            .map(|&grid| forms::fill(&template, grid, empty))
            .collect();
        assert!(
            read(drawings.join("\n")) == (boards.clone(), None),
            "{empty:?}"
        );
        let parsed = drawings.iter().map(|drawing| drawing.parse());
        assert!(parsed.eq(boards.iter().copied().map(Ok)), "{empty:?}");
    }
}

#[test]
fn the_sign_may_show_late_or_never() {
    let full = "| X | O | X |\n| X | O | O |\n| O | X | X |\n";
    let written = ROWS.replace("   ", " _ ");
    reads(
        &format!("{HEADER}{full}\n{HEADER}{written}"),
        &[DRAWN, FIRST],
    );
    reads(
        &format!("{HEADER}{}", "|   |   |   |\n".repeat(3)),
        &[EMPTY],
    );
}

#[test]
fn a_title_a_count_or_plain_grids_may_stand_around_it() {
    reads(&format!("# Puzzle\n1\n{HEADER}{ROWS}\n\n"), &[FIRST]);
    let plain = "O.X\nXX.\nOOO\n\n".repeat(2);
    reads(
        &format!("{plain}{HEADER}{ROWS}\n{plain}"),
        &[SECOND, SECOND, FIRST, SECOND, SECOND],
    );
    // The fast path must not take these grids past the line that is held.
    fails(format!("9\n{plain}|   |   |   |\n{plain}"), 2, "line 11,");
}

#[test]
fn above_two_rows_the_blank_one_is_the_top_row() {
    let short = format!("{HEADER}| X | X | X |\n| O | O |   |\n");
    let ruled = "| X |   | O |\n|---|---|---|\n| O | O |   |\n| X | X | X |\n";
    let top_is_blank = ".../XXX/OO.";
    reads(&short, &[top_is_blank]);
    for between in ["\n", ""] {
        reads(&format!("{short}{between}{ruled}"), &[top_is_blank, FIRST]);
        reads(
            &format!("{short}{between}{HEADER}{ROWS}"),
            &[top_is_blank, FIRST],
        );
    }
    let later_typo = format!("{short}{ruled}\n| 0 |   |   |\n");
    fails(later_typo, 2, "line 10, column 3: '0'");
}

#[test]
fn a_fault_under_it_gets_no_answer_for_the_header() {
    let mistyped = ROWS.replace("| X | X | X |", "| X | 0 | X |");
    fails(format!("{HEADER}{mistyped}"), 0, "line 5, column 7: '0'");
    fails(format!("{HEADER}{ROWS}| X | X | X |\n"), 0, "line 5,");
    fails(format!("{HEADER}{ROWS}{HEADER}{ROWS}"), 0, "line 7,");
    for third_row in ["| _ | X | X |", "| X | _ | X |", "| X | 0 | X |"] {
        let rows = format!("| X | O | X |\n| X | O | O |\n{third_row}\n");
        fails(format!("{HEADER}{rows}{HEADER}{ROWS}"), 0, "line ");
    }
}

#[test]
fn only_framed_rows_stand_under_a_blank_header() {
    let plain = format!("{HEADER}X.O\nOO.\nXXX\n");
    fails(plain, 0, "line 1, column 1: this line could be a gap");
    let unframed = " | | \n-+-+-\n | |X\n |O| \n | |X\n";
    fails(
        unframed,
        1,
        "line 5, column 2: the grid that starts here has 1 row",
    );
}

#[test]
fn two_sparse_boards_are_not_one() {
    let blank = "|   |   |   |\n".repeat(2);
    let text = format!("{HEADER}| X |   |   |\n{blank}\n{HEADER}{blank}|   |   | O |\n");
    reads(&text, &[CORNER, ".../.../..O"]);
    let error = text.parse::<Board>().unwrap_err().to_string();
    assert!(error.ends_with("a board has 3 rows, but there are more"));
}

#[test]
fn where_the_sign_is_written_a_blank_row_leaves_no_board_in_doubt() {
    let written = ROWS.replace("   ", " . ");
    let input = format!("{written}{HEADER}{written}| X | 0 | X |\n");
    fails(input, 2, "line 9, column 7: '0'");
}

#[test]
fn two_short_rules_under_a_blank_row_are_a_drawing_unless_dashes_are_cells() {
    let text = |last| format!("| | | |\n|-|-|-|\n|X|O|X|\n|-|-|-|\n{last}\n");
    assert_eq!(text("|O|X|O|").parse(), Ok(board(".../XOX/OXO")));
    fails(text("|O|X|O|"), 0, "line ");
    assert_eq!(text("|O|-|O|").parse(), Ok(board("XOX/.../O.O")));
    reads(&text("|O|-|O|"), &["XOX/.../O.O"]);
}

#[test]
fn where_the_sign_is_written_a_blank_board_is_not_taken_for_gaps() {
    let first = format!("{HEADER}{}\n", ROWS.replace("   ", " . "));
    for end in ["", "\n"] {
        let table = |row: &str| format!("{first}{HEADER}{}{end}", row.repeat(3));
        fails(
            table("|   |   |   |\n"),
            1,
            "line 9, column 1: a blank field",
        );
        reads(&table("| . | . | . |\n"), &[FIRST, EMPTY]);
    }
}

#[test]
fn a_short_rule_as_the_second_of_four_lines_is_no_row() {
    let error = "column 1: this line could be Markdown's rule or empty cells; draw the rule as \
        |---|---|---|, or, if it is cells, write . for every empty cell";
    for (last, meant) in [("| | | |", "XOX/OXO/..."), ("|X|X|O|", "XOX/OXO/XXO")] {
        for end in ["", "\n\n"] {
            let text = format!("|X|O|X|\n|-|-|-|\n|O|X|O|\n{last}{end}");
            fails(&text, 0, &format!("line 2, {error}"));
            reads(&text.replace('-', "---"), &[meant]);
        }
    }
    let counted = "1\n|X|O|X|\n|-|-|-|\n|O|X|O|\n| | | |\n";
    fails(counted, 0, &format!("line 3, {error}"));
    let cells = "XOX/.../OXO";
    reads("|X|O|X|\n|.|.|.|\n|O|X|O|\n| | | |\n", &[cells]);
    reads(
        &format!("|X|O|X|\n|-|-|-|\n|O|X|O|\n{FIRST}\n"),
        &[cells, FIRST],
    );
    for gap in ["", "\n"] {
        reads(
            &format!("|X|O|X|\n|-|-|-|\n|O|X|O|\n{gap}|X|-|O|\n|O|O|-|\n|X|X|X|\n"),
            &[cells, FIRST],
        );
    }
}

#[test]
fn a_rule_of_the_usual_kind_shows_that_a_short_rule_is_a_row() {
    let [rule, border] = ["|---|---|---|", "+-+-+-+"];
    for text in [
        format!("|X|O|X|\n{rule}\n|-|-|-|\n|O|X|O|\n| | | |\n"),
        format!("|X|O|X|\n|-|-|-|\n|O|X|O|\n{border}\n| | | |\n"),
    ] {
        reads(&text, &["XOX/.../OXO"]);
    }
}

#[test]
fn without_a_frame_another_dash_shows_that_a_short_rule_is_a_row() {
    fails(
        "X|O|X\n-|-|-\nO|X|O\n||\n",
        0,
        "line 2, column 1: this line could be Markdown's",
    );
    reads("X|-|X\n-|-|-\nO|X|O\n||\n", &["X.X/.../OXO"]);
    reads("X|O|X\n-|-|-\nO|-|O\n||\n", &["XOX/.../O.O"]);
}

#[test]
fn a_slip_in_a_padded_table_has_the_cause_that_it_has_in_csv() {
    let padded = |line: &str| {
        let widths = SQUARES.split(',').map(str::len).cycle();
        let pad = |(field, width): (&str, usize)| format!("| {field:width$} ");
        line.split(',').zip(widths).map(pad).collect::<String>() + "|\n"
    };
    // The frame adds two fields to the numbers in a message.
    let cause = |text: String| {
        let (boards, error) = read(text);
        (
            boards,
            error
                .unwrap()
                .replace(|symbol: char| symbol.is_ascii_digit(), ""),
        )
    };
    for slip in ["", "0", "xx", "x,x", "?"] {
        for (place, above) in (0..9).flat_map(|place| [(place, 0), (place, 1)]) {
            let mut cells: Vec<&str> = FIRST_CELLS.split(',').collect();
            cells[place] = slip;
            let table = format!(
                "{SQUARES}\n{}{}\n",
                format!("{FIRST_CELLS}\n").repeat(above),
                cells.join(",")
            );
            assert_eq!(cause(table.lines().map(padded).collect()), cause(table));
        }
    }
}
