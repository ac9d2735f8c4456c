//! When a list may change its layout and its sign, and what sets its grids apart.

use crate::{
    forms, oracle,
    reading::{CORNER, DRAWN, EMPTY, FIRST, SECOND, fails, read, reads},
};

const DIVIDER: &str = "this line could be a divider or empty cells";
const OTHER_LAYOUT: &str = "this line is not split like the one above";

#[test]
fn only_a_line_with_a_mark_between_two_grids_changes_the_layout() {
    reads("X.O\nOO.\nXXX\no,,x,x,x,,o,o,o\n", &[FIRST, SECOND]);
    reads("X.O OO. XXX\nO.X|XX.|OOO\n", &[FIRST, SECOND]);
    let unmarked = "X.O\nOO.\nXXX\n.........\n";
    fails(unmarked, 1, &format!("line 4, column 1: {DIVIDER}"));
    reads(&format!("2\n{unmarked}"), &[FIRST, EMPTY]);
    for rows in ["X . O\nO O .\nX X X\n", "|X.O|\n|OO.|\n|XXX|\n"] {
        let error = format!("line 5, column 1: {DIVIDER}");
        fails(format!("{rows}\n...\n...\n...\n\n"), 1, &error);
    }
    for inside_a_grid in ["X.O\nO O .\nXXX\n", "X,,O\nO,O,,\nX,X,X\n"] {
        fails(
            inside_a_grid,
            0,
            &format!("line 2, column 1: {OTHER_LAYOUT}"),
        );
    }
}

#[test]
fn blank_and_written_signs_never_mix() {
    const MIXED: &str = "a blank field, but line";
    for (input, answered, place) in [
        ("X,.,O\nO,O,\nX,X,X\n", 0, "line 2, column 5"),
        ("X,,O\nO,O,.\nX,X,X\n", 0, "line 1, column 3"),
        (
            "X,.,O\nO,O,.\nX,X,X\n\nO,,X\nX,X,\nO,O,O\n",
            1,
            "line 5, column 3",
        ),
        ("x,b,b,b,o,b,b,b,", 0, "line 1, column 17"),
    ] {
        fails(input, answered, &format!("{place}: {MIXED}"));
    }
    reads("X.O\nOO_\nXXX\nO-X\nXXb\nOOO\n", &[FIRST, SECOND]);
}

#[test]
fn a_sign_that_the_list_shows_is_no_divider() {
    let pair = ".../XX./...";
    reads(
        "---\n---\n---\n\nX--\n---\n---\n\n---\nXX-\n---\n",
        &[EMPTY, CORNER, pair],
    );
    reads("---------\nX--------\n---------\n", &[EMPTY, CORNER, EMPTY]);
    reads(
        "- - -\nX X -\n- - -\nX - -\n- - -\n- - -\n",
        &[pair, CORNER],
    );
    reads("X.O/OO./XXX\n\nX--\n---\n---\n", &[FIRST, CORNER]);
    let fourth_is_empty = "X--------\n".repeat(3) + "---------\n";
    reads(&fourth_is_empty, &[CORNER, CORNER, CORNER, EMPTY]);
    fails("---\n", 0, "line 1, column 1: the grid that starts here");
}

#[test]
fn a_rule_of_the_usual_kind_shows_that_single_dashes_are_rows() {
    let grids = ["X|-|O\n-|-|-\nX|X|O", "-|-|-\nX|X|O\n-|-|-"];
    let inside = grids.map(|grid| grid.replace('\n', "\n-+-+-\n"));
    for text in [inside.join("\n"), grids.join("\n-+-+-\n")] {
        reads(&text, &["X.O/.../XXO", ".../XXO/..."]);
    }
}

/// Only a grid that the fast path could take ends the rhythm of `---` on every fourth line.
#[test]
fn the_fast_path_waits_while_dashes_may_be_dividers() {
    let text = "---\nX-O\nOO-\nXXX\n".repeat(3) + "X.O\nOO.\nXXX\n";
    let grids = [".../X.O/OO.", "XXX/.../X.O", "OO./XXX/...", FIRST, FIRST];
    reads(&text, &grids);
}

/// Only a grid that the fast path takes shows the dot.
#[test]
fn the_fast_path_shows_its_sign() {
    let dashes = "XOX\nXOO\nOXX\nx.o\noo.\nxxx\n---\n---\n---\n";
    fails(dashes, 2, &format!("line 7, column 1: {DIVIDER}"));
    reads(&dashes.replace('.', "-"), &[DRAWN, FIRST, EMPTY]);
}

#[test]
fn a_line_of_separators_is_a_gap_where_the_sign_is_written() {
    for separator in [",", ";", "\t"] {
        for sheet in [
            "X,.,O\nO,O,.\nX,X,X\n,,\nO,.,X\nX,X,.\nO,O,O\n,,\n,,\n",
            ",,\nX,.,O\nO,O,.\nX,X,X\n,,\nO,.,X\nX,X,.\nO,O,O\n",
        ] {
            reads(&sheet.replace(',', separator), &[FIRST, SECOND]);
        }
    }
}

