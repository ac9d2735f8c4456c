//! Writes grids in the forms that the parser must accept.

#![allow(dead_code, reason = "each test file uses its own part")]

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::oracle::Grid;

/// Each `?` takes a cell.
pub const TEMPLATES: &[&str] = &[
    "???\n???\n???",
    "?????????",
    "???/???/???",
    "??? / ??? / ???",
    "??? ??? ???",
    "???,???,???",
    "???|???|???",
    "???\t???\t???",
    "? ? ?\n? ? ?\n? ? ?",
    "? ? ? ? ? ? ? ? ?",
    "? ? ? | ? ? ? | ? ? ?",
    "| ? ? ? |\n| ? ? ? |\n| ? ? ? |",
    "?\t?\t?\n?\t?\t?\n?\t?\t?",
    "?\t?\t?\t?\t?\t?\t?\t?\t?",
];

/// Templates in which a cell may also be blank.
pub const SEPARATED_TEMPLATES: &[&str] = &[
    "?,?,?\n?,?,?\n?,?,?",
    "?;?;?\n?;?;?\n?;?;?",
    "?|?|?\n?|?|?\n?|?|?",
    "?,?,?,?,?,?,?,?,?",
    "?|?|?|?|?|?|?|?|?",
    "?, ?, ? ;\t?, ?, ? ;\t?, ?, ?",
    "?,?,?/?,?,?/?,?,?",
    "?|?|?\n-+-+-\n?|?|?\n-+-+-\n?|?|?",
    "? | ? | ?\n---------\n? | ? | ?\n---------\n? | ? | ?\n---------",
    " ? | ? | ? \n---+---+---\n ? | ? | ? \n---+---+---\n ? | ? | ? ",
    " ? | ? | ?\n---|---|---\n ? | ? | ?\n---|---|---\n ? | ? | ?",
    "| ? | ? | ? |\n|:-:|:-:|:-:|\n| ? | ? | ? |\n| ? | ? | ? |",
    "+-+-+-+\n|?|?|?|\n+=+=+=+\n|?|?|?|\n+-+-+-+\n|?|?|?|\n+-+-+-+",
];

pub const UNDER_BLANK_HEADER: &str =
    "|   |   |   |\n|---|---|---|\n| ? | ? | ? |\n| ? | ? | ? |\n| ? | ? | ? |\n";

pub const PLAIN_JOINS: &[&str] = &["", "/", "\n", "\r\n"];
pub const PLAIN_ENDS: &[&str] = &["", "\n", "\r\n"];

pub fn fill(template: &str, grid: Grid, empty: &str) -> String {
    let mut parts = template.split('?');
    let mut text = parts.next().unwrap().to_owned();
    for (mark, part) in grid.into_iter().zip(parts) {
        match mark {
            '.' => text.push_str(empty),
            _ => text.push(mark),
        }
        text.push_str(part);
    }
    text
}

/// Every template with each way that it has to write an empty cell.
pub fn forms() -> Vec<(&'static str, &'static str)> {
    let written = TEMPLATES.iter().chain(SEPARATED_TEMPLATES);
    let written = written.flat_map(|&template| [".", "_", "-", "b"].map(|empty| (template, empty)));
    let blank = SEPARATED_TEMPLATES.iter();
    let blank = blank.flat_map(|&template| ["", " "].map(|empty| (template, empty)));
    written.chain(blank).collect()
}

pub fn any_grid() -> impl Strategy<Value = Grid> {
    prop::array::uniform9(select(&['.', 'X', 'O']))
}

/// The grids in one form with a blank line after each, under changes that must not matter.
pub fn any_writing(grids: Vec<Grid>) -> impl Strategy<Value = String> {
    let padding = || select(&["", " ", "    ", "\t", " \t"]);
    let line_end = select(&["\n", "\r\n", "\r"]);
    let start = select(&["", "\u{feff}", "\n", "\u{feff} \n\n"]);
    let changes = (any::<bool>(), padding(), padding(), line_end, start);
    (select(forms()), changes).prop_map(
        move |((template, empty), (lower, indent, trail, end, start))| {
            let mut text = start.to_owned();
            for &grid in &grids {
                for line in fill(template, grid, empty).lines().chain([" "]) {
                    text.extend([indent, line, trail, end]);
                }
            }
            if lower { text.to_lowercase() } else { text }
        },
    )
}

/// Good text with a few slips, which gets further than arbitrary bytes do.
pub fn near_miss() -> impl Strategy<Value = String> {
    with_slips(prop::collection::vec(any_grid(), 1..3).prop_flat_map(any_writing))
}

/// One grid in a form of the tiny parser, with a few slips.
pub fn nearly_plain_grid() -> impl Strategy<Value = String> {
    let parts = (any_grid(), select(PLAIN_JOINS), select(PLAIN_ENDS));
    with_slips(parts.prop_map(|(grid, join, end)| fill(&["???"; 3].join(join), grid, ".") + end))
}

/// Mostly the plain layouts, among other forms, with any count and a few slips.
pub fn nearly_plain_stream() -> impl Strategy<Value = String> {
    let plain = (
        select(&[
            "???\n???\n???",
            "\n???\n???\n???",
            "?????????",
            "???/???/???",
        ]),
        Just("."),
    );
    let odd = (
        select(&["???", "-----", "---------", ",,", "\t\t", "\n"]),
        Just("."),
    );
    let form = prop_oneof![12 => plain, 2 => select(forms()), 1 => odd];
    let grid = (form, any_grid(), any::<bool>()).prop_map(|((template, empty), grid, lower)| {
        let text = fill(template, grid, empty) + "\n";
        if lower { text.to_lowercase() } else { text }
    });
    let count = prop_oneof![
        Just(String::new()),
        (0..12).prop_map(|count| format!("{count}\n"))
    ];
    let parts = (
        count,
        prop::collection::vec(grid, 2..12),
        select(&["\n", "\r\n"]),
    );
    with_slips(parts.prop_map(|(count, grids, end)| (count + &grids.concat()).replace('\n', end)))
}

fn with_slips(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let piece = select(&[
        "", "X", "o", ".", "-", " ", "\t", ",", "|", "/", "\n", "\r", "0", "é",
    ]);
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..2_usize, piece), 0..3);
    (text, edits).prop_map(|(text, edits)| {
        let mut characters: Vec<char> = text.chars().collect();
        for (at, removed, piece) in edits {
            let at = at.index(characters.len() + 1);
            characters.splice(at..characters.len().min(at + removed), piece.chars());
        }
        String::from_iter(characters)
    })
}

/// The marks in a text, in order. No reading may lose, add or reorder one.
pub fn marks(text: &str) -> String {
    text.to_ascii_uppercase().matches(['X', 'O']).collect()
}

pub fn seeded() -> Config {
    Config {
        cases: 4000,
        rng_seed: RngSeed::Fixed(2361),
        failure_persistence: None,
        ..Config::default()
    }
}
