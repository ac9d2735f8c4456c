//! From text to a board.

use criterion::Criterion;
use tictactoe_lookup::Board;

use crate::{
    harness::{Group, shuffled},
    rivals,
};

pub fn bench(criterion: &mut Criterion) {
    let boards = shuffled(Board::all());
    let codes: Vec<_> = boards.iter().map(|board| Some(board.code())).collect();
    // All in one string, or fetching scattered texts would take longer than parsing them.
    let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
    let three_lines = texts.join("\0");
    let mut rng = fastrand::Rng::with_seed(2361);
    let by_table = |text: &&str| rivals::parse_by_table(text);
    let from_str = |text: &&str| text.parse().ok().map(Board::code);

    for (name, row_break) in [("three lines", "\n"), ("one line", "/")] {
        let (mut group, joined) = (
            Group::new(criterion, name),
            three_lines.replace('\n', row_break),
        );
        let texts: Vec<_> = joined.split('\0').collect();
        group.race("from_ascii", &texts, &codes, |text| {
            Board::from_ascii(text.as_bytes()).map(Board::code)
        });
        group.race("from_str", &texts, &codes, from_str);
        group.race("table loop", &texts, &codes, by_table);
        group.race("match loop", &texts, &codes, |text| {
            rivals::parse_by_match(text)
        });

        let in_any_sign = |text: &&str| text.replace('.', rng.choice(["-", "_", "b"]).unwrap());
        let joined = texts.iter().map(in_any_sign).collect::<Vec<_>>().join("\0");
        let texts: Vec<_> = joined.split('\0').collect();
        group.race("from_str, other signs", &texts, &codes, from_str);
        group.race("table loop, other signs", &texts, &codes, by_table);
    }
}
