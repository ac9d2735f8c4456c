//! Text that could mean two things is refused, and each cure in the message gives one of them.

use crate::{
    reading::{CORNER, DRAWN, EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{
        FIRST_CELLS, NAMES, SECOND_CELLS, SQUARES, in_order_of_play, quoted, reordered, sorted,
    },
    support::board,
};

/// The error, which must come before any board that one of the meanings lacks.
#[track_caller]
fn refusal(input: &str, meanings: &[&[&str]]) -> String {
    let (boards, error) = read(input);
    for meaning in meanings {
        let meant: Vec<_> = meaning.iter().map(|rows| board(rows)).collect();
        assert!(meant.starts_with(&boards), "{input:?} gave {boards:?}");
    }
    error.unwrap_or_else(|| panic!("{input:?} was read"))
}

fn counted(input: &str, grids: &[&str]) -> String {
    format!("{}\n{input}", grids.len())
}

/// What a message says that a line could be, its cure, and what that puts in the line's place.
type Doubt = (&'static str, &'static str, Option<&'static str>);

const DIVIDER: Doubt = (
    "a divider",
    "put a blank line in each divider's place",
    Some(""),
);
const GAP: Doubt = ("a gap", "put a blank line in each gap's place", Some(""));
const TITLE_RULE: Doubt = (
    "a rule under the title",
    "put a blank line in the rule's place",
    Some(""),
);
const DASHED_RULE: Doubt = ("a rule", "draw each rule as -+-+-", Some("-+-+-"));
const TOTAL: Doubt = ("a total, a heading", "remove this line", None);

/// The input with `new`, or nothing, in the place of each line that is `old`.
fn replacing(input: &str, old: &str, new: Option<&str>) -> String {
    let lines = input
        .lines()
        .filter_map(|line| if line == old { new } else { Some(line) });
    lines.collect::<Vec<_>>().join("\n")
}

/// `line` could be something else or empty cells. The cure gives one meaning, a count the other.
#[track_caller]
fn settles(input: &str, line: &str, (what, cure, new): Doubt, [cured, kept]: [&[&str]; 2]) {
    let error = refusal(input, &[cured, kept]);
    let message = format!(
        "this line could be {what} or empty cells; {cure}, \
         or, if it is cells, start with a count of the grids"
    );
    let number = 1 + input.lines().position(|text| text == line).unwrap();
    let is_at_line = error.starts_with(&format!("line {number},"));
    assert!(
        is_at_line && error.ends_with(&message),
        "{input:?}: {error}"
    );

    reads(&replacing(input, line, new), cured);
    reads(&counted(input, kept), kept);
}

#[test]
fn nine_strokes_in_a_new_layout_or_sign_may_be_a_divider() {
    for (first, divider, second) in [
        ("X.O\nOO.\nXXX", "---------", "O.X\nXX.\nOOO"),
        ("X-O\nOO-\nXXX", "---------", "O-X\nXX-\nOOO"),
        ("X-O/OO-/XXX", "---------", "O-X/XX-/OOO"),
        ("X.OOO.XXX", "---------", "O.XXX.OOO"),
        ("X-OOO-XXX", "_________", "O-XXX-OOO"),
        (FIRST_CELLS, "-,-,-,-,-,-,-,-,-", SECOND_CELLS),
    ] {
        let input = format!("{first}\n{divider}\n{second}\n");
        let meanings = [&[FIRST, SECOND][..], &[FIRST, EMPTY, SECOND]];
        settles(&input, divider, DIVIDER, meanings);
    }
}

#[test]
fn nine_dashes_may_be_a_divider_until_the_sign_is_shown() {
    let meanings = [&[DRAWN, FIRST][..], &[DRAWN, EMPTY, FIRST]];
    let input = "XOXXOOOXX\n---------\nX-OOO-XXX\n";
    settles(input, "---------", DIVIDER, meanings);
}

#[test]
fn three_strokes_on_every_fourth_line_may_be_dividers() {
    let grids = [FIRST, SECOND, DRAWN];
    let below = [FIRST, ".../O.X/XX.", "OOO/.../XOX", "XOO/OXX/..."];
    let above = [".../X.O/OO.", "XXX/.../O.X", "XX./OOO/...", DRAWN];
    for (template, divider, kept) in [
        ("?\n---\n", "---", below),
        ("?\n___\n", "___", below),
        ("---\n?\n", "---", above),
    ] {
        let rows = |grid: &str| grid.replace('/', "\n").replace('.', &divider[..1]);
        let input = grids.map(|grid| template.replace('?', &rows(grid)));
        settles(&input.concat(), divider, DIVIDER, [&grids, &kept]);
    }
}

#[test]
fn a_blank_line_in_the_place_of_a_row_that_looks_like_the_divider_is_refused() {
    let grids = ["X-O\nOO-\nXXX\n", "X--\n-O-\n---\n", "X--\n---\n---\n"];
    let meant = [FIRST, "X../.O./...", CORNER];
    let input = grids.join("---\n") + "---\n";
    assert!(refusal(&input, &[&meant]).contains(DIVIDER.1));
    reads(&grids.join("\n"), &meant);
    let overdone = refusal(&replacing(&input, "---", DIVIDER.2), &[&meant]);
    assert!(overdone.contains("a blank line cuts short"), "{overdone}");
}

#[test]
fn single_dashes_between_bars_may_be_rules() {
    let input = "X|-|O\n-|-|-\nO|O|-\n-|-|-\nX|X|X\n-|-|-\n";
    let meanings = [&[FIRST][..], &["X.O/.../OO.", ".../XXX/..."]];
    settles(input, "-|-|-", DASHED_RULE, meanings);
}

#[test]
fn bare_bars_under_a_full_row_between_dashes_may_be_the_next_row() {
    let input = "-|-|-\nX|O|X\n-|-|-\n | | \n-|-|-\nO|X|O\n-|-|-\n";
    let meanings = [&["XOX/.../OXO"][..], &[".../XOX/...", ".../OXO/..."]];
    settles(input, "-|-|-", DASHED_RULE, meanings);
    reads(
        &input.replace("X|O|X", "X|-|X"),
        &[".../X.X/...", ".../OXO/..."],
    );
    reads(&input.replace(" | | ", ""), meanings[1]);
}

#[test]
fn bare_bars_around_every_row_may_make_it_tall() {
    let input = " | | \nX| |O\n | | \n | | \nO|O| \n | | \n | | \nX|X|X\n | | \n";
    let error = refusal(input, &[&[FIRST]]);
    assert!(
        error.contains("keep only the middle line of each tall row"),
        "{error}"
    );
    reads(&input.replace(" | | \n", ""), &[FIRST]);
    let kept = [".../X.O/...", ".../OO./...", ".../XXX/..."];
    reads(&counted(input, &kept), &kept);
}

#[test]
fn a_rule_that_stands_alone_may_be_cells() {
    let input = "X| |O\nO|O| \nX|X|X\n\n---------\n";
    let kept = [FIRST, EMPTY];
    let error = refusal(input, &[&[FIRST], &kept]);
    let cures = "put a blank line in the place of a rule between grids, and remove one inside a \
        grid, or, if it is cells, write . for every empty cell, and start with a count of the grids";
    assert!(
        error.starts_with("line 5,") && error.ends_with(cures),
        "{error}"
    );
    reads(&input.replace("---------", ""), &[FIRST]);
    reads(&counted(&input.replace([' ', '-'], "."), &kept), &kept);

    let inside = "X,,O\n---\nO,O,\n---\nX,X,X\n";
    assert!(refusal(inside, &[&[FIRST]]).ends_with(cures));
    reads(&replacing(inside, "---", None), &[FIRST]);
}

#[test]
fn nine_dashes_under_a_title_may_be_its_rule() {
    for title in [
        "Positions",
        "Openings, by depth",
        "Партии №1",
        "# X first",
        "#",
    ] {
        let input = format!("{title}\n---------\nX--------\n");
        let meanings = [&[CORNER][..], &[EMPTY, CORNER]];
        settles(&input, "---------", TITLE_RULE, meanings);
    }
    let over = "---------\n# X first\nX--------\n";
    settles(over, "---------", TITLE_RULE, [&[CORNER], &[EMPTY, CORNER]]);
    let rule = "-|-|-|-|-|-|-|-|-";
    let markdown = format!("{}\n{rule}\nX|-|-|-|-|-|-|-|-\n", NAMES.replace(',', "|"));
    let meanings = [&[CORNER][..], &[EMPTY, CORNER]];
    settles(&markdown, rule, TITLE_RULE, meanings);
}

#[test]
fn a_line_of_blank_fields_may_be_a_gap_where_blank_means_empty() {
    let table = "x,,o,o,o,,x,x,x\n,,,,,,,,\no,,x,x,x,,o,o,o\n";
    let sheet = "X,,O\nO,O,\nX,X,X\n,,\n,,\n,,\nO,,X\nX,X,\nO,O,O\n";
    for (input, gap) in [(table, ",,,,,,,,"), (sheet, ",,")] {
        for delimiter in [",", ";", "\t"] {
            let [input, gap] = [input, gap].map(|text| text.replace(',', delimiter));
            let meanings = [&[FIRST, SECOND][..], &[FIRST, EMPTY, SECOND]];
            settles(&input, &gap, GAP, meanings);
        }
    }
    let drawn = "X| |O\nO|O| \nX|X|X\n | | \n";
    let error = "line 4, column 2: this line could be a gap";
    fails(drawn, 1, error);
}

#[test]
fn a_blank_record_may_be_a_gap_unless_the_table_has_an_id() {
    let meanings = [&[FIRST, SECOND][..], &[FIRST, EMPTY, SECOND]];
    let [first, second] = [FIRST_CELLS, SECOND_CELLS].map(|cells| cells.replace('b', ""));
    for input in [
        format!("{NAMES},winner\n{first},x\n,,,,,,,,,\n{second},o\n"),
        format!("{SQUARES},note\n{first},won\n,,,,,,,,,\n{second},\n"),
        format!("game,{NAMES}\n1,{first}\n,,,,,,,,,\n2,{second}\n"),
        format!("id,{NAMES}\n,{first}\n,,,,,,,,,\n2,{second}\n"),
        format!("{first},won\n,,,,,,,,,\n{second},lost\n"),
    ] {
        settles(&input, ",,,,,,,,,", GAP, meanings);
    }
    let on_top = format!("{NAMES},note\n,,,,,,,,,\n{first},won\n");
    settles(&on_top, ",,,,,,,,,", GAP, [&[FIRST], &[EMPTY, FIRST]]);
}

#[test]
fn a_frame_or_an_indent_is_no_id() {
    for (form, delimiter) in [("|?|\n", "|"), ("\t?\n", "\t")] {
        let line = |fields: &str| form.replace('?', &fields.replace(',', delimiter));
        let input = [NAMES, "x,,,,,,,,", ",,,,,,,,"].map(line).concat();
        let gap = input.lines().last().unwrap();
        settles(&input, gap, GAP, [&[CORNER], &[CORNER, EMPTY]]);
    }
}

#[test]
fn a_record_with_no_mark_may_be_a_sum_if_it_lacks_the_first_label() {
    let meanings = [&[CORNER][..], &[CORNER, EMPTY]];
    for (table, sum) in [
        (format!("game,{NAMES},class\n1,x,,,,,,,,,1"), ",,,,,,,,,,1"),
        (format!("{SQUARES},id,class\nx,,,,,,,,,1,1"), ",,,,,,,,,,1"),
        (
            format!(",game,{NAMES},class\n,1,x,,,,,,,,,1"),
            ",,,,,,,,,,,1",
        ),
    ] {
        settles(&format!("{table}\n{sum}\n"), sum, TOTAL, meanings);
    }
    let before_id = format!("game,{SQUARES},id\n1,x,,,,,,,,,a\n,,,,,,,,,,b\n");
    settles(&before_id, ",,,,,,,,,,b", TOTAL, meanings);
    reads(
        &before_id.replace(",,,,,,,,,,b", "2,,,,,,,,,,"),
        &[CORNER, EMPTY],
    );
    let labelled = format!("game,{NAMES},class\n1,x,,,,,,,,,1\n2,,,,,,,,,,1\n,x,,,,,,,,,1\n");
    reads(&labelled, &[CORNER, EMPTY, CORNER]);
}

#[test]
fn a_word_before_blank_cells_may_be_a_total() {
    let input = format!("id,{NAMES}\n1,x,,o,o,o,,x,x,x\nTotal,,,,,,,,,\n");
    let meanings = [&[FIRST][..], &[FIRST, EMPTY]];
    settles(&input, "Total,,,,,,,,,", TOTAL, meanings);
    settles(
        &input.replace("Total", "No1"),
        "No1,,,,,,,,,",
        TOTAL,
        meanings,
    );
    reads(&input.replace("Total", "g1"), &[FIRST, EMPTY]);
    let among = "TL,TC,TR,id,ML,MC,MR,BL,BC,BR\nx,,o,1,o,o,,x,x,x\n,,,Total,,,,,,\n";
    settles(among, ",,,Total,,,,,,", TOTAL, meanings);
}

#[test]
fn rows_set_wide_apart_may_be_boards_side_by_side() {
    let lines = [FIRST, SECOND, DRAWN];
    let abreast = ["X.O/O.X/XOX", "OO./XX./XOO", "XXX/OOO/OXX"];
    for (between_cells, between_rows) in [
        ("", "  "),
        ("", "\t"),
        ("", " | "),
        (" ", "     "),
        (" ", " | "),
        (",", "  "),
        ("|", " "),
        (" | ", "\t"),
    ] {
        let row = |row: &str| {
            row.matches(['X', 'O', '.'])
                .collect::<Vec<_>>()
                .join(between_cells)
        };
        let write = |grids: [&str; 3], between_rows| {
            let rows = |grid: &str| {
                grid.split('/')
                    .map(row)
                    .collect::<Vec<_>>()
                    .join(between_rows)
            };
            grids.map(rows).join("\n")
        };
        let input = write(lines, between_rows);
        let error = refusal(&input, &[&lines, &abreast]);
        let message = "line 1, column 1: this line could be a row of boards side by side; \
            put one board below another, or, only if each line is one grid, \
            join its rows with / or start with a count of the grids";
        assert_eq!(error, message, "{input:?}");
        reads(&write(abreast, "\n"), &abreast);
        reads(&write(lines, "/"), &lines);
        reads(&counted(&input, &lines), &lines);
        reads(&input.replace('\n', "\n\n"), &lines);
    }
}

#[test]
fn two_to_six_boards_side_by_side_are_named() {
    for boards in 2..=6 {
        for (row, between) in [
            ("X.O", "   "),
            ("X . O", "     "),
            ("X|O|X", "     "),
            ("X|O| ", "     "),
            (" X | O | X ", "   "),
            ("X | O | X", " "),
            ("| X | O | . |", " "),
            ("X,.,O", ",,"),
        ] {
            let line = vec![row; boards].join(between) + "\n";
            let error = refusal(&line.repeat(3), &[&[]]);
            assert!(error.contains("side by side"), "{line:?}: {error}");
        }
    }
    let ruled = "X|O|X  O|X|O  X|X|O\n-+-+-  -+-+-  -+-+-\n";
    fails(
        ruled,
        0,
        "line 1, column 1: this line could be a row of boards",
    );
}

const NAME_THE_SQUARES: &str = "in a header with a field for every column, give each of the grid's \
    9 the name of its square, top-left to bottom-right";

#[test]
fn where_several_runs_fit_the_names_of_the_squares_settle_it() {
    for delimiter in [",", ";", "\t", "|"] {
        let table = |names: &str| {
            format!("name,{names}\n\"Roe, Di\",O,X,X,,,,,,,\n").replace(',', delimiter)
        };
        let error = refusal(&table(&format!("who,{NAMES}")), &[&[]]);
        assert!(error.contains("more than one run of 9 columns"), "{error}");
        assert!(error.ends_with(NAME_THE_SQUARES), "{error}");
        reads(&table(&format!("who,{SQUARES}")), &["XX./.../..."]);
        reads(&table(&format!("{SQUARES},c3")), &["OXX/.../..."]);
    }
}

#[test]
fn a_cell_outside_the_grid_was_pushed_there_or_needs_the_squares_named() {
    let table =
        |names, last: &str| format!("game,{names},victor\n1,{FIRST_CELLS},first\n2,{last}\n");
    let input = table(NAMES, &format!("{SECOND_CELLS},o"));
    fails(&input, 1, "line 3, column 21: this field could be a cell");
    let error = read(&input).1.unwrap();
    assert!(error.contains("remove the extra one") && error.ends_with(NAME_THE_SQUARES));
    reads(&input.replace(NAMES, SQUARES), &[FIRST, SECOND]);
    reads(&table(NAMES, "o,b,x,x,x,b,o,o,o,"), &[FIRST, SECOND]);
}

#[test]
fn a_value_in_a_spare_column_was_pushed_there_or_needs_a_name() {
    let pushed = ".../.../..O";
    for (names, count) in [(NAMES, ""), (SQUARES, ""), (NAMES, "2\n")] {
        let table = |name, last| format!("{count}{names},result,{name}\nx,,,,,,,,,yes,\n{last}\n");
        let error = refusal(&table("", ",,,,,,,,,O,yes"), &[&[CORNER]]);
        let cures = "if an extra cell has pushed it there, remove the extra one, \
            and otherwise name the column note in the header";
        assert!(error.ends_with(cures), "{error}");
        reads(&table("", ",,,,,,,,O,yes,"), &[CORNER, pushed]);
        reads(&table("note", "x,,,,,,,,,O,yes"), &[CORNER, CORNER]);
    }
}

#[test]
fn a_cell_in_a_spare_column_is_refused_under_a_written_sign_too() {
    let table = |name, last: &str| format!("{NAMES},{name}\n{FIRST_CELLS},\n{last}\n");
    let pushed = format!("o,{SECOND_CELLS}");
    let error = refusal(&table("", &pushed), &[&[FIRST]]);
    assert!(error.starts_with("line 3, column 19: this field is in a column with no name"));
    reads(&table("", &format!("{SECOND_CELLS},")), &[FIRST, SECOND]);
    reads(&table("note", &pushed), &[FIRST, "OO./XXX/.OO"]);
}

#[test]
fn columns_out_of_order_are_renamed_or_sorted_by_number() {
    let cures = "rename each of the 9 for the square that it holds, such as top-left or center, \
        or, only if they are numbered row by row, sort the columns by number, each with its cells";
    let table = |names| in_order_of_play(&format!("{names}\n{FIRST_CELLS}\n"));
    for names in ["0,1,2,3,4,5,6,7,8", "2,7,6,9,5,1,4,3,8", NAMES] {
        assert!(refusal(&table(names), &[&[FIRST]]).ends_with(cures));
    }
    reads(&table(SQUARES), &[FIRST]);
    reads(&sorted(&table("0,1,2,3,4,5,6,7,8")), &[FIRST]);
    reads(&sorted(&table(NAMES)), &[FIRST]);
}

#[test]
fn a_wrapped_name_is_put_on_one_line() {
    let names = quoted(&sorted(SQUARES));
    let record = sorted(&format!("{SQUARES}\n{FIRST_CELLS}\n")).replace(&sorted(SQUARES), "");
    let error = refusal(&(names.replace('-', "\n") + &record), &[&[FIRST]]);
    assert!(error.contains("put a space in the place of each line break inside a quoted field"));
    reads(&(names.replace('-', " ") + &record), &[FIRST]);
}

#[test]
fn the_part_under_a_second_header_is_read_on_its_own() {
    let cure = "read the part that starts with this line on its own";
    let second = sorted(&format!("{SQUARES}\n{SECOND_CELLS}\n"));
    for first in [
        format!("{SQUARES}\n{FIRST_CELLS}\n"),
        format!("{NAMES},class\n{FIRST_CELLS},won\n"),
        format!("Games\n{FIRST}\n"),
    ] {
        for second in [
            second.clone(),
            second.replace(',', ";"),
            second.replace('\n', ",,,,,,,,\n"),
            format!("V1,V2,V3,V4,V5,V6,V7,V8,V9\n{SECOND_CELLS}\n").replace(',', " "),
        ] {
            let error = refusal(&format!("{first}{second}"), &[&[FIRST]]);
            assert!(
                error.starts_with("line 3,") && error.contains(cure),
                "{error}"
            );
            reads(&second, &[SECOND]);
        }
    }
}

#[test]
fn a_line_under_a_table_that_is_no_record_is_removed() {
    let table = format!("|{NAMES}|\n|{FIRST_CELLS}|\n").replace(',', "|");
    let full_border = "|---".repeat(9) + "|";
    for line in [
        "+--+--+",
        "|----+----|",
        &full_border,
        "```",
        "(1 row)",
        "958",
    ] {
        let error = refusal(&format!("{table}{line}\n"), &[&[FIRST]]);
        assert!(
            error.starts_with("line 3, column 1: this line is not a record"),
            "{error}"
        );
        assert!(error.ends_with("a border or a fence, remove it"));
    }
    reads(&table, &[FIRST]);
    let short = format!("{FIRST_CELLS}\n-,-,-\n").replace(',', "\t");
    fails(short, 1, "line 2, column 6: this record has 3 fields");
}

#[test]
fn of_grids_in_one_field_only_that_column_is_kept() {
    let message = "this grid is in one field beside others, which is not read; \
        keep only the column of the grids";
    for (names, record) in [
        ("id,board", "1,?"),
        ("board,turn", "?,X"),
        ("player,board", "Otto,?"),
        ("date,board,result", "2026-12-30,?,O won"),
        ("board,q0,q1,q2,q3,q4,q5,q6,q7,q8", "?,1,2,3,4,5,6,7,8,9"),
    ] {
        let column = record.split(',').position(|field| field == "?").unwrap();
        let place = format!("line 2, column {}", 1 + record.find('?').unwrap());
        let [first, second] = [FIRST, SECOND].map(|grid| record.replace('?', grid));
        let table = format!("{names}\n{first}\n{second}\n");
        for delimiter in [",", ";", "|"] {
            let error = refusal(&table.replace(',', delimiter), &[&[FIRST]]);
            assert_eq!(error, format!("{place}: {message}"));
        }
        assert!(refusal(&quoted(&table), &[&[FIRST]]).ends_with(message));
        reads(&reordered(&table, &[column]), &[FIRST, SECOND]);
    }
}

#[test]
fn a_slip_beside_a_grid_in_one_field_keeps_the_blame() {
    fails("X.OOO.XXX,O.XXX.OO0\n", 1, "line 1, column 19: '0'");
    fails("X.OOO.XXX,O.XXX.O00\n", 1, "line 1, column 18: '0'");
    fails("X.OOO.XXX,O.\n", 1, "line 1, column 11: found 11 cells");
    let table = format!("{SQUARES},next\nx,b,0,o,o,b,x,x,x,{SECOND}\n");
    fails(table, 0, "line 2, column 5: '0'");
}

#[test]
fn a_record_of_another_width_is_told_what_to_add_or_remove() {
    let table = |header, last| format!("{NAMES},{header}\n{FIRST_CELLS},{last}\n");
    let short = format!("{NAMES},result\nx,x,x,o,o,b,b,b,x\n");
    let message = "line 2, column 18: this record has 9 fields, but the table has 10 columns; \
        add each missing field in its own column";
    assert_eq!(refusal(&short, &[&[]]), message);
    reads(&short.replace("b,x\n", "b,b,x\n"), &["XXX/OO./..."]);

    let message = "line 2, column 21: this record has 11 fields, but the table has 10 columns; \
        remove each field that does not belong, or, if it is a column of its own, \
        add that column in the same place on every line";
    assert_eq!(refusal(&table("result", "x,late"), &[&[]]), message);
    reads(&table("result", "x"), &[FIRST]);
    reads(&table("result,when", "x,late"), &[FIRST]);
}

#[test]
fn mixed_signs_are_mended_either_way() {
    let input = format!("{FIRST_CELLS}\no,,x,x,x,b,o,o,o\n");
    let message = "line 2, column 3: a blank field, but line 1 writes b for empty; \
        fill in every cell, or leave every empty one blank";
    assert_eq!(refusal(&input, &[&[FIRST]]), message);
    reads(&input.replace(",,", ",b,"), &[FIRST, SECOND]);
    reads(&input.replace('b', ""), &[FIRST, SECOND]);
}
