//! Tables as spreadsheets save them, and faults in their records.

use std::fmt::Write;

use tictactoe_lookup::Board;

use crate::{
    forms, oracle,
    reading::{EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{NAMES, reads_however_saved},
    support::board_of,
};

const HEADER: &str = "a1,a2,a3,b1,b2,b3,c1,c2,c3,result\n";
const WON: &str = "x,b,o,o,o,b,x,x,x,won\n";
const LOST: &str = "o,b,x,x,x,b,o,o,o,lost\n";
const WIDE_GAP: &str = ",,,,,,,,,\n";

#[test]
fn every_board_reads_back_from_a_numbered_and_labelled_table() {
    let grids = oracle::grids();
    let boards: Vec<Board> = grids.iter().copied().map(board_of).collect();
    for empty in ["b", ""] {
        let mut table = format!(",{HEADER}");
        for (number, &grid) in grids.iter().enumerate() {
            let cells = forms::fill("?,?,?,?,?,?,?,?,?", grid, empty);
            writeln!(table, "{number},{cells},unknown").unwrap();
        }
        assert!(read(table) == (boards.clone(), None), "{empty:?}");
    }
}

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let bare = "x,b,o,o,o,b,x,x,x\no,b,x,x,x,b,o,o,o\n";
    let names = "a1,a2,a3,b1,b2,b3,c1,c2,c3\n";
    for table in [
        bare.to_owned(),
        format!("{WON}{LOST}"),
        format!("{WON}{LOST}").replace('b', ""),
        format!("{WIDE_GAP}{WON}{WIDE_GAP}{LOST}{WIDE_GAP}"),
        format!("{HEADER}{WON}{LOST}"),
        format!("{HEADER}2\n{WON}\n{LOST}"),
        format!("2\n{HEADER}{WON}{LOST}"),
        format!("{HEADER}x,b,o,o,o,b,x,x,x,\n{LOST}"),
        format!("{NAMES},class,,\nx,b,o,o,o,b,x,x,x,1,,first try\no,b,x,x,x,b,o,o,o,0,,\n"),
        format!("Endgames{WIDE_GAP}Second draft{WIDE_GAP}{WIDE_GAP}{HEADER}{WON}{WIDE_GAP}{LOST}"),
        format!("{WIDE_GAP}Endgames,,,,,,,,,2026\n{WIDE_GAP}{WON}{LOST}"),
        format!("Endgames,,,,,,,,\n,,,,,,,,\n{names}{bare}"),
        format!(",{HEADER}0,{WON}1,{LOST}"),
        format!(",,{HEADER},é,{WON},井,{LOST}"),
        format!("id,date,{HEADER}1,May,{WON}2,June,{LOST}").replace(",b,", ",,"),
        format!("game,{names}1,x,b,o,o,o,b,x,x,x\n2,o,b,x,x,x,b,o,o,o\n"),
        "Sample,,\nX,.,O\nO,O,.\nX,X,X\nO,.,X\nX,X,.\nO,O,O\n".to_owned(),
        "Sample Input\n2\nX.O\nOO.\nXXX\nO.X/XX./OOO\n".to_owned(),
    ] {
        reads_however_saved(&table, &[FIRST, SECOND]);
    }
}

#[test]
fn a_label_may_hold_anything() {
    for label in [r#""won, x,o""#, r#""a ""big"", x""#, "a;x;o", "xo", "井"] {
        reads(&format!("x,b,o,o,o,b,x,x,x,{label}"), &[FIRST]);
    }
    reads("x;b;o;o;o;b;x;x;x;1,2,3,4,5,6,7,8,9,10,11,12", &[FIRST]);
    reads(",,,,,,,,,ongoing\nx,,o,o,o,,x,x,x,won", &[EMPTY, FIRST]);
    reads("Games\n,,\nX,,\n,,", &[".../X../..."]);
    reads(&",".repeat(17), &[EMPTY, EMPTY]);
}