#[test]
fn a_border_touches_its_drawing() {
    let first = "| X _ O |\n| O O _ |\n| X X X |\n";
    let second = "| O _ X |\n| X X _ |\n| O O O |\n";
    for border in ["---------\n", "+-------+\n", "=========\n"] {
        for between in [border.to_owned(), border.repeat(2), [border; 2].join("\n")] {
            let framed = format!("{border}{first}{between}{second}{border}");
            reads(&framed, &[FIRST, SECOND]);
        }
    }
    fails(
        "-----\nX.O\nOO.\nXXX\n",
        0,
        "line 1, column 1: found 5 cells",
    );
    reads(&format!("{FIRST}\n\n+-------+\n{second}"), &[FIRST, SECOND]);
    fails(format!("{FIRST}\n=======\n"), 1, "line 2, column 1: '='");
    fails("X-O\nOO-\n--\n", 0, "line 3, column 1: found 2 cells");
}

#[test]
fn a_drawing_with_tall_rows_gets_no_answer() {
    let row = |cells| format!("   |   |   \n{cells}\n   |   |   \n");
    let drawing = [" X |   | O ", " O | O |   ", " X | X | X "].map(row);
    fails(drawing.join("---+---+---\n"), 0, "line 5,");
}

#[test]
fn an_underlined_row_does_not_pass_for_a_grid() {
    const ROW: &str = "line 2, column 1: this line could be an underlined row or a whole grid";
    for grid in oracle::grids() {
        for template in ["_?_|_?_|_?_ \n", "____?____|____?____|____?____\n"] {
            let drawing = forms::fill(&template.repeat(3), grid, "_");
            fails(format!("{FIRST}\n{drawing}"), 1, ROW);
        }
    }
    reads(
        "X__|_O_|___\n_X_|_O_|__X\n_X_/_O_/___\n",
        &["X../.O./...", ".X./.O./..X", ".X./.O./..."],
    );
}

#[test]
fn rows_one_space_or_a_bare_bar_apart_are_one_grid_a_line() {
    for line in ["X.O OO. XXX", "X.O|OO.|XXX", "X  .  O  O  O  .  X  X  X"] {
        reads(&[line; 3].join("\n"), &[FIRST; 3]);
    }
}

#[test]
fn lines_that_wait_at_the_top_are_bounded() {
    let empty = |grids| "---------\n".repeat(grids) + "X--------\n";
    let most = (256_usize << 10).div_ceil("---------\n".len());
    assert_eq!(read(empty(most)).0.len(), most + 1);

    let too_many = empty(most + 1);
    let message = "column 1: the limit of 256 KiB is reached on lines that wait for a mark to show \
        what they are; remove them, or, if they are cells, start with a count of the grids";
    fails(&too_many, 0, &format!("line {}, {message}", most + 1));
    let (boards, error) = read(format!("{}\n{too_many}", most + 2));
    assert_eq!((boards.len(), error), (most + 2, None));

    // Lines above a count wait no longer.
    let (boards, error) =
        read("=========\n".repeat(most) + "1\n=========\nGames\n=====\nX........");
    assert_eq!((boards.len(), error), (1, None));
}

#[test]
fn nine_dashes_are_the_empty_board_only_in_the_layout_of_the_grids_above() {
    reads("X-OOO-XXX\n---------\n", &[FIRST, EMPTY]);
    reads("X-O/OO-/XXX\n---/---/---\n", &[FIRST, EMPTY]);
    fails(
        "X-O/OO-/XXX\n---------\n",
        1,
        &format!("line 2, column 1: {DIVIDER}"),
    );
}

#[test]
fn boards_that_are_held_in_doubt_are_bounded() {
    let divided = |grids| "X-O\nOO-\nXXX\n---\n".repeat(grids) + "XXX\nXXX\nXXX\nXXX\nXXX\nXXX\n";
    let (boards, error) = read(divided(3000));
    assert_eq!((boards.len(), error), (4002, None));
    let limit = "the limit of 4096 boards held back is reached, and still";
    fails(
        divided(3300),
        1,
        &format!("line 4, column 1: {limit} {DIVIDER}"),
    );
}

#[test]
fn boards_above_a_doubt_do_not_count_toward_its_limit() {
    let (boards, error) = read("X.OOO.XXX\n".repeat(4096) + "\nX.O  OO.  XXX\n");
    assert_eq!((boards.len(), error), (4097, None));
}

#[test]
fn a_rule_may_touch_another_only_if_it_cannot_be_cells() {
    let drawing = "X|-|O\nO|O|-\nX|X|X\n-+-+-\n";
    reads(&format!("{drawing}-+-+-\n"), &[FIRST]);
    let error = "line 5, column 1: this line could be a rule or empty cells";
    fails(format!("{drawing}---------\n"), 1, error);
    let [first, third] = ["line 1", "line 3"].map(|line| error.replace("line 5", line));
    fails(format!("---\n---\n{drawing}"), 0, &first);
    fails(format!("X--\n---\n---\n{drawing}"), 1, &third);
}
