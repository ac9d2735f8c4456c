//! A file may start with comments, but `#` for empty is never skipped as one.

use proptest::{prelude::*, sample::select};

use crate::{
    forms,
    lost_headers::LOST,
    oracle,
    reading::{CORNER, EMPTY, FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS, SQUARES, quoted, reads_however_saved, sorted},
};

const LATE: &str = "this line is not cells, and a title may only stand above the first grid, \
    like a comment; remove it";
const HASH: &str = "'#' (U+0023) is not a cell; \
    if it starts a comment, remove the comment; if it is empty, write .";
const COMMENT_OR_RECORD: &str = "this line could be a comment or a record; \
    remove it, or, if it is a record, remove the # that starts it";

fn with_ids([first, second]: [&str; 2]) -> String {
    format!("id,{NAMES}\n{first},{FIRST_CELLS}\n{second},{SECOND_CELLS}\n")
}

pub fn without_hashed_lines(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.filter(|line| !line.starts_with('#')).collect()
}

/// None of these is a plain title.
fn comments() -> Vec<String> {
    let lines = [
        "#",
        "##",
        "# X moves first",
        "  # 2024-03-09",
        "## Boards (b = blank)",
        "# Roe, D. (1991), X and O",
        "# 1. top-left: {x,o,b}",
        "# Signs: empty, x, o, b",
        "# X.OOO.XXX",
        "# x,o,b,x,o,b,x,b,b,x",
        "# ------------",
        "#  X | O | X",
        "#  X has won each of the games that follow this comment",
    ];
    let banners = [10, 18, 72, 80].map(|length| "#".repeat(length));
    lines.map(String::from).into_iter().chain(banners).collect()
}

/// What may stand above the first cells, and the two grids.
fn files() -> [(String, String); 6] {
    let records = format!("{FIRST_CELLS}\n{SECOND_CELLS}\n");
    let by_name = sorted(&format!("{SQUARES}\n{records}"));
    let (header, by_name) = by_name.split_once('\n').unwrap();
    [
        (String::new(), format!("{FIRST}\n{SECOND}\n")),
        ("2\n".into(), "X.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n".into()),
        (
            String::new(),
            "X|.|O\nO|O|.\nX|X|X\n\nO|.|X\nX|X|.\nO|O|O\n".into(),
        ),
        (String::new(), records.replace('b', "")),
        (format!("{header}\n"), by_name.into()),
        (
            format!("{NAMES}\n").replace(',', " "),
            records.replace(',', " "),
        ),
    ]
}

#[test]
fn comments_are_skipped_anywhere_above_the_first_cells() {
    let block = comments().join("\n");
    for (top, cells) in files() {
        for comment in comments().iter().chain([&block]) {
            reads(&format!("{comment}\n{top}{cells}"), &[FIRST, SECOND]);
            reads(&format!("{top}{comment}\n\n{cells}"), &[FIRST, SECOND]);
        }
    }
    reads("#\n.........\nX........\n", &[EMPTY, CORNER]);
}

/// Lines that may be rules, gaps, a count or cells, by what stands around them.
fn lines_near_a_title() -> impl Strategy<Value = String> {
    let line = select(&[
        "\n",
        "2\n",
        "---\n",
        "___\n",
        "=======\n",
        "---------\n",
        "_________\n",
        "------------------\n",
        "---+---+---\n",
        "-,-,-,-,-,-,-,-,-\n",
        ",,\n",
        "Endgames\n",
        "a1,a2,a3,b1,b2,b3,c1,c2,c3\n",
    ]);
    prop::collection::vec(line, 0..3).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn a_plain_title_in_the_place_of_a_comment_changes_nothing(
        above in lines_near_a_title(),
        comment in select(comments()),
        below in lines_near_a_title(),
        (_, cells) in select(files().to_vec()),
        empty in select(&[".", "-", "_"]),
    ) {
        let cells = cells.replace(['.', 'b'], empty);
        let file = |title: &str| format!("{above}{title}\n{below}{cells}");
        prop_assert_eq!(read(file(&comment)), read(file("Saved games")), "{}", file(&comment));
    }
}

