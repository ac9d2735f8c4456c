//! `Board::from_str`.

mod forms;
mod oracle;
mod support;

use proptest::prelude::*;
use support::{board, board_of};
use tictactoe_lookup::Board;

#[track_caller]
fn reads(text: &str, rows: &str) {
    assert_eq!(text.parse(), Ok(board(rows)), "{text:?}");
}

#[track_caller]
fn refuses(text: &str, start: &str) {
    let error = text.parse::<Board>().expect_err(text).to_string();
    assert!(error.starts_with(start), "{text:?} gave: {error}");
}

#[test]
fn every_board_reads_back_in_every_form() {
    let mut all_forms = forms::forms();
    all_forms.extend(["???\n???\n???", "???/???/???", "?????????"].map(|template| (template, " ")));
    all_forms.extend(
        ["?\t?\t?\n?\t?\t?\n?\t?\t?", "?\t?\t?\t?\t?\t?\t?\t?\t?"].map(|template| (template, "")),
    );
    for grid in oracle::grids() {
        let board = board_of(grid);
        assert_eq!(board.to_string().parse(), Ok(board));
        for (template, empty) in &all_forms {
            let text = forms::fill(template, grid, empty);
            assert_eq!(text.parse(), Ok(board), "{text:?}");
        }
    }
}

#[test]
fn one_board_as_people_write_it() {
    for text in [
        "x.o\noo.\nxxx\n",
        "\u{feff}X.O\r\nOO.\r\nXXX\r\n",
        "X.O\rOO.\rXXX\r",
        "\n    X.O\n    OO.\n    XXX\n",
        "\t\t\n\t\tX.O\n\t\tOO.\n\t\tXXX\n\t\t",
        "\n\t\tX\t.\tO\n\t\tO\tO\t.\n\t\tX\tX\tX\n\t\t",
        "X.O \nOO.  \nXXX\t\n",
        "X.O\n\nOO.\n\nXXX",
        "X.O\nO O .\nx,x,x",
        "X,.,O,\nO,O,.,\nX,X,X",
        "X| |O|\nO|O| |\nX|X|X|",
        "X.O/OO./XXX/",
        " X |   | O\n-----------\n O | O |\n-----------\n X | X | X",
        "---|---|---\n X |   | O\n---|---|---\n O | O |\n---|---|---\n X | X | X",
        "X| |O\n---\nO|O| \n---\nX|X|X",
        "---------\n| X _ O |\n| O O _ |\n| X X X |\n---------",
        " --- --- ---\n| X |   | O |\n --- --- ---\n| O | O |   |\n --- --- ---\n| X | X | X |\n --- --- ---",
    ] {
        reads(text, "X.O/OO./XXX");
    }
    reads("X--\n---\n--O", "X../.../..O");
    reads("XXX/XXX/XXX", "XXX/XXX/XXX");
}

#[test]
fn two_rules_settle_which_lines_of_a_drawing_are_rows() {
    for template in [
        "     |     |     \n  ?  |  ?  |  ?  \n_____|_____|_____\n     |     |     \n  ?  |  ?  |  ?  \n\
         _____|_____|_____\n     |     |     \n  ?  |  ?  |  ?  \n     |     |     \n",
        "   |   |\n ? | ? | ?\n   |   |\n-----------\n   |   |\n ? | ? | ?\n   |   |\n-----------\n   \
         |   |\n ? | ? | ?\n   |   |",
        "?|?|?\n\n | | \n\n-+-+-\n\n?|?|?\n\n | | \n\n-+-+-\n\n?|?|?\n\n | | ",
        " | | \n?|?|?\n-|-|-\n | | \n?|?|?\n-|-|-\n | | \n?|?|?\n | | ",
        "+-+-+-+\n|?|?|?|\n| | | |\n+-+-+-+\n|?|?|?|\n| | | |\n+-+-+-+\n|?|?|?|\n| | | |\n+-+-+-+",
        "\n\t?|?|?\n\t-|-|-\n\t?|?|?\n\t-|-|-\n\t?|?|?\n\t",
        "-|-|-\n?|?|?\n-|-|-\n?|?|?\n-|-|-\n?|?|?\n-|-|-",
        "|?|?|?|\n|-|-|-|\n|?|?|?|\n|-|-|-|\n|?|?|?|",
    ] {
        for grid in oracle::grids() {
            for empty in [" ", "."] {
                let text = forms::fill(template, grid, empty);
                assert_eq!(text.parse(), Ok(board_of(grid)), "{text:?}");
            }
        }
    }
    reads("X|-|O\n-|-|-\nX|X|O", "X.O/.../XXO");
    reads(
        "X|-|O\n | | \n-+-+-\n-|-|-\n | | \n-+-+-\nX|X|O\n | | ",
        "X.O/.../XXO",
    );
}

