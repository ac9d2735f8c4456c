//! Data sets, with titles, headers, labels and quotes.

use std::fmt::Write;

use tictactoe_lookup::Board;

use crate::{
    forms, oracle,
    reading::{EMPTY, FIRST, NO_ROOM, SECOND, fails, read, reads},
    spreadsheet::saved_forms,
    support::board_of,
};

const HEADER: &str = "a1,a2,a3,b1,b2,b3,c1,c2,c3,result\n";
const WON: &str = "x,b,o,o,o,b,x,x,x,won\n";
const LOST: &str = "o,b,x,x,x,b,o,o,o,lost\n";
const WIDE_GAP: &str = ",,,,,,,,,\n";
const SHORT: &str = "the record ends after";
const GAP: &str = "this line could be a gap between grids or empty cells";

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
        format!("{HEADER}x,b,o,o,o,b,x,x,x,1,,first try\no,b,x,x,x,b,o,o,o,0,,\n"),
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
        for form in saved_forms(&table) {
            reads(&form, &[FIRST, SECOND]);
        }
    }
}

#[test]
fn a_label_may_hold_anything() {
    for label in [r#""won, x,o""#, r#""a ""big"", x""#, "a;x;o", "xo", "井"] {
        reads(&format!("x,b,o,o,o,b,x,x,x,{label}"), &[FIRST]);
    }
    reads("x;b;o;o;o;b;x;x;x;1,2,3,4,5,6,7,8,9,10,11,12", &[FIRST]);
    reads(",,,,,,,,,ongoing\nx,,o,o,o,,x,x,x,won", &[EMPTY, FIRST]);
    reads(
        &format!("{HEADER},,,,,,,,\nx,,o,o,o,,x,x,x"),
        &[EMPTY, FIRST],
    );
    reads("Games\n,,\nX,,\n,,", &[".../X../..."]);
    reads(&",".repeat(17), &[EMPTY, EMPTY]);
}

#[test]
fn titles_are_skipped_in_any_language() {
    for title in [
        "Tic Tac Toe\n",
        "# tic-tac-toe, 958 endgames",
        "--- Sample ---",
        "Endgames ------",
        "tic tac toe, tic tac toe, tic tac",
        "\t\t\nEndgames\n\t\t",
        "Крестики-нолики",
        "井字棋",
        "إكس أو",
        "sep=;",
        "V1;V2;V3;V4;V5;V6;V7;V8;V9;V10",
        "a,b,c,d,e,f,g,h,i",
        "0,1,2,3,4,5,6,7,8,class",
        "top-left,top-middle,top-right,middle-left,middle-middle,middle-right",
        "row 1 col 1,row 1 col 2,row 1 col 3",
    ] {
        reads(&format!("{title}\nX.O\nOO.\nXXX\n"), &[FIRST]);
    }
}

#[test]
fn a_title_is_blamed_at_the_word_that_spoils_it() {
    const SPOILED: &str = "this line is not cells, and a title may not hold a mark as a word";
    for (title, column) in [
        ("Player X:", 8),
        ("player o:,,", 8),
        ("(X starts)", 2),
        ("Game 1, player X, easy", 16),
        ("Игрок — O", 9),
        ("X's turn, round 1", 1),
        ("Box scores", 1),
    ] {
        let error = format!("line 1, column {column}: {SPOILED}");
        fails(format!("{title}\nX..\n...\n...\n"), 0, &error);
    }
    fails("X,empty,O\n", 0, "line 1, column 3: 'e'");
    fails("X.O\nOO. second row\n", 0, "line 2, column 5: 's'");
}

#[test]
fn nothing_that_could_be_a_row_or_grid_is_skipped() {
    for line in [
        "XO?XOXOXO",
        "XOXOXOXqw",
        "xoqw",
        "XEEEEEEEE",
        "EEE",
        "1,2,0",
        ".....q..w",
        "ХОХ",
        "X,None,O",
        "None,None",
        "None,None,None",
        "...q..w.. first",
        "[None, None, None]",
        "None,None,None,None,None,None,None,None,None,draw",
        "cross,nought,empty,empty,cross,empty,empty,empty,empty",
        "X.OOO.XXX the first sample",
        "......... the first sample",
        "b,b,b,b,b,b,b,b,in progress",
        r#""b","b","b","b","b","b","b","b","in progress""#,
        ",,,,,,,,ongoing",
        ",,,,,,,,,,ongoing",
    ] {
        let (_, error) = read(format!("\n{line}\nX.OOO.XXX\n"));
        assert!(
            error.is_some_and(|error| error.starts_with("line 2,")),
            "{line}"
        );
    }
    fails(
        format!(",{HEADER}0,,,,,,,,,,,ongoing\n1,{WON}"),
        0,
        &format!("line 2, column 12: {NO_ROOM}"),
    );
}

