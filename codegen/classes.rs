//! Sorts the reachable boards into symmetry classes.

use crate::{
    Reachable,
    game::{Board, Symmetry},
};

#[derive(Default)]
pub struct Classes {
    /// For each class, its least board.
    pub canonical: Vec<Board>,
    /// For each reachable board, the index of its class.
    pub indexes: Vec<usize>,
    /// For each reachable board, the first symmetry that takes it to the least of its class.
    pub symmetries: Vec<Symmetry>,
}

pub fn classify(reachable: &Reachable) -> Classes {
    let mut classes = Classes::default();
    for &board in reachable.keys() {
        let images = Symmetry::ALL.map(|symmetry| (board.transform(symmetry), symmetry));
        let (least, symmetry) = images.into_iter().min().expect("there are eight");
        if least == board {
            classes.canonical.push(board);
        }
        let index = classes.canonical.binary_search(&least);
        classes
            .indexes
            .push(index.expect("the least board came first"));
        classes.symmetries.push(symmetry);
    }
    classes
}