/// `X` stands for a row with a mark, `.` for bare bars, `=` for a rule and `-` for a dashed one.
fn drawing(sketch: &str) -> String {
    let line = |symbol| match symbol {
        'X' => "|X| | |\n",
        '.' => "| | | |\n",
        '=' => "|===|===|===|\n",
        '-' => "|-|-|-|\n",
        _ => "\n",
    };
    sketch.chars().map(line).collect()
}

#[test]
fn a_drawing_that_could_be_several_boards_is_not_one() {
    for sketch in [
        "X..=X..=X..",
        ".X.=.X.=..X",
        ".X.=.X.= .X.",
        "X=X.=X..",
        "X=X=X...",
        ".X.=X=X..",
        "X=X..=X..",
        "X-X -X-",
        "X-X.-X-",
        "X-.. .-X.",
    ] {
        assert!(drawing(sketch).parse::<Board>().is_err(), "{sketch}");
    }
}

#[test]
fn a_drawing_with_uneven_filler_is_one_board_if_it_cannot_be_several() {
    for sketch in [
        "X.=X=X",
        "X=X=X..",
        "X.=X=X..",
        "X=X...=X",
        "X..=X.=X",
        "X..=X=X...",
        "X..=X..=X",
        ".X.= X=X",
        "X-X-X-",
    ] {
        reads(&drawing(sketch), "X../X../X..");
    }
    let written = drawing("X..=X..= X..").replace("X| | ", "X|.|.");
    reads(&written, "X../X../X..");
}

#[test]
fn a_blank_markdown_header_is_no_row_above_three_others() {
    for grid in oracle::grids() {
        for empty in [" ", "_", "-"] {
            let text = forms::fill(forms::UNDER_BLANK_HEADER, grid, empty);
            assert_eq!(text.parse(), Ok(board_of(grid)), "{text:?}");
        }
    }
    let header = "\n||||\n|:-:|:-:|:-:|\n";
    reads(&format!("{header}|X|X|X|\n|O|O| |\n"), ".../XXX/OO.");
    for above in ["", "+-+-+-+"] {
        let rows = "|X|X|X|\n|O|O| |\n| | | |\n";
        reads(&format!("{above}{header}{rows}"), "XXX/OO./...");
    }
    refuses(
        &format!("{header}|X|X|X|\n|O|O| |\n|0| | |\n"),
        "line 6, column 2: '0'",
    );
    let bordered = "|X|X|X|\n".repeat(3) + "+-+-+-+\n";
    for rows in ["|X|X|X|\n".repeat(4), "X|X|X\n".repeat(3), bordered] {
        refuses(&format!("{header}{rows}"), "line ");
    }
}

