//! What may stand above the first cells, and what only looks as if it could.

use crate::{
    reading::{EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS, quoted, reads_however_saved},
    support::board,
};

#[test]
fn titles_are_skipped_in_any_language() {
    for title in [
        "Tic Tac Toe\n",
        "Games of 2000",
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
        ",cross,",
        "----xcross---",
        "Game 1: X0X/0X0/X0X",
    ] {
        let (_, error) = read(format!("\n{line}\nX.OOO.XXX\n"));
        assert!(
            error.is_some_and(|error| error.starts_with("line 2,")),
            "{line}"
        );
    }
}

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
            reads_however_saved(&table, &[FIRST, SECOND]);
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
        reads_however_saved(&table, &[FIRST]);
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
        "line 2, column 1: this line could be a header",
    );
}

#[test]
fn a_quoted_record_number_is_no_count() {
    for (record, cause) in [
        ("1,x,NA,o,o,o,NA,x,x,x", "'N' (U+004E) is not a cell"),
        ("12,x,b,o,o", "this record has 5 fields"),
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
}

#[test]
fn a_title_may_have_a_rule_under_it_and_over_it() {
    for top in [
        "Results\n=======",
        "Results\n---",
        "Positions\n---------",
        "=======\nResults\n=======",
        "Results\n_______\n",
    ] {
        reads(&format!("{top}\nX.O/OO./XXX\n"), &[FIRST]);
    }
    reads("Results\n---\nX--\n---\n", &[".../X../..."]);
    reads("Results\n.........\nX.OOO.XXX\n", &[EMPTY, FIRST]);
    for (top, error) in [
        ("Results\n-", "line 2, column 1: found 1 cell"),
        ("- - - - -\nResults", "line 1, column 1: found 5 cells"),
    ] {
        fails(format!("{top}\n{FIRST}\n"), 0, error);
    }
}

#[test]
fn a_markdown_table_is_read_without_its_rule() {
    for (rule, empty) in [("---", "."), (":-:", " "), ("-", "b"), ("---", "-")] {
        let lines = [
            NAMES,
            &[rule; 9].join(","),
            &FIRST_CELLS.replace('b', empty),
        ];
        for edge in ["|", ""] {
            let line = |line: &str| format!("{edge} {} {edge}\n", line.replace(',', " | "));
            reads(&lines.map(line).concat(), &[FIRST]);
        }
    }
}

#[test]
fn a_wide_line_of_words_is_skipped_only_before_a_header_or_a_written_sign() {
    const BLANK_CELLS: &str = "x,,o,o,o,,x,x,x";
    for words in ["top,,,middle,,,bottom,,", "First round,,,,,,,,"] {
        for table in [
            format!("{words}\n{FIRST_CELLS}\n"),
            format!("{NAMES}\n{words}\n{FIRST_CELLS}\n"),
            format!("{words}\n{NAMES}\n{BLANK_CELLS}\n"),
        ] {
            reads_however_saved(&table, &[FIRST]);
        }
        let error = "line 1, column 1: this line is not a record of the table";
        fails(format!("{words}\n{BLANK_CELLS}\n"), 0, error);
    }
    for top in [
        "First round,,",
        &format!("{NAMES}\nFirst round, second draft"),
    ] {
        reads(&format!("{top}\n{BLANK_CELLS}\n"), &[FIRST]);
    }
}

#[test]
fn a_title_below_the_first_grid_is_named() {
    let late = "line 2, column 1: this line is not cells, and a title may only stand above";
    fails(format!("{FIRST}\nSecond round\n{SECOND}\n"), 1, late);
}

#[test]
fn a_caption_that_names_a_mark_is_a_late_title_but_a_remark_on_a_row_is_not() {
    let late = "line 4, column 1: this line is not cells, and a title may only stand above";
    let around = |line: &str| format!("X.O\nOO.\nXXX\n{line}\nO.X\nXX.\nOOO\n");
    for caption in [
        "Turn of player O",
        "O to move...",
        "Game 2, X against O",
        "Player X:,,",
    ] {
        fails(around(caption), 1, late);
        reads(
            &around(caption).replace(&format!("{caption}\n"), ""),
            &[FIRST, SECOND],
        );
    }
    for row in [
        "OO. first row",
        "X . O (the first row)",
        "First row:X.O",
        "  |   | X  first row",
        "X?",
    ] {
        let error = read(around(row)).1.unwrap();
        assert!(
            error.ends_with("or . for empty") || error.contains("list syntax"),
            "{error}"
        );
    }
    fails("X.O\nO blank blank\nXXX\n", 0, "line 2, column 4: 'l'");
    let padded = format!("{FIRST_CELLS}\nTurn of player O,,,,,,,,\n");
    fails(padded, 1, "line 2, column 1: this line is not a record");
}

#[test]
fn a_field_that_holds_a_grid_is_no_name() {
    let boards: Vec<String> = (0..9)
        .map(|at| format!("{:.<9}", ".".repeat(at) + "X"))
        .collect();
    let list = |item: fn(&String) -> String| boards.iter().map(item).collect::<Vec<_>>().join(", ");
    for line in [
        format!("[{}]", list(|board| format!("'{board}'"))),
        format!("{{{}}}", list(|board| format!("\"{board}\": 0.5"))),
        format!(
            "[{}]",
            list(|board| format!("'{}/{}/{}'", &board[..3], &board[3..6], &board[6..]))
        ),
    ] {
        let error = read(format!("{line}\n{FIRST}\n")).1.unwrap();
        assert!(
            error.starts_with("line 1,") && error.contains("list syntax"),
            "{error}"
        );
        let (cured, error) = read(line.replace(['[', ']', '{', '}', '\'', '"'], ""));
        let meant: Vec<_> = boards.iter().map(|rows| board(rows)).collect();
        assert!(cured == meant || error.is_some(), "{line}");
    }
    let by_r = NAMES.replace(',', "..x.o.b.,");
    reads(&format!("{by_r}..x.o.b.\n{FIRST_CELLS}\n"), &[FIRST]);
}

#[test]
fn with_no_cells_below_it_a_line_that_waits_gets_the_blame() {
    fails("Games\n\n-----\n", 0, "line 3, column 1: found 5 cells");
    fails(
        "Games\n=====\n",
        0,
        "line 1, column 1: the input has no grid",
    );
    reads("1\nGames\n---------\n", &[EMPTY]);
    reads("---\n | | \n | | \n | | \n", &[EMPTY]);
    let not_record = "line 2, column 1: this line is not a record";
    fails(format!("{NAMES}\nFirst round,,,,,,,,\n"), 0, not_record);
}
