//! Text that could mean two things is refused, and each cure in the message gives one of them.

use crate::{
    reading::{CORNER, DRAWN, EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS},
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

/// `line` could be `what` or empty cells. Removing it gives one meaning, and a count the other.
#[track_caller]
fn settles(input: &str, line: &str, what: &str, [removed, kept]: [&[&str]; 2]) {
    let error = refusal(input, &[removed, kept]);
    let number = 1 + input.lines().position(|text| text == line).unwrap();
    let cures = "remove it and any like it, or, if it is cells, start with a count of the grids";
    let message = format!("this line could be {what} or empty cells; {cures}");
    let is_at_line = error.starts_with(&format!("line {number},"));
    assert!(
        is_at_line && error.ends_with(&message),
        "{input:?}: {error}"
    );

    let others = input.lines().filter(|text| *text != line);
    reads(&others.collect::<Vec<_>>().join("\n"), removed);
    reads(&counted(input, kept), kept);
}

/// Does what each `cut` command in the message would do.
fn cuts(input: &str, error: &str) -> Vec<String> {
    let run = |command: &str| {
        let (options, fields) = command.split_once(" -f").unwrap();
        let delimiter = options.strip_prefix("cut -d").unwrap_or("\t");
        let delimiter = delimiter.trim_matches('\'');
        let (first, last) = fields.split_once('-').unwrap();
        let kept = first.parse().unwrap()..=last.parse().unwrap();
        let cut = |line: &str| {
            let fields = (1..).zip(line.split(delimiter));
            let fields =
                fields.filter_map(|(number, field)| kept.contains(&number).then_some(field));
            fields.collect::<Vec<_>>().join(delimiter) + "\n"
        };
        input.lines().map(cut).collect()
    };
    error.split('`').skip(1).step_by(2).map(run).collect()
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
        settles(&input, divider, "a divider", meanings);
    }
}

#[test]
fn nine_dashes_may_be_a_divider_until_the_sign_is_shown() {
    let meanings = [&[DRAWN, FIRST][..], &[DRAWN, EMPTY, FIRST]];
    let input = "XOXXOOOXX\n---------\nX-OOO-XXX\n";
    settles(input, "---------", "a divider", meanings);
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
        settles(&input.concat(), divider, "a divider", [&grids, &kept]);
    }
}

#[test]
fn single_dashes_between_bars_may_be_rules() {
    let input = "X|-|O\n-|-|-\nO|O|-\n-|-|-\nX|X|X\n-|-|-\n";
    let meanings = [&[FIRST][..], &["X.O/.../OO.", ".../XXX/..."]];
    settles(input, "-|-|-", "a divider", meanings);
}

#[test]
fn bare_bars_around_every_row_may_make_it_tall() {
    let input = " | | \nX| |O\n | | \n | | \nO|O| \n | | \n | | \nX|X|X\n | | \n";
    let error = refusal(input, &[&[FIRST]]);
    assert!(error.contains("remove it and any like it"), "{error}");
    reads(&input.replace(" | | \n", ""), &[FIRST]);
    let kept = [".../X.O/...", ".../OO./...", ".../XXX/..."];
    reads(&counted(input, &kept), &kept);
}

#[test]
fn a_rule_that_stands_alone_may_be_cells() {
    let input = "X| |O\nO|O| \nX|X|X\n\n---------\n";
    let kept = [FIRST, EMPTY];
    let error = refusal(input, &[&[FIRST], &kept]);
    let cures = "remove it and any like it, or, if it is cells, \
        write . for every empty cell, and start with a count of the grids";
    assert!(
        error.starts_with("line 5,") && error.ends_with(cures),
        "{error}"
    );
    reads(&input.replace("---------", ""), &[FIRST]);
    reads(&counted(&input.replace([' ', '-'], "."), &kept), &kept);
}