#[test]
fn a_drawing_needs_three_bands_with_one_row_in_each() {
    const EXTRA: &str = "column 1: a board has 3 rows, but there are more";
    for (text, line) in [
        ("X|O|X\n-|-|-\nO|X|O\nX|X|O", 4),
        ("X|O|X\n-|-|-\nO|X|O\nO|X|O\n-|-|-\nX|X|O", 6),
        ("X|O|X\n-+-+-\n-|-|-\n-+-+-\nO|X|O\n-+-+-\nX|X|O", 7),
        ("X|O|X\n-+-+-\n | | \n-+-+-\nO|X|O\n-+-+-\nX|X|O", 7),
        ("X|O|X\n-|-|-\nO|X|O\n-+-+-\nX|X|O", 5),
        ("X|O|X\n-|-|-\n-|-|-\nO|X|O\n-|-|-\nX|X|O", 4),
        ("XOX\n---\nOXO\n---\nXXO", 4),
    ] {
        refuses(text, &format!("line {line}, {EXTRA}"));
    }
    refuses(
        " | | \nX|O|X\n-+-+-\n | | \nO|X\n-+-+-\n | | \nX|X|O",
        "line 5, column 1: found 2 cells",
    );
    refuses(
        " | | \nX|O|X\n-+-+-\n | \nO|X|O\n-+-+-\n | | \nX|X|O",
        "line 4, column 2: found 2 cells",
    );
}

#[test]
fn a_space_is_a_cell_where_that_is_the_one_reading() {
    reads("\u{feff}\r\nx o\r\noo \r\nxxx\r\n\r\n", "X.O/OO./XXX");
    reads("\n   \n X \n   \n    ", ".../.X./...");
    reads("\n    X O\n    OO \n    XXX\n    ", "X.O/OO./XXX");
    reads("\t X  \n\tO   \n\t  X \n", ".X./O../..X");
    reads("X O\nOO \nXXX\n   ", "X.O/OO./XXX");
    reads("\nX OOO XXX\n", "X.O/OO./XXX");
}

#[test]
fn a_space_is_refused_where_it_could_be_padding() {
    for text in [
        "X O\nOO\nXXX",
        "X. \n...\n...",
        "X O\nOO.\nXXX",
        "   \n   \n X \n   ",
        "X O  \nO X  \nX O  ",
        "  X \n  O \n  X ",
        "  X O\n  OO \n     ",
        "X O\n OO \n XXX",
        "X O\n\nOO \n   ",
        "X O / O  / X  ",
        "XOX OXO X  ",
        "X  X\nO \nXOX",
        "|X  |\n| O |\n|  X|",
        "| X     |\n|   O   |\n|     X |",
    ] {
        refuses(text, "line ");
    }
}

#[test]
fn two_tabs_before_rows_with_spaces_are_never_two_cells() {
    for grid in oracle::grids() {
        let text = forms::fill("\t\t???\n\t\t???\n\t\t???\n", grid, " ");
        let read = text.parse::<Board>();
        assert!(read.is_err() || read == Ok(board_of(grid)), "{text:?}");
    }
    reads("\t\tX  \n\t\t O \n\t\t  X\n", "X../.O./..X");
    reads("\t\tX\n\t\tO\n\t\tX\n", "..X/..O/..X");
    reads("\t\tX| |O\n\t\tO|O| \n\t\tX| |X\n", "X.O/OO./X.X");
}

#[test]
fn blank_and_written_signs_never_mix() {
    for (template, blank_at) in [
        ("?,?,?,?,?,?,?,?,", "line 1, column 17"),
        ("?|?|?\n?|?|?\n|?|?", "line 3, column 1"),
    ] {
        for empty in [".", "_", "-", "b"] {
            let text = template.replacen('?', "x", 2).replace('?', empty);
            refuses(
                &text,
                &format!("{blank_at}: a blank field, but line 1 writes {empty} for empty"),
            );
        }
    }
}

