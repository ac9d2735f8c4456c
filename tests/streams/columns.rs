//! Which nine columns of a table are the grid, and what the others may hold.

use std::fmt::Write;

use tictactoe_lookup::Board;

use crate::{
    forms, oracle,
    reading::{DRAWN, EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS, SQUARES, quoted, reads_however_saved},
    support::board_of,
};

#[test]
fn every_board_reads_back_whatever_stands_beside_it() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for (before, empty, after) in [
        ("", ".", ""),
        ("7", ".", ""),
        ("", "b", "late"),
        ("7", "", ""),
        ("x", "", "o"),
        ("-", "-", "-"),
    ] {
        let mut table = format!("turn,{NAMES},winner\n");
        for &grid in &grids {
            let cells = forms::fill("?,?,?,?,?,?,?,?,?", grid, empty);
            writeln!(table, "{before},{cells},{after}").unwrap();
        }
        let case = (before, empty, after);
        assert!(read(table) == (boards.clone(), None), "{case:?}");
    }
}

#[test]
fn a_column_with_one_of_these_names_is_never_a_square() {
    let names = "id note notes winner result turn player class label";
    for name in names.split(' ') {
        for table in [
            format!("{name},{NAMES}\no,x,,o,o,o,,x,x,x\n,o,,x,x,x,,o,o,o\n"),
            format!("{NAMES},{name}\nx,,o,o,o,,x,x,x,x\no,,x,x,x,,o,o,o,b\n"),
        ] {
            reads_however_saved(&table, &[FIRST, SECOND]);
        }
    }
    let indexed = format!(",{NAMES}\nA,x,,o,o,o,,x,x,x\nB,o,,x,x,x,,o,o,o\n");
    reads(&indexed, &[FIRST, SECOND]);
    let split = format!("a1,a2,a3,note,b1,b2,b3,c1,c2,c3\nx,{FIRST_CELLS}\n");
    fails(split, 0, "line 2, column 1: the header leaves no run of 9");
}

#[test]
fn other_columns_may_be_blank_where_the_sign_is_written() {
    for empty in [".", "_", "-", "b"] {
        let [first, second] = [FIRST_CELLS, SECOND_CELLS].map(|cells| cells.replace('b', empty));
        for table in [
            format!("comment,{NAMES}\n,{first}\nlate,{second}\n"),
            format!("game,comment,{NAMES}\n1,early,{first}\n,,{second}\n"),
            format!("game,comment,{NAMES}\n1,,{first}\n2,late,{second}\n"),
            format!("game,{NAMES},comment\n1,{first},\n2,{second},check this\n"),
            format!("game,{NAMES},comment\n,{first},won\n2,{second},lost\n"),
            format!("{NAMES},comment,score\n{first},,won\n{second},,\n"),
            format!("{first},,won\n{second},late,lost\n"),
        ] {
            reads_however_saved(&table, &[FIRST, SECOND]);
        }
    }
}

#[test]
fn exactly_one_run_may_fit() {
    let pair = format!("{NAMES},{}", NAMES.replace(',', "_next,"));
    for (table, line) in [
        (format!("comment,{NAMES}\n,x,o,x,x,o,o,o,x,x\n"), 2),
        (format!("{NAMES},comment\nx,,o,o,o,,x,x,x,\n"), 2),
        (format!("{NAMES},victor\n{FIRST_CELLS},x\n"), 2),
        (format!("{pair}\n{FIRST_CELLS},{SECOND_CELLS}\n"), 2),
        (format!("{FIRST_CELLS},x\n"), 1),
        ("o,x,,,,,,,,,going on\n".to_owned(), 1),
    ] {
        let error = format!("line {line}, column 1: more than one run of 9 columns");
        fails(table, 0, &error);
    }
    let shown = format!("comment,{NAMES}\n,{FIRST_CELLS}\n,x,o,x,x,o,o,o,x,x\n");
    reads(&shown, &[FIRST, DRAWN]);
}

#[test]
fn with_no_header_a_label_before_blank_cells_may_be_a_mistyped_cell() {
    reads(&format!("7,{FIRST_CELLS},won\n"), &[FIRST]);
    fails(
        "0,x,,o,o,o,,x,x,x\n",
        0,
        "line 1, column 1: more than one run",
    );
}

#[test]
fn a_header_may_leave_out_the_row_names_as_r_does() {
    for table in [
        format!("{NAMES}\n1,{FIRST_CELLS}\n2,{SECOND_CELLS}\n"),
        format!("{NAMES},result\n1,{FIRST_CELLS},won\n2,{SECOND_CELLS},lost\n"),
        format!("{NAMES},winner,note\nA,{FIRST_CELLS},x,\nB,{SECOND_CELLS},o,\n"),
        format!("game,{SQUARES}\n1,7,{FIRST_CELLS}\n,,,,,,,,,,\n2,8,{SECOND_CELLS}\n"),
    ] {
        reads_however_saved(&table, &[FIRST, SECOND]);
        reads_however_saved(&table.replace(",b,", ",,"), &[FIRST, SECOND]);
    }
    reads(
        &format!("{NAMES}\n1,x,o,x,x,o,o,o,x,x\n2,,,,,,,,,\n"),
        &[DRAWN, EMPTY],
    );
    reads(&format!("note,{NAMES}\n1,,{FIRST_CELLS}\n"), &[FIRST]);
}

