//! What passes for a header, and what a header says about the lines under it.

use crate::{
    reading::{FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS, quoted, saved_forms},
};

#[test]
fn nine_different_names_are_a_header() {
    for names in [
        "0,1,2,3,4,5,6,7,8",
        "X1,X2,X3,X4,X5,X6,X7,X8,X9",
        "Box 1,Box 2,Box 3,Box 4,Box 5,Box 6,Box 7,Box 8,Box 9",
        "x_0,x_1,x_2,x_3,x_4,x_5,x_6,x_7,x_8",
    ] {
        for table in [
            format!("{names}\n{FIRST_CELLS}\n{SECOND_CELLS}\n"),
            format!(",{names}\n0,{FIRST_CELLS}\n1,{SECOND_CELLS}\n"),
            format!("Games\n,,{names},y\n,0,{FIRST_CELLS},1\n,1,{SECOND_CELLS},0\n"),
        ] {
            for form in saved_forms(&table) {
                reads(&form, &[FIRST, SECOND]);
            }
        }
    }
}

#[test]
fn the_names_may_follow_the_column_that_r_calls_x() {
    for table in [
        format!("X,{NAMES}\n1,{FIRST_CELLS}\n"),
        format!("x,{NAMES}\n1,{FIRST_CELLS}\n"),
        format!(",X,{NAMES},result\n1,1,{FIRST_CELLS},won\n"),
    ] {
        for form in saved_forms(&table) {
            reads(&form, &[FIRST]);
        }
    }
    for line in [
        "X,2,3,4,5,6,7,8,9".to_owned(),
        format!("O,{NAMES}"),
        format!("X,X,{NAMES}"),
        format!("{NAMES},X"),
    ] {
        fails(format!("{line}\n{FIRST_CELLS}\n"), 0, "line 1,");
    }
}

#[test]
fn eight_names_are_only_a_title_and_allow_no_column_before_the_grid() {
    let table = format!("{}\n1,{FIRST_CELLS}\n", NAMES.replace(",c3", ""));
    fails(table, 0, "line 2, column 1: '1' is not a cell");
}

#[test]
fn a_grid_of_numbers_is_no_header() {
    for line in [
        "1,2,3,4,X,6,7,8,9",
        "1,2,3,4,\u{425},6,7,8,9",
        "1,2,3,4,.,6,7,8,9",
        "1,2,3,4,xo,6,7,8,9",
        "1,2,3,4,x o,6,7,8,9",
        "1,2,3,4,,6,7,8,9",
        "1,2,3,4,1,6,7,8,9",
        "1,0,0,0,2,0,0,0,1",
    ] {
        fails(
            format!("{line}\n{FIRST_CELLS}\n"),
            0,
            "line 1, column 1: '1' is not a cell",
        );
    }
    fails(
        format!("{FIRST_CELLS}\n1,2,3,4,5,6,7,8,9\n"),
        1,
        "line 2, column 1: this line is not cells, and a title or header may",
    );
}

#[test]
fn a_mistyped_first_record_is_blamed_and_not_skipped() {
    for (row, error) in [
        ("centre,,,,,×,,,,", "column 12: '×' (U+00D7) is not a cell"),
        ("corner,×,,,,,,,,", "column 8: '×' (U+00D7) is not a cell"),
        ("edge,,×,,,,,,,", "column 7: '×' (U+00D7) is not a cell"),
        ("last,,,,,,,,,×", "column 14: '×' (U+00D7) is not a cell"),
        (
            "1,,,,,c,,,,,ongoing",
            "column 7: 'c' (U+0063) is not a cell",
        ),
        ("1,x,b,+1,o,o,b,x,x,x", "column 7: '+' starts a number"),
        ("1,xx,b,o,o,o,b,x,x,x", "column 3: the cells are not split"),
        (
            "1,x,b,o",
            "column 8: the record ends after 3 of the grid's 9",
        ),
        ("1,NA,NA,NA,NA,NA,NA,NA,NA,x", "column 3: 'N' (U+004E)"),
        ("1,x,b,0,o,o,b,x,x,x,", "column 7: '0' is not a cell"),
        ("1,x,b,o,won", "column 9: 'w' (U+0077) is not a cell"),
    ] {
        let table = format!("name,{NAMES}\n{row}\nreply,{FIRST_CELLS}\n");
        fails(table, 0, &format!("line 2, {error}"));
    }
}