#[test]
fn boards_side_by_side_are_named() {
    refuses(
        "X.O  X.O  X.O\nOO.  OO.  OO.",
        "line 2, column 1: boards side by side",
    );
    for line in [
        "X|O|X     O|X|O",
        "X | O | X O | X | O",
        "+-+-+-+   +-+-+-+",
        "X,.,O,,O,.,X",
    ] {
        refuses(line, "line 1, column 1: boards side by side");
    }
    for (line, error) in [
        ("-+-+-", "2: '+'"),
        ("X,,O,,O,,X", "1: found 7 cells"),
        ("X,.,O,X,O,.,X", "1: found 7 cells"),
        ("X,.,O,,O,0,X", "10: '0'"),
        ("|X|.|O", "1: found 4 cells"),
    ] {
        refuses(line, &format!("line 1, column {error}"));
    }
}

#[test]
fn a_space_is_not_blamed_for_a_fault_elsewhere() {
    refuses("X O\nOO\nXXX", "line 2, column 1: found 2 cells");
    refuses("X O\nOO \nXXXX", "line 3, column 1: found 4 cells");
    refuses("X O\nOO \nXXX\nXOX", "line 4, column 1: a board has 3 rows");
    refuses(
        "   \n X \n  ",
        "line 1, column 1: the grid that starts here has 2 rows",
    );
    refuses("XXX\nO O\nOO.", "line 2, column 1: found 2 cells");
    refuses("X|O|X\n   \nO| |X\nX|O", "line 4, column 1: found 2 cells");
    for (text, place) in [
        ("X O\nOO \nXX0", "line 3, column 3"),
        ("X O/OO /XX0", "line 1, column 11"),
        ("X OOO XX0", "line 1, column 9"),
        ("\n  X O\n  OO \n  XX0", "line 4, column 5"),
        ("X O\n-_=+:|,;/.b\t\nXX0", "line 3, column 3"),
    ] {
        refuses(text, &format!("{place}: '0' is not a cell"));
    }
}

