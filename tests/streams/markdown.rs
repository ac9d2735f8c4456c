//! A board under the blank header that Markdown needs.

use tictactoe_lookup::Board;

use crate::{
    forms::{self, UNDER_BLANK_HEADER},
    oracle,
    reading::{DRAWN, EMPTY, FIRST, SECOND, fails, read, reads},
    support::board_of,
};

const HEADER: &str = "|   |   |   |\n|---|---|---|\n";
const ROWS: &str = "| X |   | O |\n| O | O |   |\n| X | X | X |\n";

#[test]
fn every_board_reads_back() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for empty in [" ", ".", "_"] {
        let drawing = |&grid| forms::fill(UNDER_BLANK_HEADER, grid, empty);
        let text = grids.iter().map(drawing).collect::<Vec<_>>().join("\n");
        assert!(read(&text) == (boards.clone(), None), "{empty:?}");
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