#[test]
fn a_faulty_record_is_blamed_at_its_place_in_the_file() {
    for (record, error) in [
        (
            "é,x,b,o,o,o,b,x,x,won",
            "22: this record has 10 fields, but the table has 11 columns",
        ),
        ("é,x,b,o,o,o,b,x,x,x,x,won", "23: this record has 12 fields"),
        ("é,x", "4: this record has 2 fields,"),
        (
            r#""é,","x"," 0",o,o,o,b,x,x,x,won"#,
            "12: '0' is not a cell",
        ),
        ("é,x,b,+1,o,o,b,x,x,x,won", "7: '+' starts a number"),
        (
            "é,xx,b,o,o,o,b,x,x,x,won",
            "3: this field is in the grid, but holds more than one cell",
        ),
        (
            "é,x,,o,o,o,b,x,x,x,won",
            "5: a blank field, but line 2 writes b for empty",
        ),
        (
            "é,x,b,o,o,o,b,x,x,x,\"a\nb\"",
            "21: this quote is not closed",
        ),
        (
            "Total,,,,,,,,,,",
            "7: this line is not a record of the table",
        ),
        (&format!(",{HEADER}"), "1: this line could be a header"),
    ] {
        fails(
            format!(",{HEADER}0,{WON}{record}"),
            1,
            &format!("line 3, column {error}"),
        );
    }
}

#[test]
fn a_mistyped_first_record_is_blamed_and_not_skipped() {
    for (record, error) in [
        ("centre,,,,,×,,,,", "12: '×' (U+00D7) is not a cell"),
        ("corner,×,,,,,,,,", "8: '×' (U+00D7) is not a cell"),
        ("1,,,,,cross,,,,", "7: 'c' (U+0063) is not a cell"),
        (
            "g1,,,,,cross,,,,",
            "8: this line is not a record of the table",
        ),
        ("1,NA,NA,NA,NA,NA,NA,NA,NA,x", "3: 'N' (U+004E)"),
        ("1,x,,o", "7: this record has 4 fields"),
    ] {
        let table = format!("name,{NAMES}\n{record}\nreply,x,,o,o,o,,x,x,x\n");
        fails(table, 0, &format!("line 2, column {error}"));
    }
    let crowded = "line 1, column 3: this field is in the grid, but holds more";
    fails("x,bo,o,o,b,x,x,x,yes,\n", 0, crowded);
}

#[test]
fn short_records_never_add_up_to_a_grid() {
    let table = format!("{NAMES}\nx,b,o\no,o,b\nx,x,x\n");
    fails(table, 0, "line 2, column 6: this record has 3 fields");
    fails(
        format!("{WON}X.O\nOO.\nXXX\n"),
        1,
        "line 2, column 1: this line is not a record",
    );
}

#[test]
fn a_table_needs_a_record() {
    fails(
        HEADER,
        0,
        "line 1, column 1: the input has no grid, only a title or header",
    );
    fails(
        "Games\n,,,,,,,,",
        0,
        "line 2, column 1: this line could be a gap",
    );
    fails(
        format!("{WIDE_GAP}\n"),
        0,
        "line 1, column 1: more than one run",
    );
}

#[test]
fn other_notations_are_refused_by_name() {
    for (input, cause) in [
        (
            "┌───┬───┬───┐\n│ X │ O │ X │",
            "box-drawing characters are not read",
        ),
        ("X│O│X", "box-drawing characters are not read"),
        ("❌⭕❌\n⭕❌⭕\n⬜⬜❌", "'❌' (U+274C) is not a cell"),
        (
            "❌,⭕,❌,⭕,❌,⭕,⬜,⬜,❌,won",
            "'❌' (U+274C) is not a cell",
        ),
        (
            "1,0,-1,-1,-1,0,1,1,1,positive",
            "programs disagree on what digits mean",
        ),
        (
            "@relation tic-tac-toe\n@data\nx,b,o,o,o,b,x,x,x,won",
            "if this is ARFF",
        ),
        ("['X', None, None]", "list syntax is not read"),
        ("% Endgames\n%\n@relation tic-tac-toe", "if this is ARFF"),
        (
            "[['X', 'O', None], [None, None, None]]",
            "list syntax is not read",
        ),
    ] {
        let (boards, error) = read(input);
        let error = error.unwrap();
        assert!(boards.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn a_doubt_may_hold_back_4096_boards_and_no_more() {
    let full = "x,o,x,x,o,o,o,x,x,look again\n";
    let table = |records| format!("{NAMES},\n{}x,b,o,o,o,b,x,x,x,\n", full.repeat(records));
    assert_eq!(read(table(4096)).0.len(), 4097);
    fails(
        table(4097),
        0,
        "line 2, column 19: the limit of 4096 boards",
    );
}
