//! A known word fixes its row or column, whatever stands beside it, in a header and in a title.

use proptest::{prelude::*, sample::select};

use crate::{
    forms,
    lost_headers::LOST,
    reading::{FIRST, SECOND, fails, read, reads},
    run_order::{OUT_OF_ORDER, Order, any_order, table},
    spreadsheet::{reordered, sorted, titled},
};

/// Three words, in order. One that the reader does not know has a `?` after it.
type Words = [&'static str; 3];

const ROWS: &[Words] = &[
    ["top", "mid", "bottom"],
    ["top", "mid", "low?"],
    ["top", "second?", "bottom"],
    ["high?", "center", "lower"],
    ["high?", "half?", "bottom"],
    ["up", "half?", "dn?"],
    ["high?", "middle", "low?"],
    ["T", "M", "B"],
    ["T", "mid", "low?"],
    ["T", "M", "L?"],
    ["S?", "M?", "B?"],
    ["U?", "M?", "L?"],
    ["V?", "S?", "N?"],
    ["oben?", "mitte?", "unten?"],
    ["3?", "2?", "1?"],
];

const COLUMNS: &[Words] = &[
    ["left", "mid", "right"],
    ["left", "mid", "rgt?"],
    ["lft?", "ctr?", "right"],
    ["west", "ctr?", "ost?"],
    ["lft?", "centre", "rgt?"],
    ["L", "M", "R"],
    ["L", "ctr?", "R"],
    ["gauche?", "milieu?", "droite?"],
    ["1?", "2?", "3?"],
];

const JOINS: &[&str] = &["{row}_{column}", "{column}-{row}", "sq {row} {column}"];

fn crossed(rows: Words, columns: Words, join: &str) -> String {
    let name = |row, column| join.replace("{row}", row).replace("{column}", column);
    let names = rows.map(|row| columns.map(|column| name(row, column)));
    names.concat().join(",").replace('?', "")
}

/// The table, and its header as a title above a list.
fn both_forms(table: String) -> [String; 2] {
    [titled(&table, ("# ?", ",")), table]
}

/// Whether each known word is in its own line. If only words for the middle are known, nothing
/// tells rows from columns.
fn keeps_known_words(rows: Words, columns: Words, order: Order) -> bool {
    let is_known = |word: &str| !word.ends_with('?');
    let is_kept = |line_of: fn(usize) -> [usize; 2]| {
        (0..9).all(|place| {
            let ([row, column], square) = (line_of(place), order[place]);
            (!is_known(rows[square / 3]) || row == square / 3)
                && (!is_known(columns[square % 3]) || column == square % 3)
        })
    };
    let outer = [rows[0], rows[2], columns[0], columns[2]];
    is_kept(|place| [place / 3, place % 3])
        || (!outer.into_iter().any(is_known) && is_kept(|place| [place % 3, place / 3]))
}

#[test]
fn any_words_are_read_in_order() {
    for &rows in ROWS {
        for &columns in COLUMNS {
            for join in JOINS {
                for text in both_forms(table(&crossed(rows, columns, join))) {
                    reads(&text, &[FIRST, SECOND]);
                }
            }
        }
    }
}

#[test]
fn a_pivot_that_sorts_low_before_top_is_refused() {
    let pivot = sorted(&table(&crossed(ROWS[1], COLUMNS[0], JOINS[0])));
    let [title, header] = both_forms(pivot);
    fails(header, 0, &format!("line 1, column 1: {OUT_OF_ORDER}"));
    fails(title, 0, LOST);
}

#[test]
fn a_known_word_holds_where_unknown_ones_hide_the_scheme() {
    for names in [
        "topleft,topmid,topright,midleft,midmid,midright,lowleft,lowmid,lowright",
        "top_left,top,top_right,left,center,right,low_left,low,low_right",
        "top_a,top,top_c,a2,b2,c2,bottom_a,bottom,bottom_c",
        "top1,top2,top3,mid4,mid5,mid6,bot7,bot8,bot9",
    ] {
        let upside_down = reordered(&table(names), &[6, 7, 8, 3, 4, 5, 0, 1, 2]);
        for lead in ["", "the squares are, in turn, "] {
            let [title, _] = both_forms(format!("{lead}{}", table(names)));
            reads(&title, &[FIRST, SECOND]);
            let [title, _] = both_forms(format!("{lead}{upside_down}"));
            fails(title, 0, LOST);
        }
        reads(&table(names), &[FIRST, SECOND]);
        assert!(read(upside_down).1.unwrap().contains(OUT_OF_ORDER));
    }
}

#[test]
fn a_word_for_the_middle_stands_in_no_corner() {
    let names = "midlft,midctr,midrgt,hilft,hictr,hirgt,lolft,loctr,lorgt";
    let error = format!("line 1, column 1: {OUT_OF_ORDER}");
    fails(table(names), 0, &error);
    let names = crossed(["mid", "high", "low"], ["1", "2", "3"], JOINS[0]);
    let [title, _] = both_forms(table(&names));
    fails(title, 0, LOST);
}

#[test]
fn an_l_beside_t_and_m_is_low() {
    let moved = crossed(["M", "T", "L"], ["1", "2", "3"], JOINS[0]);
    let error = format!("line 1, column 1: {OUT_OF_ORDER}");
    fails(table(&moved), 0, &error);
}

#[test]
fn initials_that_clash_leave_the_other_axis_in_force() {
    let mirrored = crossed(["S", "M", "B"], ["R", "M", "L"], JOINS[0]);
    let error = format!("line 1, column 1: {OUT_OF_ORDER}");
    fails(table(&mirrored), 0, &error);
}

#[test]
fn a_name_between_followers_may_not_point_elsewhere() {
    let names = crossed(ROWS[1], COLUMNS[8], JOINS[0]);
    reads(&table(&names.replace("mid_2", "heart")), &[FIRST, SECOND]);
    let error = format!("line 1, column 25: {OUT_OF_ORDER}");
    fails(table(&names.replace("mid_2", "moves_left")), 0, &error);
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn no_known_word_is_read_outside_its_line(
        rows in select(ROWS), columns in select(COLUMNS), join in select(JOINS), order in any_order(),
    ) {
        let names = crossed(rows, columns, join);
        for text in both_forms(reordered(&table(&names), &order)) {
            let (boards, error) = read(&text);
            let is_misread = error.is_none() && boards != read(table(&names)).0;
            prop_assert!(!is_misread || keeps_known_words(rows, columns, order), "{}", text);
        }
    }
}
