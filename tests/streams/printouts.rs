//! Printouts that are not read, each with its true cause and a cure that works.

use crate::{
    forms, oracle,
    reading::{CORNER, EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, SQUARES, aligned, in_order_of_play, quoted, reordered},
};

const ALIGNED: &str = "columns aligned by spaces are not read";
const WORDS: &str = "one,two,three,four,five,six,seven,eight,nine";
const INITIALS: &str = "TL,TM,TR,ML,MM,MR,BL,BM,BR";

#[track_caller]
fn is_refused_as(cause: &str, text: &str) {
    let (boards, error) = read(text);
    assert!(boards.is_empty(), "{text}");
    assert!(
        error.as_ref().is_some_and(|error| error.contains(cause)),
        "{text}{error:?}"
    );
}

#[test]
fn aligned_columns_are_refused_and_commas_cure_them() {
    let sparse = ["XO./.X./...", "X../.O./..X", ".X./X../..O"];
    for names in [
        INITIALS,
        SQUARES,
        "0,1,2,3,4,5,6,7,8",
        "X1,X2,X3,X4,X5,X6,X7,X8,X9",
        "a,b,c,d,e,f,g,h,i",
        WORDS,
    ] {
        let blank = format!("{names}\nX,O,,,X,,,,\nX,,,,O,,,,X\n,X,,X,,,,,O\n");
        is_refused_as(ALIGNED, &aligned(&blank));
        reads(&blank, &sparse);
        for index in [0, 1] {
            let indexed = format!(",{names}\n{index},{FIRST_CELLS}\n");
            is_refused_as(ALIGNED, &aligned(&indexed));
            reads(&indexed, &[FIRST]);
        }
        let rule = names.replace(|symbol| symbol != ',', "-");
        let cells = FIRST_CELLS.replace('b', "-");
        is_refused_as(ALIGNED, &aligned(&format!("{names}\n{rule}\n{cells}\n")));
    }
}

#[test]
fn names_with_spaces_hide_the_order_of_aligned_columns() {
    let error = "columns aligned by spaces are not read under more words than cells, since it is \
        unclear which words name the squares; save the table with commas, or, only if line 1 says \
        nothing of the columns, remove it";
    let no_winner = format!("{WORDS},winner\n{FIRST_CELLS},\n");
    is_refused_as(error, &aligned(&no_winner));
    reads(&no_winner, &[FIRST]);
    let numbered = (1..=9).map(|number| format!("Square {number}"));
    for names in [
        SQUARES.replace('-', " "),
        numbered.collect::<Vec<_>>().join(","),
        "one,two,three,four,the fifth,six,seven,eight,nine".into(),
    ] {
        let table = format!("{names}\n{FIRST_CELLS}\n");
        for table in [&table, &in_order_of_play(&table)] {
            is_refused_as(error, &aligned(table));
        }
        is_refused_as(error, &aligned(&table).replacen('\n', "\n# X first\n", 1));
        reads(&table, &[FIRST]);
        reads(&table.replace(',', " "), &[FIRST]);
        reads(aligned(&table).lines().last().unwrap(), &[FIRST]);
    }
}

#[test]
fn uneven_gaps_are_blank_cells_under_any_list_of_the_squares() {
    let records = "X,O,,,X,,,,\nX,,,O,,,,,X\n,,X,,O,,,X,\n";
    let sparse = "X O   X\nX   O     X\n  X  O   X\n";
    let cures = "save the table with commas, or, only if each line is a row of a grid, \
        remove the names above";
    for names in [SQUARES, INITIALS, "c0,c1,c2,c3,c4,c5,c6,c7,c8"] {
        for delimiter in [",", ";", "\t", "|", ", ", " "] {
            let names = names.replace(',', delimiter);
            for top in [names.clone(), format!("# {names}\n# X moves first")] {
                is_refused_as(cures, &format!("{top}\n{sparse}"));
            }
        }
        reads(
            &format!("{names}\n{records}"),
            &["XO./.X./...", "X../O../..X", "..X/.O./.X."],
        );
        for rows in [
            "X . O\nO O .\nX X X",
            "X  .  O\nO  O  .\nX  X  X",
            "1 X . O\nO O .\nX X X",
        ] {
            reads(&format!("# {names}\n{rows}\n"), &[FIRST]);
            reads(&format!("{}\n{rows}\n", names.replace(',', ", ")), &[FIRST]);
        }
    }
    let legend = format!("# {}\n", SQUARES.replace(',', "\n# "));
    is_refused_as(cures, &format!("{legend}{sparse}"));
    reads(sparse, &["XOX/XOX/XOX"]);
    is_refused_as("these 3 names", &format!("center,left,right\n{sparse}"));
}

