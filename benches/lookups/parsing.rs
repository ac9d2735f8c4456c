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
    let write = |row_break, empty| {
        let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
        texts
            .join("\0")
            .replace('\n', row_break)
            .replace('.', empty)
    };
    let from_str = |text: &&str| text.parse().ok().map(Board::code);

    for (name, row_break) in [("three lines", "\n"), ("one line", "/")] {
        let (mut group, joined) = (Group::new(criterion, name), write(row_break, "."));
        let texts: Vec<_> = joined.split('\0').collect();
        group.race("from_ascii", &texts, &codes, |text| {
            Board::from_ascii(text.as_bytes()).map(Board::code)
        });
        group.race("from_str", &texts, &codes, from_str);
        group.race("table loop", &texts, &codes, |text| {
            rivals::parse_by_table(text)
        });
        group.race("match loop", &texts, &codes, |text| {
            rivals::parse_by_match(text)
        });
    }
    let joined = write("\n", "-");
    let texts: Vec<_> = joined.split('\0').collect();
    Group::new(criterion, "dashes").race("from_str", &texts, &codes, from_str);
}
