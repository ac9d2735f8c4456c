//! A line that gives the columns an order is never skipped as a title, nor a record as a header.

use crate::{
    reading::{CORNER, EMPTY, FIRST, SECOND, fails, read, reads},
    run_order::{AXES, COUNTERS, DIRECTIONS, table},
    spreadsheet::{
        FIRST_CELLS, NAMES, SQUARES, in_order_of_play, quoted, reads_however_saved, reordered,
        sorted,
    },
};

pub const LOST: &str = "line 1, column 1: this line names the squares in another order";
const INITIALS: &str = "TL,TC,TR,ML,MC,MR,BL,BC,BR";

fn namings() -> Vec<&'static str> {
    [DIRECTIONS, AXES, COUNTERS, &[SQUARES, INITIALS]].concat()
}

#[test]
fn names_in_another_order_are_refused_where_they_are_not_the_header() {
    let changes: [fn(&str) -> String; 6] = [
        |table| table.replace(',', " "),
        |table| format!("# {}", table.replace(',', " ")),
        |table| table.replacen(',', ";", 8),
        |table| format!("id;{}", table.replacen(',', ";", 8)),
        |table| format!("\"{table}"),
        |table| table.replacen('\n', &format!("\n{NAMES}\n"), 1),
    ];
    for names in namings() {
        for change in changes {
            reads(&change(&table(names)), &[FIRST, SECOND]);
            fails(change(&in_order_of_play(&table(names))), 0, LOST);
        }
    }
}

#[test]
fn names_that_lack_one_or_two_are_refused_unless_they_are_in_order() {
    let without = |table: &str, lost: usize, delimiter| {
        let (names, records) = table.split_once('\n').unwrap();
        let kept: Vec<&str> = names.split(',').take(9 - lost).collect();
        format!("{}\n{records}", kept.join(delimiter))
    };
    for names in namings() {
        for (lost, delimiter) in [(1, ","), (2, ","), (1, " "), (2, " ")] {
            let table = table(names);
            reads(&without(&table, lost, delimiter), &[FIRST, SECOND]);
            fails(without(&in_order_of_play(&table), lost, delimiter), 0, LOST);
        }
    }
}

#[test]
fn quoted_names_with_spaces_are_in_order_or_refused() {
    let numbered: Vec<String> = (1..=9).map(|number| format!("Square {number}")).collect();
    // As pandas and astropy write it, with quotes only where a name needs them.
    let spaced = |table: &str| {
        let (names, records) = table.split_once('\n').unwrap();
        let names = quoted(names).replace("\"center\"", "center");
        (names + records).replace(',', " ")
    };
    for names in [SQUARES.replace('-', " "), numbered.join(",")] {
        let table = table(&names);
        reads(&spaced(&table), &[FIRST, SECOND]);
        let shuffled = spaced(&in_order_of_play(&table));
        let error = read(&shuffled).1.unwrap();
        assert!(
            error.starts_with("line 1,") && error.contains("another order"),
            "{error}"
        );
    }
    let by_name = sorted(&table(&SQUARES.replace('-', " ")));
    assert!(read(spaced(&by_name)).1.is_some());
    reads(&by_name, &[FIRST, SECOND]);
}

#[test]
fn exact_names_below_settle_the_order() {
    let shuffled = in_order_of_play(INITIALS);
    reads(&format!("{shuffled}{}", table(SQUARES)), &[FIRST, SECOND]);
    let spaced = table(INITIALS).replace(',', " ");
    reads(&format!("{shuffled}{spaced}"), &[FIRST, SECOND]);
    reads(&format!("center left right\n{spaced}"), &[FIRST, SECOND]);
    let by_name = in_order_of_play(&table(SQUARES));
    reads(&format!("2,7,6,9,5,1,4,3,8\n{by_name}"), &[FIRST, SECOND]);
}

#[test]
fn prose_is_skipped_whatever_directions_and_numbers_it_has() {
    for title in [
        "The best replies to the bottom right corner opening",
        "From bottom right and top left to the east",
        "bottom right, bottom left, top right, top left corners",
        "right, then, left, then, up, and, down, at, last",
        "Round 3 of 5: 2 players, 9 cells, 8 lines, depth 4, seed 7 and 1 draw",
        "Positions by depth: 1, 9, 72, 252, 756, 1260, 1520, 1140, 390",
        "Learning rates 0.5 0.1 0.7 0.3 0.9 0.2 0.8 0.4",
        "Round 12: 1 2 3 4 5 6 7 8",
        "3 wins, 1 loss, 2 draws",
        "run2 run1 run7",
        "run12 run3 run11",
        "Players: JK, LM, KL, JM, LN, KN, LK",
        "Wins on the right, draws on the left, losses in the center",
        "bottom right, center, top left",
        "It is up to us if we do or go on as an ad in my pi at no",
        "2026-12-30 run3 seed42 v2 n100 depth5 rate7",
        "game9 game3 game5 game1 game8 game2",
    ] {
        reads(&format!("{title}\nX . O O O . X X X\n"), &[FIRST]);
    }
}