#[test]
fn a_spreadsheet_may_pad_and_quote_a_comment() {
    let table = format!("id,{NAMES}\n1,{FIRST_CELLS}\n");
    let padding = ",".repeat(9);
    let padded = format!("# X moves first{padding}\n{table}");
    reads(&padded, &[FIRST]);
    reads(&quoted(&padded), &[FIRST]);
    reads(
        &format!("\"# X first, then O\"{padding}\n{table}"),
        &[FIRST],
    );
}

#[test]
fn a_comment_is_asked_for_its_order() {
    for names in ["# 4 0 8 1 2 3 5 6 7", "# X: c4,c0,c8,c1,c2,c3,c5"] {
        fails(format!("{names}\n{FIRST}\n"), 0, LOST);
        let error = "line 2, column 1: this line could be a header";
        fails(format!("{FIRST}\n{names}\n{SECOND}\n"), 1, error);
    }
    let in_order = "# 0 1 2 3 4 5 6 7 8";
    reads(&format!("{in_order}\nX . O\nO O .\nX X X\n"), &[FIRST]);
    let sparse = "  X O     X\n  X       O       X\n    X   X         O\n";
    let error = "line 2, column 3: columns aligned by spaces";
    fails(format!("{in_order}\n{sparse}"), 0, error);
}

#[test]
fn a_hash_for_empty_is_no_comment() {
    for form in [
        "???\n???\n???\n",
        "? ? ?\n? ? ?\n? ? ?\n",
        "? | ? | ?\n? | ? | ?\n? | ? | ?\n",
        "?????????\n",
        "? ? ? ? ? ? ? ? ?\n",
        "??? ??? ??? XOX XOO OXX\n",
        "?,?,?,?,?,?,?,?,?,won\n",
        "? , ? , ? , ? , ? , ? , ? , ? , ? , won\n",
    ] {
        let starts_empty = |grid: &oracle::Grid| grid[0] == '.';
        for grid in oracle::grids().into_iter().filter(starts_empty).step_by(41) {
            let full = forms::fill(form, ['X'; 9], ".");
            let text = forms::fill(form, grid, "#") + &full;
            fails(&text, 0, &format!("line 1, column 1: {HASH}"));
            let meant = forms::fill(form, grid, ".") + &full;
            assert_eq!(read(text.replace('#', ".")), (read(meant).0, None));
        }
    }
    for line in ["###", "#2024", "#X"] {
        fails(
            format!("{line}\n{FIRST}\n"),
            0,
            &format!("line 1, column 1: {HASH}"),
        );
    }
}

#[test]
fn no_comment_follows_a_count_on_its_line_or_has_a_tab_for_its_space() {
    for (line, column) in [("1 # X first", 5), ("#\tX moves first", 3)] {
        let error = format!("line 1, column {column}: this line is not cells, and a title may not");
        fails(format!("{line}\n{FIRST}\n"), 0, &error);
    }
}

#[test]
fn a_comment_below_the_first_cells_is_removed() {
    for (top, cells) in files() {
        for comment in comments() {
            let (boards, error) = read(format!("{top}{cells}{comment}\n{cells}"));
            let line = 1 + top.lines().count() + cells.lines().count();
            let is_late = |error: &String| {
                error.starts_with(&format!("line {line},")) && error.ends_with(LATE)
            };
            assert!(error.iter().any(is_late), "{cells}{comment}: {error:?}");
            assert_eq!(boards.len(), 2);
        }
    }
}

#[test]
fn a_label_that_starts_as_a_comment_does_is_refused() {
    for (ids, boards_before, line) in [
        (["# 1", "2"], 0, 2),
        (["1", "# 2"], 1, 3),
        (["# 1", "# 2"], 0, 2),
    ] {
        let error = format!("line {line}, column 1: {COMMENT_OR_RECORD}");
        fails(with_ids(ids), boards_before, &error);
    }
    for ids in [[" 1", " 2"], ["\"# 1\"", "\"# 2\""], ["\"# 1\"", "2"]] {
        reads(&with_ids(ids), &[FIRST, SECOND]);
    }
}

