//! Text that the manual lists as ambiguous: how it is read, and the cure.

use crate::{
    reading::{EMPTY, FIRST, SECOND, fails, reads},
    spreadsheet::{FIRST_CELLS, NAMES},
};

#[test]
fn a_divider_that_is_the_sign_for_empty_is_cells_unless_a_count_catches_it() {
    let divided = "X-O/OO-/XXX\n---------\nO-X/XX-/OOO\n";
    reads(divided, &[FIRST, EMPTY, SECOND]);
    fails(
        format!("2\n{divided}"),
        2,
        "line 4, column 1: the count is 2",
    );
    reads(&divided.replace("---------", ""), &[FIRST, SECOND]);
}

#[test]
fn a_spreadsheets_gap_is_the_empty_board_where_blank_means_empty() {
    let sheet = "x,,o,o,o,,x,x,x\n,,,,,,,,\no,,x,x,x,,o,o,o\n";
    reads(sheet, &[FIRST, EMPTY, SECOND]);
    fails(format!("2\n{sheet}"), 2, "line 4, column 1: the count is 2");
}

#[test]
fn three_lines_of_three_rows_are_three_grids_even_with_a_count() {
    let lines = [
        ["X..", "X..", "X.X"],
        ["O..", ".O.", ".O."],
        ["...", "...", "..O"],
    ];
    let grids = ["X../X../X.X", "O../.O./.O.", ".../.../..O"];
    for between in [" | ", " ", "\t"] {
        let text = lines.map(|rows| rows.join(between)).join("\n");
        reads(&text, &grids);
        reads(&format!("3\n{text}"), &grids);
    }
    let one_below_another = [0, 1, 2].map(|board| lines.map(|rows| rows[board]).join("\n"));
    reads(
        &one_below_another.join("\n\n"),
        &["X../O../...", "X../.O./...", "X.X/.O./..O"],
    );
}

#[test]
fn where_empty_cells_are_blank_a_label_makes_a_row_and_its_lack_a_gap() {
    let table = "id,a1,a2,a3,b1,b2,b3,c1,c2,c3\n1,x,,o,o,o,,x,x,x\n";
    reads(&format!("{table}Total,,,,,,,,,\n"), &[FIRST, EMPTY]);
    reads(&format!("{table},,,,,,,,,\n"), &[FIRST]);
    reads(&format!("{table}2,,,,,,,,,\n"), &[FIRST, EMPTY]);
    fails(
        format!("1\n{table}Total,,,,,,,,,\n"),
        1,
        "line 4, column 7: the count is 1",
    );
    fails(
        format!("2\n{table},,,,,,,,,\n"),
        1,
        "line 1, column 1: the count is 2",
    );
}

#[test]
fn a_total_is_refused_where_empty_cells_have_a_sign() {
    let table = format!("id,{NAMES}\n1,{FIRST_CELLS}\nTotal,,,,,,,,,\n");
    fails(table, 1, "line 3, column 7: this line could be a gap");
}

#[test]
fn a_column_of_cells_shifts_a_grid_whose_far_cell_is_blank() {
    reads(&format!("turn,{NAMES}\nO,X,X,,,,,,,\n"), &["OXX/.../..."]);
    reads(
        &format!("{NAMES},note\n,x,o,x,o,x,o,x,o,-\n"),
        &["XOX/OXO/XO."],
    );
    reads(&format!("{NAMES}\nX,X,,,,,,,\n"), &["XX./.../..."]);
}

#[test]
fn a_first_record_with_a_word_for_its_only_mark_is_a_header_unless_a_count_catches_it() {
    let table = format!("id,{NAMES}\ng1,,,,,cross,,,,\ng2,{FIRST_CELLS}\n");
    reads(&table, &[FIRST]);
    fails(format!("2\n{table}"), 1, "line 1, column 1: the count is 2");
    reads(&table.replace("cross", "x"), &[".../.X./...", FIRST]);
}