#[test]
fn nine_dashes_under_a_title_may_be_its_rule() {
    for title in ["Positions", "Openings, by depth", "Партии №1"] {
        let input = format!("{title}\n---------\nX--------\n");
        let meanings = [&[CORNER][..], &[EMPTY, CORNER]];
        settles(&input, "---------", "a rule under the title", meanings);
    }
    let rule = "-|-|-|-|-|-|-|-|-";
    let markdown = format!("{}\n{rule}\nX|-|-|-|-|-|-|-|-\n", NAMES.replace(',', "|"));
    let meanings = [&[CORNER][..], &[EMPTY, CORNER]];
    settles(&markdown, rule, "a rule under the title", meanings);
}

#[test]
fn a_line_of_blank_fields_may_be_a_gap_where_blank_means_empty() {
    let table = "x,,o,o,o,,x,x,x\n,,,,,,,,\no,,x,x,x,,o,o,o\n";
    let sheet = "X,,O\nO,O,\nX,X,X\n,,\n,,\n,,\nO,,X\nX,X,\nO,O,O\n";
    for (input, gap) in [(table, ",,,,,,,,"), (sheet, ",,")] {
        for delimiter in [",", ";", "\t"] {
            let [input, gap] = [input, gap].map(|text| text.replace(',', delimiter));
            let meanings = [&[FIRST, SECOND][..], &[FIRST, EMPTY, SECOND]];
            settles(&input, &gap, "a gap", meanings);
        }
    }
}

#[test]
fn a_blank_record_may_be_the_empty_board_if_another_has_no_label() {
    let input = format!("{NAMES},note\nx,,o,o,o,,x,x,x,won\n,,,,,,,,,\nx,,,,,,,,,\n");
    let error = read(&input).1.unwrap();
    let cures = "remove it and any like it, or, if it is cells, write . for every empty cell";
    assert!(
        error.starts_with("line 3,") && error.ends_with(cures),
        "{error}"
    );
    reads(&input.replace("\n,,,,,,,,,", ""), &[FIRST, CORNER]);
    let dotted = "x,.,o,o,o,.,x,x,x,won\n.,.,.,.,.,.,.,.,.,\nx,.,.,.,.,.,.,.,.,\n";
    reads(&format!("{NAMES},note\n{dotted}"), &[FIRST, EMPTY, CORNER]);
}

#[test]
fn a_word_before_blank_cells_may_be_a_total() {
    let input = format!("id,{NAMES}\n1,x,,o,o,o,,x,x,x\nTotal,,,,,,,,,\n");
    let meanings = [&[FIRST][..], &[FIRST, EMPTY]];
    settles(&input, "Total,,,,,,,,,", "a total, a heading", meanings);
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
            ("| X | O | . |", " "),
            ("X,.,O", ",,"),
        ] {
            let line = vec![row; boards].join(between) + "\n";
            let error = refusal(&line.repeat(3), &[&[]]);
            assert!(error.contains("side by side"), "{line:?}: {error}");
        }
    }
}

#[test]
fn where_several_runs_fit_either_cut_or_a_name_settles_it() {
    let meanings = ["OXX/.../...", "XX./.../..."];
    for delimiter in [",", ";", "\t", "|"] {
        let input = format!("who,{NAMES}\nO,X,X,,,,,,,\n").replace(',', delimiter);
        let error = refusal(&input, &[&[]]);
        assert!(error.contains("more than one run of 9 columns"), "{error}");
        let [one, other] = cuts(&input, &error).try_into().unwrap();
        reads(&one, &meanings[..1]);
        reads(&other, &meanings[1..]);
        for name in ["id", "note", "winner", "turn"] {
            assert!(error.contains(name), "{error}");
            reads(&input.replace("who", name), &meanings[1..]);
        }
    }
}

#[test]
fn a_cell_outside_the_grid_is_cut_off_or_named() {
    let records = format!("1,{FIRST_CELLS},first\n2,{SECOND_CELLS},o\n");
    for delimiter in [",", ";", "\t", "|"] {
        let input = format!("game,{NAMES},victor\n{records}").replace(',', delimiter);
        fails(&input, 1, "line 3, column 21: this field could be a cell");
        let [cut] = cuts(&input, &read(&input).1.unwrap()).try_into().unwrap();
        reads(&cut, &[FIRST, SECOND]);
        reads(&input.replace("victor", "winner"), &[FIRST, SECOND]);
    }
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