#[test]
fn commas_inside_names_hide_no_aligned_columns() {
    let sparse = format!("{INITIALS}\nX,O,,,X,,,,\nX,,,,O,,,,X\n,X,,X,,,,,O\n");
    let with_spaces = format!("{}\n{FIRST_CELLS}\n", SQUARES.replace('-', " "));
    for table in [&sparse, &with_spaces] {
        let printout = aligned(&in_order_of_play(table));
        is_refused_as(ALIGNED, &printout.replacen('\n', "  note, if any\n", 1));
    }
    // With a delimiter after each field, the same layout is a padded table.
    reads(&aligned(&with_spaces.replace(',', ";,")), &[FIRST]);
}

#[test]
fn whole_grids_are_read_under_names_that_show_their_order_and_under_prose() {
    let words = "# one two three four five six seven eight nine";
    let under_words = "  X   .   O     O    O    .   X     X     X";
    reads(&format!("{words}\n{under_words}\n"), &[FIRST]);
    let comment = "# X:  c0  c1  c2  c3  c4  c5  c6  c7  c8";
    let under_comment = "      X   .   O   O   O   .   X   X   X";
    reads(&format!("{comment}\n{under_comment}\n"), &[FIRST]);
    let with_note = format!("{INITIALS},any notes\n{FIRST_CELLS},\n");
    reads(&aligned(&with_note), &[FIRST]);
    let prose = "Unfinished championship positions that we saved at the end of last week";
    for grid in ["X . O O O . X X X", "X  .  O  O  O  .  X  X  X"] {
        reads(&format!("{prose}\n{grid}\n"), &[FIRST]);
    }
    let more_prose = "Both  of  the players  had a turn";
    reads(&format!("{prose}\n{more_prose}\n{FIRST}\n"), &[FIRST]);
}

#[test]
fn under_names_between_spaces_every_line_must_be_whole_grids() {
    let names = INITIALS.replace(',', " ");
    let grid = "X - O O O - X X X";
    reads(
        &format!("{names}\n- - - - - - - - -\n{grid} {grid}\n"),
        &[EMPTY, FIRST, FIRST],
    );
    reads(
        &format!("{names}\nRound - one\n1 X.O\nOO.\nXXX\n"),
        &[FIRST],
    );
    fails(
        format!("{names}\nX - O O O - X X 0\n"),
        0,
        "line 2, column 17: '0'",
    );
    for short in ["X", "X O X", "X O X O"] {
        let error = format!("line 4, column 1: {ALIGNED}");
        fails(
            format!("{names}\nThe games that we played in the last week\n{grid}\n{short}\n"),
            1,
            &error,
        );
    }
}

#[test]
fn single_dashes_underline_single_letters_only_where_they_touch() {
    let [names, grid, dashes] = [
        "a c d e f g h i j",
        "X - O O O - X X X",
        "- - - - - - - - -",
    ];
    is_refused_as(ALIGNED, &format!("{names}\n{dashes}\n{grid}\n"));
    reads(&format!("{names}\n{grid}\n{dashes}\n"), &[FIRST, EMPTY]);
}

#[test]
fn rows_are_read_under_prose_however_they_are_spaced() {
    for rows in [
        "X . O\nO O .\nX X X",
        "X   .   O\nO   O   .\nX   X   X",
        "X  . O\nO O .\nX X X",
    ] {
        reads(
            &format!("The set of all games that were played today\n{rows}\n"),
            &[FIRST],
        );
    }
}

