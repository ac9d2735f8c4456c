//! Names that no split shows, as on nine lines, are held to their English directions.

use proptest::{prelude::*, sample::select};

use crate::{
    comments::without_hashed_lines,
    lost_headers::LOST,
    reading::{FIRST, SECOND, fails, read, reads},
    run_order::{any_order, table},
    spreadsheet::{FIRST_CELLS, NAMES, SQUARES, in_order_of_play, reordered, sorted},
};

const LEGEND: &str = "this line is part of a legend that names the squares in another order; \
    in the place of all its lines and any header, put one line that names every column in the \
    order of the cells, with commas between the names and between the cells, or, only if the \
    legend says nothing of their order, remove all its lines";
const PROSE: &str = "# X first, from top to bottom and left to right\n";

const NAMINGS: &[&str] = &[
    SQUARES,
    "Top Left,Top Middle,Top Right,Middle Left,Middle Middle,Middle Right,\
     Bottom Left,Bottom Middle,Bottom Right",
    "left_upper,mid_upper,right_upper,left_mid,mid,right_mid,left_lower,mid_lower,right_lower",
    "NorthWest,North,NorthEast,West,Center,East,SouthWest,South,SouthEast",
    "UP LEFT,UP,UP RIGHT,LEFT,CENTER,RIGHT,DOWN LEFT,DOWN,DOWN RIGHT",
];

/// The table with its header as comments, each of so many names.
fn with_legend(table: &str, per_line: usize) -> String {
    let (names, records) = table.split_once('\n').unwrap();
    let names: Vec<&str> = names.split(',').collect();
    let line = |(index, names): (usize, &[&str])| {
        format!("# Column {}: {}\n", 1 + index * per_line, names.join(" "))
    };
    let lines: String = names.chunks(per_line).enumerate().map(line).collect();
    lines + records
}

#[test]
fn a_legend_in_order_is_skipped_beside_any_prose() {
    for names in NAMINGS {
        for per_line in [1, 2, 3, 5] {
            let text = with_legend(&table(names), per_line);
            let below = text.replacen(FIRST_CELLS, &format!("{PROSE}{FIRST_CELLS}"), 1);
            for text in [format!("{PROSE}{text}"), text.replace("# ", ""), below] {
                reads(&text, &[FIRST, SECOND]);
            }
        }
    }
}

#[test]
fn a_sorted_legend_is_refused_and_each_cure_works() {
    for names in NAMINGS {
        let by_name = sorted(&table(names));
        for per_line in [1, 5] {
            let text = with_legend(&by_name, per_line);
            for text in [text.replace(',', " "), text.replace(',', ""), text] {
                let (boards, error) = read(&text);
                assert!(boards.is_empty() && error.unwrap().ends_with(LEGEND));
            }
        }
        reads(&by_name, &[FIRST, SECOND]);
    }
    let unrelated = with_legend(&sorted(SQUARES), 1) + FIRST;
    fails(&unrelated, 0, &format!("line 1, column 1: {LEGEND}"));
    reads(&without_hashed_lines(&unrelated), &[FIRST]);
    fails(format!("# left, right\n{unrelated}"), 0, "line 2,");
}

#[test]
fn a_legend_says_nothing_of_rows_or_of_exact_names() {
    let legend = with_legend(&sorted(SQUARES), 1);
    reads(&format!("{legend}X.O\nOO.\nXXX\n"), &[FIRST]);
    fails(format!("{legend}X.O\nOO.\nXXX\n{SECOND}\n"), 1, "line 1,");
    let exact = table(SQUARES);
    for below in [in_order_of_play(&exact), exact.replace(',', " "), exact] {
        reads(&format!("{legend}{below}"), &[FIRST, SECOND]);
    }
    let quoted_names = format!("\"{}\"", NAMINGS[1].replace(',', "\" \""));
    reads(&format!("{legend}{quoted_names}\n{FIRST}\n"), &[FIRST]);
    fails(format!("{legend}{}", table(NAMES)), 0, "line 1,");
}

#[test]
fn names_with_spaces_on_one_line_are_a_legend() {
    let table = table(NAMINGS[1]);
    reads(&table.replace(',', " "), &[FIRST, SECOND]);
    fails(sorted(&table).replace(',', " "), 0, LOST);
    reads(&sorted(&table), &[FIRST, SECOND]);
}

#[test]
fn only_whole_words_on_lines_with_no_scheme_count() {
    let legend = with_legend(&sorted(&table(SQUARES)), 1);
    let in_words = legend
        .replace("top", "laptop")
        .replace("right", "copyright");
    assert_eq!(read(in_words).1, None);
    let in_order = SQUARES.replace("top", "upper");
    fails(format!("# {in_order}\n{legend}"), 0, "line 2,");
}

proptest! {
    #![proptest_config(crate::forms::seeded())]

    #[test]
    fn a_legend_is_read_only_if_its_directions_are_in_order(
        names in select(NAMINGS), order in any_order(), per_line in 1..7_usize,
    ) {
        let text = with_legend(&reordered(&table(names), &order), per_line);
        let is_in_order = order.into_iter().filter(|&square| square != 4).is_sorted();
        prop_assert!(read(&text).1.is_some() || is_in_order, "{}", text);
    }
}
