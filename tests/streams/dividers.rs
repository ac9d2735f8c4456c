//! Lines that could be cells, or could only set boards apart.

use crate::{
    forms, oracle,
    reading::{EMPTY, FIRST, SECOND, fails, read, reads},
};

const DIVIDER: &str = "this line could be a divider or empty cells, so answers from here on may be wrong; \
    start with a count of the grids, divide them with a blank line, or write . for the cells";

#[test]
fn no_divider_passes_for_cells() {
    let drawing = "X| |O\n-+-+-\nO|O| \n-+-+-\nX|X|X\n";
    for (input, answered, line) in [
        ("O.X\nXX.\nOOO\n---------\nXXX\nOO.\nO..\n".to_owned(), 3, 4),
        (
            "O.X/XX./OOO\n---------\nXXX/OO./O..\n---------\n".to_owned(),
            4,
            2,
        ),
        ("X-O\nOO-\nXXX\n---------\n".to_owned(), 2, 4),
        ("XOX/XOO/OXX\n_________\nX-O/OO-/XXX\n".to_owned(), 3, 2),
        (format!("{drawing}\n---------\n\n{drawing}"), 3, 7),
        ("X.O\nOO.\nXXX\n---\n".repeat(3), 4, 4),
        ("X.O\nOO.\nXXX\n---\n".to_owned(), 1, 4),
        (drawing.replace('+', "|").repeat(3), 5, 2),
        (" | | \n-|-|-\n | | \n\n".repeat(3), 3, 1),
        (",,\nX,.,O\nO,O,.\nX,X,X\n".repeat(3), 4, 1),
        (
            "X,O,X,X,O,O,O,X,X\n,,,,,,,,\nX,X,X,O,O,O,.,.,.\n".to_owned(),
            3,
            2,
        ),
        ("\t".repeat(8) + "\nXXX\nOO.\nO..\n", 2, 1),
        ("XOXXOOOXX\n\n---\n---\n---\n\n_________".to_owned(), 3, 3),
    ] {
        let column = 1 + usize::from(input.starts_with(' '));
        fails(
            input,
            answered,
            &format!("line {line}, column {column}: {DIVIDER}"),
        );
    }
}

#[test]
fn a_sign_that_the_stream_shows_is_no_divider() {
    let (corner, pair) = ("X../.../...", ".../XX./...");
    reads(
        "---\n---\n---\n\nX--\n---\n---\n\n---\nXX-\n---\n",
        &[EMPTY, corner, pair],
    );
    reads("---------\nX--------\n---------\n", &[EMPTY, corner, EMPTY]);
    reads("XOXXOOOXX\n_________\n", &["XOX/XOO/OXX", EMPTY]);
    reads(
        "X.O\nOO.\nXXX\n\nX--\n---\n---\n\n---\n---\n---\n",
        &[FIRST, corner, EMPTY],
    );
    reads("X.O/OO./XXX\n\nX--\n---\n---\n", &[FIRST, corner]);
    reads("2\nO.X\nXX.\nOOO\n---------\n", &[SECOND, EMPTY]);
}

/// In each of these, only grids that the fast path takes cast the doubt.
#[test]
fn the_fast_path_shows_its_signs_and_its_kind_of_line() {
    for (input, answered, line) in [
        ("XOXXOOOXX\nX.OOO.XXX\n---------\n", 3, 3),
        ("XOX\nXOO\nOXX\nx.o\noo.\nxxx\n---\n---\n---\n", 3, 7),
        ("XOXXOOOXX\nXOX\nXOO\nOXX\n---------\n", 3, 5),
        ("XOX\nXOO\nOXX\nXOX/XOO/OXX\n---\n---\n---\n", 3, 5),
    ] {
        fails(
            input,
            answered,
            &format!("line {line}, column 1: {DIVIDER}"),
        );
    }
    let full = "XOX/XOO/OXX";
    reads("XOXXOOOXX\nXOXXOOOXX\n---------\n", &[full, full, EMPTY]);
}

#[test]
fn boards_side_by_side_are_suspected_on_three_lines_with_no_count() {
    const SIDE_BY_SIDE: &str = "line 2, column 1: these lines could be boards side by side, \
        so answers from here on may be wrong; put one board below another, \
        or, only if each line is one grid, start with a count";
    for (row, between) in [
        ("X|.|O", "   "),
        ("X|.|O", " "),
        ("X | . | O", "\t"),
        ("X . O", "  "),
        ("X . O", "\t"),
        ("X,.,O", "  "),
        ("X.O", "  "),
    ] {
        let line = [row; 3].join(between) + "\n";
        for after in ["", "\n", "X.OOO.XXX\nX.OOO.XXX\n"] {
            fails(format!("\n{}{after}", line.repeat(3)), 3, SIDE_BY_SIDE);
        }
        let grid = "X.O/X.O/X.O";
        reads(&format!("3\n{}", line.repeat(3)), &[grid; 3]);
        for lines in [1, 2, 4, 6, 9] {
            reads(&line.repeat(lines), &vec![grid; lines]);
        }
        reads(
            &format!("{line}{line}{FIRST}\n{line}"),
            &[grid, grid, FIRST, grid],
        );
    }
    for line in [
        "X.O OO. XXX",
        "X.O\tOO.\tXXX",
        "X  .  O  O  O  .  X  X  X",
        "X . O | O O . | X X X",
    ] {
        reads(&[line; 3].join("\n"), &[FIRST; 3]);
    }
}