#[test]
fn a_header_of_two_levels_keeps_only_the_line_that_names_the_squares() {
    let cause = "this line repeats one word, and is neither cells nor a header; \
        if the header has several lines, keep only the one that names the squares";
    let table = format!("square,{INITIALS}\n0,X,,,,,,,,\n");
    for (corner, word) in [("", "mark"), ("game", "Board")] {
        let upper = corner.to_owned() + &format!(",{word}").repeat(9);
        for delimiter in [",", ";", "\t"] {
            let error = format!("line 1, column {}: {cause}", corner.len() + 2);
            fails(
                format!("{upper}\n{table}").replace(',', delimiter),
                0,
                &error,
            );
        }
    }
    reads(&table, &[CORNER]);
    fails(
        format!("{INITIALS}\n{}\n", ["None"; 9].join(",")),
        0,
        "line 2, column 1: 'N'",
    );
    fails(["E"; 9].join(","), 0, "line 1, column 1: 'E'");
}

#[test]
fn labels_on_rows_and_columns_are_named_and_removed() {
    for (letters, label, row, empty) in [
        ("  A B C\n", "# ", "? ? ?", "."),
        ("  abc\n", "# ", "???", "."),
        ("   a b c\n", "#. ", "? ? ?", "_"),
        ("", "#: ", "???", "."),
        (",A,B,C\n", "#,", "?,?,?", ""),
        ("\tA\tB\tC\n", "#\t", "?\t?\t?", "."),
        ("   A   B   C\n", "#  ", "? | ? | ?", " "),
        ("|   | A | B | C |\n", "| # ", "| ? | ? | ? |", " "),
    ] {
        for grid in oracle::grids().into_iter().step_by(97) {
            for numbers in [["0", "1", "2"], ["1", "2", "3"], ["3", "2", "1"]] {
                let rows = numbers.map(|number| label.replace('#', number) + row + "\n");
                let text = forms::fill(&rows.concat(), grid, empty);
                is_refused_as("remove the number before each row", &text);
                is_refused_as("labels on a grid's", &format!("{letters}{text}"));
            }
        }
        let cured = forms::fill(&[row; 3].join("\n"), oracle::grids()[1], empty);
        reads(&cured, &[CORNER]);
    }
    reads("2 X.O\nOO.\nXXX\nO.X\nXX.\nOOO\n", &[FIRST, SECOND]);
    for numbered_squares in [
        "1 | X | O",
        "| 1 | X | O |",
        "1|X|O",
        "1 |X |O",
        "1,X,O",
        "0 X O",
    ] {
        is_refused_as("is not a cell", numbered_squares);
    }
}

#[test]
fn numbers_above_the_columns_are_labels_beside_a_blank_corner() {
    let rows = "X,.,O\nO,O,.\nX,X,X\n";
    for frame in [
        ",0,1,2\n0,X,.,O\n1,O,O,.\n2,X,X,X\n",
        ",1,2,3\n1,X,.,O\n2,O,O,.\n3,X,X,X\n",
    ] {
        for delimiter in [",", ";", "\t"] {
            for frame in [frame.to_owned(), quoted(frame)] {
                let (boards, error) = read(frame.replace(',', delimiter));
                let is_told = |error: &String| {
                    error.starts_with("line 1,") && error.ends_with("any labels above the grid")
                };
                assert!(boards.is_empty() && error.iter().any(is_told), "{error:?}");
            }
        }
        let (_, numbered) = frame.split_once('\n').unwrap();
        reads(&reordered(numbered, &[1, 2, 3]), &[FIRST]);
    }
    for digits in ["0,1,2", "|0|1|2|", ",2,1,0"] {
        is_refused_as("digits mean", &format!("{digits}\n{rows}"));
    }
}

#[test]
fn labelled_rows_and_columns_are_put_in_order_before_the_labels_are_removed() {
    let cure = "first put the rows in order from top to bottom, and the columns from left to right, \
        each with its cells; then remove the number before each row, with its separator, and any \
        labels above the grid";
    for (header, places) in [
        ("row,center,left,right", [2, 1, 3]),
        ("row,3,1,2", [2, 3, 1]),
    ] {
        let in_order = "1,X,.,O\n2,O,O,.\n3,X,X,X\n";
        let column_at = |place| 1 + places.iter().position(|&other| other == place).unwrap();
        let moved = reordered(in_order, &[0, column_at(1), column_at(2), column_at(3)]);
        let mut rows: Vec<&str> = moved.lines().collect();
        rows.swap(0, 1);
        is_refused_as(cure, &format!("{header}\n{}\n", rows.join("\n")));

        rows.sort_unstable();
        reads(&reordered(&rows.join("\n"), &places), &[FIRST]);
    }
}