#[test]
fn every_record_starts_with_a_hash_or_none_does() {
    for ids in [["#1", "#2"], ["#1", "\"#2, again\""], ["1", "\"#2\""]] {
        reads(&with_ids(ids), &[FIRST, SECOND]);
    }
    for (ids, line, kept) in [(["#1", "2"], 2, SECOND), (["1", "#2"], 3, FIRST)] {
        let table = with_ids(ids);
        let (_, records) = table.split_once('\n').unwrap();
        for (text, line) in [(&*table, line), (records, line - 1)] {
            fails(
                text,
                1,
                &format!("line {line}, column 1: {COMMENT_OR_RECORD}"),
            );
            reads(&without_hashed_lines(text), &[kept]);
            reads(&text.replace('#', ""), &[FIRST, SECOND]);
        }
    }
    let total = format!("id,{NAMES}\n#1,x,,,,,,,,\nTotal,,,,,,,,,\n");
    fails(total, 1, "line 3, column 1: this line could be a total");
}

#[test]
fn under_a_header_a_line_that_starts_with_a_quote_is_no_comment() {
    let table = format!("id,{NAMES}\n\"# 1\",,,,,,,,,\n\"# 2\",x,,,,,,,,\n");
    reads(&table, &[EMPTY, CORNER]);
    let comment = "\"# X first, then O\",,,,,,,,";
    let error = "line 2, column 4: this line is not cells, and a title may not hold a mark";
    fails(format!("{NAMES}\n{comment}\n{FIRST_CELLS}\n"), 0, error);
}

#[test]
fn a_line_that_starts_with_a_hash_replaces_no_header_without_one() {
    let table = format!("{SQUARES}\n{FIRST_CELLS}\n");
    let by_name = sorted(&table);
    for [real, old] in [[&table, &by_name], [&by_name, &table]] {
        let (header, record) = real.split_once('\n').unwrap();
        let old = old.lines().next().unwrap();
        for hash in ["# ", "#"] {
            reads_however_saved(&format!("{header}\n{hash}{old}\n{record}"), &[FIRST]);
            reads(&format!("{hash}{old}\n{header}\n{record}"), &[FIRST]);
            reads(&format!("{hash}{old}\n{hash}{header}\n{record}"), &[FIRST]);
        }
    }
    let lost = LOST.replace("line 1", "line 2");
    fails(format!("{NAMES}\n# {by_name}"), 0, &lost);

    let spaced = by_name.replacen('\n', &format!("\n# {SQUARES}\n"), 1);
    fails(spaced.replace(',', " "), 0, LOST);
    let old = sorted(SQUARES);
    reads(&format!("# {old}# {table}").replace(',', " "), &[FIRST]);
}

#[test]
fn a_comment_that_passes_for_the_header_gets_the_blame() {
    let error = "line 1, column 1: this comment has enough fields to be the header, but line 2 has \
        another number of them; give both lines the same columns, or, only if the comment does not \
        name the columns, remove it";
    let remark = "# seed 1, depth 9, run 3, host A1, user u, Monday, noon, May, final, v2";
    for cells in [FIRST_CELLS, "X,.,O\nO,O,.\nX,X,X"] {
        let text = format!("{remark}\n{cells}\n");
        fails(&text, 0, error);
        reads(&without_hashed_lines(&text), &[FIRST]);
    }
    let words = "one,two,three,four,five,six,seven,eight,nine,result";
    fails(format!("# {words}\n{FIRST_CELLS}\n"), 0, error);
    reads(&format!("# {words}\n{FIRST_CELLS},\n"), &[FIRST]);

    let short = "line 2, column 18: this record has 9 fields";
    for header in [words, &format!("# {NAMES},result")] {
        fails(format!("{header}\n{FIRST_CELLS}\n"), 0, short);
    }
    let typo = format!("# {words}\n0,b,o,o,o,b,x,x,x,won\n");
    fails(typo, 0, "line 2, column 1: '0'");
}

#[test]
fn a_file_of_only_comments_has_no_grid() {
    let error = "line 1, column 1: the input has no grid, only a title or header, or comments";
    fails("# X wins\n#\n", 0, error);
    reads("# X wins\n0\n", &[]);
}