#[test]
fn uneven_rows_are_refused_even_when_they_add_up_to_nine() {
    let cells: Vec<&str> = "X . O O O . X X X".split(' ').collect();
    let separators = [
        ("", "\n"),
        ("", "/"),
        ("", " "),
        ("", ","),
        (" ", "\n"),
        (",", "\n"),
        (",", ";"),
        ("|", "/"),
        ("\t", "\n"),
    ];
    for (between_cells, between_rows) in separators {
        for first in 1..9 {
            for second in first..9 {
                let rows = [&cells[..first], &cells[first..second], &cells[second..]];
                let rows = rows.into_iter().filter(|row| !row.is_empty());
                let rows: Vec<String> = rows.map(|row| row.join(between_cells)).collect();
                let text = rows.join(between_rows);
                assert_eq!(
                    text.parse::<Board>().is_ok(),
                    (first, second) == (3, 6),
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn a_wrong_shape_is_named_with_its_place() {
    refuses("", "line 1, column 1: the input has no cells");
    refuses(" \n\t\n", "line 1, column 1: the input has no cells");
    refuses(
        "X.O",
        "line 1, column 1: the grid that starts here has 1 row, not 3",
    );
    refuses(
        "\n X.O\n OO.",
        "line 2, column 2: the grid that starts here has 2 rows, not 3",
    );
    refuses(
        "X.O\nOO.\nXXX\n...",
        "line 4, column 1: a board has 3 rows, but there are more",
    );
    refuses(
        "X.OOO.XXX X.OOO.XXX",
        "line 1, column 11: a board has 3 rows",
    );
    refuses(
        "X.OOO.XX",
        "line 1, column 1: found 8 cells, but a row has 3 and a grid has 9",
    );
    refuses("X.OO\nO.\nXXX", "line 1, column 1: found 4 cells");
    refuses("X.O\r\nOO.\r\tX", "line 3, column 2: found 1 cell,");
    refuses("X.O\n--\nOO.\nXXX", "line 2, column 1: found 2 cells");
    refuses("--\nX.O\nOO.\nXXX", "line 1, column 1: found 2 cells");
    refuses("X.O\nOO.\nXXX\n----", "line 4, column 1: found 4 cells");
    refuses(
        "X|-|O\n-|-\nO|O|-\nX|X|X",
        "line 2, column 1: found 2 cells",
    );
    refuses("|X|.|O|\n|O|O|\n|X|X|X|", "line 2, column 2: found 2 cells");
    refuses(
        "O\nX..\n...\n...",
        "line 1, column 1: found 1 cell, but a row has 3 and a grid has 9; if this says whose turn",
    );
    refuses("|X  |\n| O |\n|  X|", "line 1, column 2: found 1 cell,");
    refuses(
        "_X_|_O_|___\n___|_X_|___\n   |   | O ",
        "line 2, column 1: this line could be an underlined row",
    );
    refuses(",X,O,\n,O,X,\n,X,X,", "line 1, column 1: found 4 cells");
    refuses(
        "X.OO/O./XXX",
        "line 1, column 6: the cells are not split evenly",
    );
    refuses(
        "X/./O\nOO.\nXXX",
        "line 1, column 3: the cells are not split evenly",
    );
    refuses(
        "\t\tX.O\n\t\tO\n\t\tXXX",
        "line 2, column 3: the rows are split in different ways",
    );
    refuses(
        "|X|.|O|\n|X|X|X|\n|O|O",
        "line 3, column 1: the rows are split in different ways",
    );
    refuses(
        "|O|O\n|X|.|O|\n|X|X|X|",
        "line 2, column 1: the rows are split in different ways",
    );
    refuses(
        " | | \nX|O|X\n_____\n | | ",
        "line 3, column 1: there is a rule under the second row",
    );
}

#[test]
fn a_wrong_character_is_shown_with_its_place() {
    refuses(
        "X0X\n.0.\n.X.",
        "line 1, column 2: '0' is not a cell, because programs disagree on what digits mean; \
         write the letter X or O, or . for empty",
    );
    refuses("120\n010\n002", "line 1, column 1: '1' is not a cell");
    for (text, place) in [
        ("+1,-1,0\n0,0,0\n0,0,0", "line 1, column 1"),
        ("X O\nOO \nX +1", "line 3, column 3"),
    ] {
        let cause = "'+' starts a number, which is not a cell, because programs disagree";
        refuses(text, &format!("{place}: {cause}"));
    }
    refuses(
        "X+O\n...\n...",
        "line 1, column 2: '+' (U+002B) is not a cell",
    );
    refuses(
        "X\u{2026}\n.O.\n...",
        "line 1, column 2: '…' (U+2026) is not a cell",
    );
    refuses(
        "\u{feff}\u{425}.O\nOO.\nXXX",
        "line 1, column 1: '\u{425}' (U+0425)",
    );
    refuses("X.O\nOO\u{a0}\nXXX", r"line 2, column 3: '\u{a0}' (U+00A0)");
    refuses(
        "X.O\nOO.\nXXX\u{1b}",
        r"line 3, column 4: '\u{1b}' (U+001B)",
    );
}

#[test]
fn no_other_character_is_a_cell() {
    let is_cell = |character: &char| format!("X.O\nO{character}.\nXXX").parse::<Board>().is_ok();
    let accepted: String = ('\0'..=char::MAX).filter(is_cell).collect();
    assert_eq!(accepted, "-.BOX_box");
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn case_padding_and_line_ends_change_nothing(
        (grid, text) in forms::any_grid()
            .prop_flat_map(|grid| (Just(grid), forms::any_writing(vec![grid])))
    ) {
        prop_assert_eq!(text.parse(), Ok(board_of(grid)));
    }

    #[test]
    fn any_text_keeps_its_marks_or_is_refused_at_a_place_in_it(
        text in prop_oneof![forms::near_miss(), any::<String>()]
    ) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(forms::marks(&board.to_string()), forms::marks(&text)),
            Err(error) => {
                let text = text.replace("\r\n", "\n");
                let line = text.split(['\r', '\n']).nth(usize::try_from(error.line() - 1)?);
                prop_assert!(line.is_some_and(|line| error.column() <= line.len() + 1));
            }
        }
    }
}