#[test]
fn numbers_and_coordinates_in_a_title_are_in_order_or_refused() {
    for names in [
        "(0,0) (0,1) (0,2) (1,0) (1,1) (1,2) (2,0) (2,1) (2,2)",
        "(1,1) (1,2) (1,3) (2,1) (2,2) (2,3) (3,1) (3,2) (3,3)",
        "b(1,1) b(1,2) b(1,3) b(2,1) b(2,2) b(2,3) b(3,1) b(3,2) b(3,3)",
        "7 8 9 4 5 6 1 2 3",
        "11 12 13 21 22 23 31 32 33",
        "1st 2nd 3rd 4th 5th 6th 7th 8th 9th",
    ] {
        let list: Vec<&str> = names.split(' ').collect();
        let swapped = [&[list[1], list[0]], &list[2..]].concat().join(" ");
        for between in [" ", ", "] {
            let text = |names: &str| {
                format!(
                    "10 games, with the squares listed as {}\n{FIRST}\n",
                    names.replace(' ', between)
                )
            };
            reads(&text(names), &[FIRST]);
            fails(text(&swapped), 0, LOST);
        }
    }
}

#[test]
fn of_more_than_nine_that_count_some_nine_in_a_row_must_be_in_order() {
    let text = |numbers: &str| format!("V{}\n{FIRST}\n", numbers.replace(' ', ";V"));
    reads(&text("1 2 3 4 5 6 7 8 9 11 10"), &[FIRST]);
    reads(&text("0 7 8 9 4 5 6 1 2 3"), &[FIRST]);
    fails(text("1 10 2 3 4 5 6 7 8 9"), 0, LOST);
}

#[test]
fn a_title_is_judged_by_its_first_256_names() {
    let text = |others: usize| {
        let words = ["some", "games", "that", "we", "played"].iter().cycle();
        let words: Vec<&str> = words.take(others).copied().collect();
        format!("{} c4 c0 c8 c2 c1 c7 c3\n{FIRST}\n", words.join(" "))
    };
    fails(text(256 - 7), 0, LOST);
    reads(&text(256 - 6), &[FIRST]);
}

#[test]
fn a_name_is_judged_by_its_first_1024_characters() {
    let text = |stem_length| {
        let names = (0..9).map(|number| format!("{}{number}", "é".repeat(stem_length)));
        in_order_of_play(&names.collect::<Vec<_>>().join(",")) + FIRST
    };
    fails(text(1023), 0, LOST);
    reads(&text(1024), &[FIRST]);
}

#[test]
fn three_names_for_the_rows_or_the_columns_are_in_order_or_refused() {
    let error = "line 1, column 1: these 3 names of rows or columns are out of order; \
        put them in order, each with its cells";
    for names in [
        "left,center,right",
        "top,middle,bottom",
        "center_left,center,center_right",
        "L,M,R",
        "col_1,col_2,col_3",
        "3rd,2nd,1st",
    ] {
        for cells in ["X,.,O\nO,O,.\nX,X,X", "X.O,OO.,XXX"] {
            let table = format!("{names}\n{cells}\n");
            reads_however_saved(&table, &[FIRST]);
            for order in [[1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1]] {
                let table = reordered(&table, &order);
                fails(table.replace(',', " "), 0, error);
                fails(format!("# columns: {table}"), 0, error);
                fails(table, 0, error);
            }
        }
    }
    fails("right,center,left\nO,.,X\n.,O,O\nX,X,X\n", 0, error);
    fails("bottom,middle,top\nx,x,x,o,o,b,x,b,o,won\n", 0, error);
}

#[test]
fn nine_names_are_prose_above_rows_but_not_above_a_later_grid() {
    for title in [
        "Moves: 5 1 9 3 2 8 7",
        "In order of play, 5 1 9 3 2 8 7",
        "Played: e5 d4 f6 f4 e4 e6 d5",
        "# Corners are 1, 3, 7, 9; edges are 2, 4, 6, 8",
        "# X played MC, TL, BR, TR, TC, BC, BL",
    ] {
        for rows in [
            "X.O\nOO.\nXXX\n",
            "X,,O\nO,O,\nX,X,X\n",
            " X |   | O\n---+---+---\n O | O |\n---+---+---\n X | X | X\n",
        ] {
            reads(&format!("{title}\n{rows}\n{rows}"), &[FIRST; 2]);
            fails(format!("{title}\n{rows}\n{SECOND}\n"), 1, LOST);
            let error = "line 2, column 1: these 3 names";
            fails(format!("{title}\ncenter left right\n{rows}"), 0, error);
        }
        for count in ["", "1\n"] {
            fails(format!("{title}\n{count}{FIRST}\n"), 0, LOST);
        }
    }
}

