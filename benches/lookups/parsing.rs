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
    let write = |row_break, empty| -> Vec<String> {
        let texts = boards.iter().map(Board::to_string);
        texts
            .map(|text| text.replace('\n', row_break).replace('.', empty))
            .collect()
    };
    let from_str = |text: &String| text.parse().ok().map(Board::code);

    for (name, row_break) in [("three lines", "\n"), ("one line", "/")] {
        let (mut group, texts) = (Group::new(criterion, name), write(row_break, "."));
        group.race("from_ascii", &texts, &codes, |text| {
            Board::from_ascii(text.as_bytes()).map(Board::code)
        });
        group.race("from_str", &texts, &codes, from_str);
        group.race("match loop", &texts, &codes, |text| rivals::parse(text));
    }
    Group::new(criterion, "dashes").race("from_str", &write("\n", "-"), &codes, from_str);
}
