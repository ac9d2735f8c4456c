//! A header that names the nine squares says which column is which.

use proptest::{
    prelude::*,
    sample::{Index, select, subsequence},
};

use crate::{
    forms,
    oracle::{self, Grid},
    reading::{FIRST, SECOND, fails, read, reads},
    run_order::{ODD_NAME, blames_a_name},
    spreadsheet::{FIRST_CELLS, SECOND_CELLS, SQUARES, reads_however_saved, sorted},
    support::board_of,
};

const SPELLINGS: &[&str] = &[
    SQUARES,
    "top-left-square,top-middle-square,top-right-square,middle-left-square,middle-middle-square,\
     middle-right-square,bottom-left-square,bottom-middle-square,bottom-right-square",
    "Top Left,Top Centre,Top Right,Centre Left,Centre,Centre Right,\
     Bottom Left,Bottom Centre,Bottom Right",
    "top.left,top.mid,top.right,mid.left,mid,mid.right,bottom.left,bottom.mid,bottom.right",
    "TOP_LEFT,TopCenter,tr,m_l,Middle Square,CR,B.L.,bottom_center,BR",
    "TL,TM,TR,ML,MM,MR,BL,BM,BR",
    "tl,tc,tr,cl,c,cr,bl,bc,br",
    "NW,N,NE,W,C,E,SW,S,SE",
    "`TL`,`TC`,`TR`,**ML**,**MC**,**MR**,(B/L),[BC],BR:",
];

/// Other columns, with the values that they take in turn.
const OTHERS: &[(&str, [&str; 3])] = &[
    ("id", ["1", "2", "B"]),
    ("X", ["1", "2", "3"]),
    ("mover", ["X", "O", "X"]),
    ("victor", ["", "x", "-"]),
    ("name", ["\"Roe, Di\"", "", "b"]),
    ("n", ["0", "17", "."]),
];

#[test]
fn sorted_columns_are_read_by_their_names_in_every_spelling() {
    for names in SPELLINGS {
        for empty in ["b", ""] {
            let [first, second] =
                [FIRST_CELLS, SECOND_CELLS].map(|cells| cells.replace('b', empty));
            let table = format!("{names},id,mover\n{first},1,o\n{second},2,x\n");
            reads_however_saved(&sorted(&table), &[FIRST, SECOND]);
        }
    }
}

#[test]
fn a_misspelled_name_changes_no_board() {
    for names in SPELLINGS {
        for (place, name) in names.split(',').enumerate() {
            let misspell = |other| if other == name { "sqaure" } else { other };
            let names = names.split(',').map(misspell).collect::<Vec<_>>().join(",");
            let table = format!("{names}\n{FIRST_CELLS}\n");
            if [0, 8].contains(&place) {
                let column = 1 + names.find("sqaure").unwrap();
                fails(&table, 0, &format!("line 1, column {column}: {ODD_NAME}"));
            } else {
                reads(&table, &[FIRST]);
            }
            let (boards, error) = read(sorted(&table));
            assert!(
                boards.is_empty() && blames_a_name(&error.unwrap()),
                "{table}"
            );
        }
    }
    let repeated = format!("TL,ML,BL,TC,MC,BC,TR,MR,MR\n{FIRST_CELLS}\n");
    fails(repeated, 0, &format!("line 1, column 25: {ODD_NAME}"));
}

#[test]
fn a_byte_order_mark_under_a_count_is_no_part_of_a_name() {
    let table = sorted(&format!("{SQUARES}\n{FIRST_CELLS}\n"));
    reads(&format!("1\n\u{feff}{table}"), &[FIRST]);
}

#[test]
fn two_named_grids_are_not_one() {
    let table =
        format!("TL,TC,TR,ML,MC,MR,BL,BC,BR,NW,N,NE,W,C,E,SW,S,SE\n{FIRST_CELLS},{SECOND_CELLS}\n");
    fails(table, 0, "line 2, column 1: more than one run");
}

#[test]
fn a_record_that_lists_nine_moves_is_no_header() {
    reads(&format!("x,o,x,x,o,o,o,x,x,{SQUARES}\n"), &["XOX/XOO/OXX"]);
}

/// The names and values of the nine squares and of some other columns, in any order.
fn shuffled_columns(grids: Vec<Grid>) -> impl Strategy<Value = Vec<Vec<String>>> {
    let parts = (
        select(SPELLINGS),
        select(&["b", ".", "-", ""]),
        subsequence(OTHERS, 0..=4),
        any::<Index>(),
    );
    let columns = parts.prop_map(move |(names, empty, others, pick)| {
        let mut columns = Vec::new();
        for (square, name) in names.split(',').enumerate() {
            let cells = grids
                .iter()
                .map(|grid| grid[square].to_string().replace('.', empty));
            columns.push([name.to_owned()].into_iter().chain(cells).collect());
        }
        for (name, values) in others {
            let values = values
                .into_iter()
                .cycle()
                .skip(pick.index(3))
                .take(grids.len());
            // Beside the compass, `n` would name a square twice.
            let name = if name == "n" && names.starts_with("NW") {
                "count"
            } else {
                name
            };
            columns.push([name].into_iter().chain(values).map(String::from).collect());
        }
        columns
    });
    columns.prop_shuffle()
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn shuffling_named_columns_changes_no_board(
        (grids, columns) in prop::collection::vec(
            forms::any_grid().prop_filter("may be a gap", |grid| oracle::count(*grid, '.') < 9),
            1..5,
        ).prop_flat_map(|grids| (Just(grids.clone()), shuffled_columns(grids))),
        delimiter in select(&[",", ";", "\t", " | "]),
    ) {
        let line = |number: usize| {
            let fields: Vec<&str> = columns.iter().map(|column| column[number].as_str()).collect();
            fields.join(delimiter) + "\n"
        };
        let table: String = (0..=grids.len()).map(line).collect();
        let boards = grids.into_iter().map(board_of).collect();
        prop_assert_eq!(read(&table), (boards, None), "{:?}", table);
    }
}