#[test]
fn a_faulty_record_is_blamed_at_its_place_in_the_file() {
    for (row, error) in [
        (
            "é,x,b,o,o,o,b,x,x,won",
            "column 19: 'w' (U+0077) is not a cell".to_owned(),
        ),
        (
            r#""é,","x"," 0",o,o,o,b,x,x,x,won"#,
            "column 12: '0' is not a cell".to_owned(),
        ),
        ("é", "column 1: 'é' (U+00E9)".to_owned()),
        ("é,x", format!("column 4: {SHORT} 1 of")),
        ("é,x,b,o", format!("column 8: {SHORT} 3 of")),
        ("é,x,b,o,o,o,b,x,x", format!("column 18: {SHORT} 8 of")),
        ("é,x,b,o,won", "column 9: 'w' (U+0077)".to_owned()),
        ("é,x,b,o,o,o,b,x,x,x,x,won", format!("column 21: {NO_ROOM}")),
        ("é,x,b,o,o,o,b,x,x,x,won,x", format!("column 25: {NO_ROOM}")),
        ("é,x,,o,o,o,,x,x,x,,won", format!("column 19: {NO_ROOM}")),
        (",x,,o,o,o,,x,x,x,won", format!("column 1: {NO_ROOM}")),
        (WON, format!("column 1: {NO_ROOM}")),
        ("é,,,,,,,,,,total", format!("column 3: {GAP}")),
        (
            "é,x,b,o,o,o,b,x,x,x,\"a\nb\"",
            "column 21: this quote is not closed".to_owned(),
        ),
        (
            HEADER,
            "column 1: this line is not cells, and a title or header may".to_owned(),
        ),
    ] {
        fails(
            format!(",{HEADER}0,{WON}{row}"),
            1,
            &format!("line 3, {error}"),
        );
    }
}

#[test]
fn a_short_record_is_blamed_behind_any_number_of_columns() {
    let table = format!("id,date,{HEADER}1,May,{WON}2,May,x,b,o,o,o,b,x,x");
    fails(table, 1, &format!("line 3, column 22: {SHORT} 8 of"));
    let table = format!("id,date,{HEADER},May,x,b,o,o,o,b,x,x,won");
    fails(table, 0, "line 2, column 22: 'w'");
}

#[test]
fn only_a_line_of_more_than_nine_fields_is_blamed_as_a_record() {
    let cells = "x,b,o,o,o,b,x,xo?,x";
    fails(cells, 0, "line 1, column 16: the cells are not split");
    fails(format!("{cells},won"), 0, "line 1, column 17: '?'");
}

#[test]
fn an_ambiguous_table_is_refused() {
    for (input, error) in [
        (
            "x,b,o,o,o,b,x,x,x,x",
            "line 1, column 19: found 10 cells".to_owned(),
        ),
        (
            "x,b,o,o,o,b,x,x,won",
            "line 1, column 17: 'w' (U+0077)".to_owned(),
        ),
        (
            "o,x,,,,,,,,,going on",
            format!("line 1, column 12: {NO_ROOM}"),
        ),
        (
            "0,x,x,o,.,.,.,.,x,",
            "line 1, column 1: '0' is not a cell".to_owned(),
        ),
        (
            "Games\n0,x,b,o,o,o,b,x,x,x,won",
            "line 2, column 1: '0' is not a cell".to_owned(),
        ),
        (r#""x,o",b"#, r#"line 1, column 1: '"' (U+0022)"#.to_owned()),
        (
            r#""X""O"".""#,
            r#"line 1, column 1: '"' (U+0022)"#.to_owned(),
        ),
        (
            ",,,,,,,,,\n,,,,,,,,,\nx,b,o,o,o,b,x,x,x",
            format!("line 1, column 1: {GAP}"),
        ),
        (
            "Games\n,,,,,,,,\nx,,o,o,o,,x,x,x,won",
            format!("line 2, column 1: {GAP}"),
        ),
        (
            "Games\n,,,,,,,\n",
            "line 2, column 1: found 8 cells".to_owned(),
        ),
        ("Games\n,,,,,,,,", format!("line 2, column 1: {GAP}")),
        (
            HEADER,
            "line 1, column 1: the input has no grid, only a title or header".to_owned(),
        ),
    ] {
        fails(input, 0, &error);
    }
    fails(
        format!("x,b,o,o,o,b,x,x,x\n{WIDE_GAP}"),
        1,
        "line 2, column 10: found 10 cells",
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