#[test]
fn a_quoted_record_number_is_no_count() {
    for (record, cause) in [
        ("1,x,NA,o,o,o,NA,x,x,x", "'N' (U+004E) is not a cell"),
        ("12,x,b,o,o", "the record ends after 4 of"),
    ] {
        let table = format!(",{NAMES}\n{record}\n");
        for form in [quoted(&table), table.replace(',', " ; "), table] {
            let error = read(&form).1.unwrap();
            assert!(
                error.starts_with("line 2,") && error.contains(cause),
                "{error}"
            );
        }
    }
    let by_r = r#""1","x",NA,"o","o","o",NA,"x","x","x""#;
    for delimiter in [",", ";", "\t"] {
        let table = format!("{}{by_r}", quoted(&format!(",{NAMES}")));
        fails(table.replace(',', delimiter), 0, "line 2, column 9: 'N'");
    }
    fails("10 ,x,o,,,,,,", 1, "line 1, column 1: the count is 10");
}

#[test]
fn under_a_header_a_wide_title_needs_eight_labels_or_the_shape_of_a_header() {
    let under_header = |line: &str| format!("{NAMES}\n{line}\n{FIRST_CELLS}\n");
    for title in [
        "NW,N,NE,W,C,E,SW,S,SE",
        "north,east,south,west,up,down,in,near,,",
        "north,east,south,west,up,down,in,",
        "top,,,middle,,,bottom,,",
        "# second draft",
    ] {
        for form in saved_forms(&under_header(title)) {
            reads(&form, &[FIRST]);
        }
    }
    for (row, error) in [
        ("north,east,south,west,up,down,in,,,", "column 7: 'e'"),
        ("top,,,middle,,,bottom,,,", "column 7: 'm'"),
        ("top,,,middle,×,,bottom,,", "column 1: 't'"),
        ("top,,,top,,,top,,", "column 1: 't'"),
        ("top,,,,,,,,", "column 1: 't'"),
        (
            "north,east,south,west,up,down,in,near,,,,,,,,",
            "column 34: 'n'",
        ),
    ] {
        fails(under_header(row), 0, &format!("line 2, {error}"));
    }
    reads(
        &format!("top,,,middle,,,bottom,,,\n{FIRST_CELLS}\n"),
        &[FIRST],
    );

    let among_others = |line: &str| format!("id,{NAMES},result\n{line}\n1,{FIRST_CELLS},won\n");
    reads(
        &among_others(",upper row,,,middle row,,,lower row,,,"),
        &[FIRST],
    );
    fails(
        among_others("start,,,,,,,,ongoing"),
        0,
        "line 2, column 1: 's'",
    );
}

#[test]
fn under_a_header_a_leading_tab_is_a_blank_field() {
    for row in [
        ",o,o,x,x,x,,,,x",
        ",,o,x,x,x,o,,,x",
        ",o,x,o,x,o,x,o,x,x",
        ",o,o,x,x,x,b,,b,x",
    ] {
        let table = format!("{NAMES},winner\n{row}\n");
        for csv in [quoted(&table), table] {
            let (boards, error) = read(csv.replace(',', "\t"));
            let error = error.unwrap();
            assert!(boards.is_empty(), "{csv}");
            assert!(error.contains("this field could be a cell"), "{error}");
            assert_eq!(read(csv).1, Some(error));
        }
    }
    fails(
        format!("{NAMES},winner\n,o,o,x,x,x,,,,x\n"),
        0,
        "line 2, column 15: this field",
    );
    let table = format!("{NAMES},winner\n,o,o,x,x,x,,,,first\n,,x,,,,,,\n");
    reads(&table.replace(',', "\t"), &[".OO/XXX/...", "..X/.../..."]);
    let unlabelled = format!("{NAMES}\n,o,o,x,x,x,,,\n");
    reads(&unlabelled.replace(',', "\t"), &[".OO/XXX/..."]);
}

#[test]
fn a_table_may_be_indented_with_tabs() {
    for header in [format!(",{NAMES}"), NAMES.to_owned()] {
        let table = format!("{header}\n,{FIRST_CELLS}\n,{SECOND_CELLS}\n");
        reads(&table.replace(',', "\t"), &[FIRST, SECOND]);
    }
}

#[test]
fn a_record_may_hold_two_grids_if_the_header_names_them_all() {
    let names = format!("{NAMES},{}", NAMES.replace(',', "_next,"));
    for form in saved_forms(&format!("{names}\n,x,,,,,,,,,x,,,o,,,,\n")) {
        reads(&form, &[".X./.../...", ".X./.O./..."]);
    }
}