#[test]
fn a_field_too_many_does_not_pass_for_a_row_name() {
    for names in [NAMES, SQUARES] {
        for (header, record) in [
            ("?", "x,x,b,o,o,o,b,x,x,x"),
            ("?", ",x,,o,o,o,,x,x,x"),
            ("id,?", "1,x,x,b,o,o,o,b,x,x,x"),
            ("id,?", "1,x,,o,o,o,,x,x,x,"),
            ("id,?,note", "1,,x,,,,,,,,,won"),
            (",?", "0,x,b,o,o,o,b,x,x,x,x"),
        ] {
            let header = header.replace('?', names);
            let (boards, error) = read(format!("{header}\n{record}\n"));
            let columns = format!("the table has {} columns", header.split(',').count());
            assert!(
                boards.is_empty() && error.unwrap().contains(&columns),
                "{record}"
            );
        }
    }
}

#[test]
fn every_record_has_the_width_of_the_header_or_else_of_the_first() {
    for empty in ["b", "-", ""] {
        let [first, second] = [FIRST_CELLS, SECOND_CELLS].map(|cells| cells.replace('b', empty));
        for (above, after, found) in [
            (format!("{NAMES},note\n{first},late"), "", 9),
            (format!("{SQUARES},note\n{first},late"), ",late,", 11),
            (format!("Games\n{first},late"), "", 9),
            (format!("Games\n{first},late"), ",late,later", 11),
        ] {
            let column = second.len() + if found == 9 { 1 } else { 7 };
            let cause = format!("this record has {found} fields, but the table has 10 columns");
            let error = format!("line 3, column {column}: {cause}");
            fails(format!("{above}\n{second}{after}\n"), 1, &error);
        }
    }
}

#[test]
fn a_blank_record_is_a_gap_among_written_signs_or_beside_an_id() {
    let numbered = "1,x,,o,o,o,,x,x,x\n,,,,,,,,,\n2,o,,x,x,x,,o,o,o\n,,,,,,,,,\n";
    for table in [
        format!("{NAMES}\n,,,,,,,,\n{FIRST_CELLS}\n,,,,,,,,\n{SECOND_CELLS}\n"),
        format!("id,{NAMES}\n,,,,,,,,,\n{numbered}"),
        format!(",{NAMES}\n{numbered}"),
        format!("2\nid,{SQUARES}\n{numbered}"),
    ] {
        reads_however_saved(&table, &[FIRST, SECOND]);
    }
}

#[test]
fn a_spare_column_may_hold_a_remark_unless_blank_means_empty() {
    let table = |later| format!("{NAMES},class,\nx,o,x,x,o,o,o,x,x,no,look again\n{later}");
    reads(&table(""), &[DRAWN]);
    reads(&table("x,b,o,o,o,b,x,x,x,yes,\n"), &[DRAWN, FIRST]);
    let error = "line 2, column 22: this field is in a column with no name after the grid";
    fails(table("x,,o,o,o,,x,x,x,yes,\n"), 0, error);
}

#[test]
fn a_blank_record_among_full_boards_may_be_the_empty_board() {
    let table = format!("{NAMES}\nx,o,x,x,o,o,o,x,x\n,,,,,,,,\n");
    fails(&table, 1, "line 3, column 1: this line could be a gap");
    reads(&format!("{table}{FIRST_CELLS}\n"), &[DRAWN, FIRST]);
}

#[test]
fn a_leading_tab_is_a_blank_field_or_the_whole_table_is_indented() {
    let tabbed = |table: String| table.replace(',', "\t");
    let blank = format!("{NAMES},winner\n,o,o,x,x,x,,,,x\n");
    reads(&tabbed(blank), &[".OO/XXX/..."]);
    for header in [format!(",{NAMES}"), NAMES.to_owned()] {
        let indented = format!("{header}\n,{FIRST_CELLS}\n,{SECOND_CELLS}\n");
        reads(&tabbed(indented), &[FIRST, SECOND]);
    }
    let numbered = format!(",{NAMES},note\n0,,,,,,,,,,\n1,x,,o,o,o,,x,x,x,\n");
    reads(&tabbed(numbered), &[EMPTY, FIRST]);
}

#[test]
fn among_nine_tabs_a_number_is_a_count_only_if_it_is_first_and_alone() {
    let tabbed = |table: &str| table.replace(',', "\t");
    let counted = format!("2,,,,,,,,,\n{FIRST_CELLS},won\n{SECOND_CELLS},lost\n");
    let numbered = format!("1,{FIRST_CELLS}\n2,{SECOND_CELLS}\n");
    for table in [quoted(&counted), counted, numbered] {
        reads(&tabbed(&table), &[FIRST, SECOND]);
    }
    reads(&tabbed(",,,,,,,,,1\nx,,o,o,o,,x,x,x,0\n"), &[EMPTY, FIRST]);
    fails(
        tabbed("0,,,,,,,,,\n"),
        0,
        "line 1, column 1: more than one run",
    );
}

#[test]
fn a_nameless_column_among_named_squares_is_not_spare() {
    let table = "TL,TC,TR,,ML,MC,MR,,BL,BC,BR\nx,,o,x,o,o,,late,x,x,x\n";
    reads(table, &[FIRST]);
    let before_last = "TL,TC,TR,ML,MC,MR,BL,BC,,BR\nx,,o,o,o,,x,x,late,x\n";
    reads(before_last, &[FIRST]);
}

#[test]
fn a_dash_for_a_missing_label_is_not_the_sign_for_empty() {
    let several = format!("{NAMES},mover,score,remark\nx,,o,o,o,,x,x,x,o,3,-\n");
    fails(several, 0, "line 2, column 1: more than one run");
}

#[test]
fn two_slips_that_the_manual_lists_cannot_be_seen() {
    let pulled_in = format!("{NAMES},turn\nx,b,o,o,o,b,x,x,o,\n");
    reads(&pulled_in, &["X.O/OO./XXO"]);
    reads(
        "o,x,,,,,,,,\nx,x,o,,,,,,,\n",
        &["OX./.../...", "XXO/.../..."],
    );
}