#[test]
fn a_line_of_spare_rows_is_told_that_boards_side_by_side_are_not_read() {
    for cells in (1..=30).filter(|cells| *cells != 3 && cells % 9 != 0) {
        let error = read("X ".repeat(cells)).1.unwrap();
        assert!(error.contains(&format!("found {cells} cell")), "{error}");
        let is_told = error.ends_with("; boards side by side are not read");
        assert_eq!(is_told, [6, 12, 15, 21, 24, 30].contains(&cells), "{error}");
    }
}

#[test]
fn the_rule_under_a_title_does_not_pass_for_empty_boards() {
    const TITLE_RULE: &str = "this line could be a rule under the title or empty cells";
    let (corner, columns) = ("X../.../...", "|A|B|C|D|E|F|G|H|I|");
    let unframed = "a1 | a2 | a3 | b1 | b2 | b3 | c1 | c2 | c3";
    for (title, rule, boards, column) in [
        ("Positions", "---------", 1, 1),
        ("  Партии №1 ", "  --------- ", 1, 3),
        ("Openings, by depth", "------------------", 2, 1),
        (columns, "|-|-|-|-|-|-|-|-|-|", 1, 1),
        (columns, "|---|---|---|---|---|---|---|---|---|", 3, 1),
        (unframed, &["---"; 9].join(" | "), 3, 1),
        (unframed, &["---"; 9].join("|"), 3, 1),
    ] {
        fails(
            format!("{title}\n{rule}\nX--------\n"),
            0,
            &format!("line 2, column {column}: {TITLE_RULE}"),
        );
        let mut all = vec![EMPTY; boards];
        all.push(corner);
        reads(&format!("{title}\n\n{rule}\nX--------\n"), &all);
        reads(
            &format!("{}\n{title}\n{rule}\nX--------\n", all.len()),
            &all,
        );
    }
    for top in [
        "Position\n---------",
        "Positions:\n---------",
        "Positions\n.........",
        "Endgame set\n---/---/---",
        "|Positions|\n.........",
        &format!("{unframed}\n-|-|-|-|-|-|-|-|-"),
        "|Positions|\n---\n---\n---",
    ] {
        reads(
            &format!("{top}\nX--------\nX--\n---\n---\n"),
            &[EMPTY, corner, corner],
        );
    }
    reads(
        &format!("{}\n{}\n", unframed.replacen('|', "", 1), "-".repeat(18)),
        &[EMPTY; 2],
    );
    reads("|Positions|\nX--------\n---------\n", &[corner, EMPTY]);
}

#[test]
fn a_line_that_could_be_cells_or_decoration_is_refused() {
    const GAP: &str = "this line could be a gap between grids or empty cells";
    const BORDER: &str = "this line could be a border or empty cells";
    let wide_sheet = "x,b,o,o,o,b,x,x,x\nx,o,x,x,o,o,o,x,x\n,,,,,,,,\n";
    fails(wide_sheet, 2, &format!("line 3, column 1: {GAP}"));
    reads(
        &wide_sheet.replace('b', ""),
        &[FIRST, "XOX/XOO/OXX", ".../.../..."],
    );
    let sheet = "X,,O\nO,O,\nX,X,X\n,,\nO,,X\nX,X,\nO,O,O\n";
    fails(sheet, 1, &format!("line 4, column 1: {GAP}"));
    fails(
        sheet.replace(',', "\t"),
        1,
        &format!("line 4, column 1: {GAP}"),
    );
    fails(
        " | | \nX|O|X\n | | \n-----\n | | \n",
        1,
        &format!("line 5, column 2: {GAP}"),
    );
    fails(
        "---------\n| X . O |\n",
        1,
        &format!("line 1, column 1: {BORDER}"),
    );
    fails(
        "X|.|O\nO|O|.\nX|X|X\n---------\n",
        1,
        &format!("line 4, column 1: {BORDER}"),
    );
    fails(
        "X|.|O\n-+-+-\nO|O|.\nX|X|X\n---\n",
        1,
        &format!("line 5, column 1: {BORDER}"),
    );
}

#[test]
fn the_rules_of_a_drawing_vouch_for_no_separators_after_a_later_grid() {
    let drawing = "X|.|O\n-+-+-\nO|O|.\nXXX\n";
    fails(
        format!("{drawing}X.O\nOO.\nXXX\n,,\nX,,\n,,\n"),
        2,
        "line 8, column 1: this line could be a gap between grids",
    );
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
    fails(
        " |_X_|_O_|___|",
        0,
        "line 1, column 3: this line could be an underlined row",
    );
    reads(
        "X__|_O_|___\n_X_|_O_|__X\n_X_/_O_/___\n_X_ | _O_ | ___",
        &["X../.O./...", ".X./.O./..X", ".X./.O./...", ".X./.O./..."],
    );
}
