//! Tables whose ids and notes are not filled in on every record.

use std::fmt::Write;

use tictactoe_lookup::Board;

use crate::{
    forms, oracle,
    reading::{FIRST, NO_ROOM, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS, saved_forms},
    support::board_of,
};

const DRAWN_CELLS: &str = "x,o,x,x,o,o,o,x,x";
const DRAWN: &str = "XOX/XOO/OXX";

#[test]
fn every_board_reads_back_whichever_of_its_labels_are_blank() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for (id, note) in [("", ""), ("7", ""), ("", "late")] {
        let mut table = format!("id,{NAMES},note\n");
        for &grid in &grids {
            let cells = forms::fill("?,?,?,?,?,?,?,?,?", grid, ".");
            writeln!(table, "{id},{cells},{note}").unwrap();
        }
        assert!(read(table) == (boards.clone(), None), "{id:?}, {note:?}");
    }
}

#[test]
fn nine_cells_with_a_sign_for_empty_may_have_blank_fields_beside_them() {
    for empty in [".", "_", "-", "b"] {
        let [first, second] = [FIRST_CELLS, SECOND_CELLS].map(|cells| cells.replace('b', empty));
        for table in [
            format!("note,{NAMES}\n,{first}\nlate,{second}\n"),
            format!("id,note,{NAMES}\n1,early,{first}\n,,{second}\n"),
            format!("id,note,{NAMES}\n1,,{first}\n2,late,{second}\n"),
            format!("id,{NAMES},note\n1,{first},\n2,{second},check this\n"),
            format!("id,{NAMES},result\n1,{first},won\n,{second},\n"),
            format!("id,{NAMES},result\n,{first},won\n2,{second},lost\n"),
            format!("{NAMES},note,result\n{first},,won\n{second},,\n"),
        ] {
            for form in saved_forms(&table) {
                reads(&form, &[FIRST, SECOND]);
            }
        }
    }
}

#[test]
fn a_full_board_beside_a_blank_field_needs_a_record_to_show_the_columns() {
    for shown_by in ["", "early"] {
        let table = format!("note,{NAMES}\n{shown_by},{FIRST_CELLS}\n,{DRAWN_CELLS}\n");
        for form in saved_forms(&table) {
            reads(&form, &[FIRST, DRAWN]);
        }
    }
    for header in [format!("note,{NAMES}"), format!("{NAMES},winner")] {
        for form in saved_forms(&format!("{header}\n,{DRAWN_CELLS}\n")) {
            fails(form, 0, "line 2,");
        }
    }
}

#[test]
fn nine_cells_alone_do_not_show_the_columns() {
    let table = format!("id,{NAMES}\n{FIRST_CELLS}\n2,{SECOND_CELLS}\n");
    reads(&table, &[FIRST, SECOND]);
}

#[test]
fn blank_fields_beside_a_grid_need_a_header() {
    for top in ["", "Endgames\n"] {
        let (boards, error) = read(format!("{top}{FIRST_CELLS},,won\n"));
        let error = error.unwrap();
        assert!(boards.is_empty() && error.contains(NO_ROOM), "{error}");
    }
}

#[test]
fn a_record_that_misses_the_rule_is_blamed_for_what_is_wrong() {
    for (record, error) in [
        ("2,x,b,o,o,o,b,x,x,x,,x", format!("column 22: {NO_ROOM}")),
        (",,x,b,o,o,o,b,x,x,x,won", format!("column 19: {NO_ROOM}")),
        ("2,x,b,o,o,o,b,x,x,,x", format!("column 20: {NO_ROOM}")),
        ("2,x,b,o,o,o,b,x,x,,", format!("column 20: {NO_ROOM}")),
        ("2,x,,o,o,o,,x,x,x,,", format!("column 19: {NO_ROOM}")),
        (",x,b,0,o,o,b,x,x,x,,", "column 6: '0' is not".to_owned()),
    ] {
        let table = format!("id,{NAMES},note,winner\n1,{FIRST_CELLS},,\n{record}\n");
        fails(table, 1, &format!("line 3, {error}"));
    }
}

#[test]
fn a_leading_tab_excuses_no_tenth_cell_or_shifted_grid() {
    for record in [format!(",{FIRST_CELLS},x"), format!(",,{FIRST_CELLS},won")] {
        let table = format!("id,{NAMES},result\n1,{FIRST_CELLS},won\n{record}\n");
        fails(table.replace(',', "\t"), 1, "line 3,");
    }
}