#[test]
fn a_stray_quote_hides_no_wrapped_header() {
    let header = in_order_of_play(SQUARES).replace("middle-left", "\"middle\nleft\"");
    for title in [
        "Played on a 7\" tablet",
        "\"Best games",
        "The \"best\" of 5\"",
    ] {
        let error = "line 2, column 65: this quote is not closed";
        fails(format!("{title}\n{header}{FIRST_CELLS}\n"), 0, error);
    }
    let error = "line 1, column 75: this quote is not closed";
    fails(format!("7\" tablet,{header}1,{FIRST_CELLS}\n"), 0, error);
}

#[test]
fn a_line_break_inside_a_quoted_name_is_refused() {
    let wrapped = |column| format!("line 1, column {column}: this quote is not closed on its line");
    for names in [
        SQUARES,
        DIRECTIONS[0],
        COUNTERS[0],
        &COUNTERS[0].replace("cell", "box"),
    ] {
        let names = in_order_of_play(names);
        let in_all = quoted(&names).replace(['-', '_'], "\n");
        let start = in_all.find('\n').and_then(|end| in_all[..end].rfind('"'));
        fails(
            format!("{in_all}{FIRST_CELLS}\n"),
            0,
            &wrapped(1 + start.unwrap()),
        );
        for name in [
            "\"game\nnumber\"",
            "\"game\n\nof the\nday\"",
            "\"the\n\"\"best\"\"\ngame\"",
        ] {
            fails(format!("{name},{names}7,{FIRST_CELLS}\n"), 0, &wrapped(1));
            let last = format!("{},{name}\n{FIRST_CELLS},7\n", names.trim_end());
            fails(last, 0, &wrapped(names.len() + 1));
        }
    }
    let just_nine = format!("\"the\nfirst\",{}\n{FIRST_CELLS}\n", &NAMES[3..]);
    fails(just_nine, 0, &wrapped(1));
    let quoted_name = format!(
        "\"the\nfirst\",\"\"\"a2\"\"\",{}\n{FIRST_CELLS}\n",
        &NAMES[6..]
    );
    fails(quoted_name, 0, &wrapped(1));
    let just_eight = format!("\"the \"\"very\"\"\nfirst\",{}\n{FIRST}\n", &NAMES[6..]);
    reads(&just_eight, &[FIRST]);
}

#[test]
fn a_stray_quote_in_a_title_is_harmless() {
    let table = in_order_of_play(&table(SQUARES));
    for title in [
        "Games on a 5\" board",
        "\"Best games",
        "\"Best games\nof the year\"",
        "\"Best games\nof the year\",,,,,,,,",
        "\"Games\nof 2024\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"",
        "\"Games\nof 2024\",\" \",\" \",\" \",\" \",\" \",\" \",\" \",\" \"",
        "Games on a 5\" board\nand on a 7\" board",
    ] {
        for table in [&table, &quoted(&table), &format!("{FIRST}\n{SECOND}\n")] {
            reads(&format!("{title}\n{table}"), &[FIRST, SECOND]);
        }
        let (_, error) = read(format!("{title}\nX.0\n"));
        assert!(error.unwrap().contains("'0' is not a cell"));
    }
}

#[test]
fn a_field_of_the_first_record_may_hold_another_delimiter() {
    for target in ["|X|X|X|X|.|O|O|O|O|", "x;x;x;x;b;o;o;o;o;x", "|||||||||||"] {
        let table = format!("{INITIALS},target\nX,.,.,.,.,.,.,.,.,{target}\n");
        reads(&table, &[CORNER]);
        reads(&table.replace(',', "\t"), &[CORNER]);
    }
}

#[test]
fn the_empty_board_of_a_q_table_is_no_second_header() {
    const ACTIONS: &str = "q0,q1,q2,q3,q4,q5,q6,q7,q8";
    const VALUES: &str = "0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19";
    for names in [INITIALS, NAMES] {
        for (id, [first, second]) in [("", ["", ""]), (",", ["0,", "1,"]), ("", ["1,", "2,"])] {
            let records = format!("{first},,,,,,,,,{VALUES}\n{second}x,,,,,,,,,{VALUES}\n");
            reads_however_saved(
                &format!("{id}{names},{ACTIONS}\n{records}"),
                &[EMPTY, CORNER],
            );
        }
    }
    for cells in [7, 8] {
        let slipped = ",".repeat(cells) + VALUES;
        let table = format!("{INITIALS},{ACTIONS}\nx,,,,,,,,,{VALUES}\n{slipped}\n");
        let error = read(table).1.unwrap();
        assert!(error.contains("not a record"), "{error}");
    }
}

#[test]
fn a_header_may_stand_under_another_with_blank_columns_after_it() {
    let blanks = ",".repeat(9);
    let records = format!("{FIRST_CELLS}{blanks}\n");
    reads(&format!("{NAMES}\n{SQUARES}{blanks}\n{records}"), &[FIRST]);
}
