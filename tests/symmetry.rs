//! Indexes, symmetries and classes. Users store these numbers, so none may ever change.

mod oracle;
mod support;

use std::collections::{BTreeMap, BTreeSet};

use oracle::Grid;
use support::{board_of, position, positions};
use tictactoe_lookup::{Position, Square, SquareSet, Symmetry};

/// The rank of each grid that X's games reach.
fn ranks() -> BTreeMap<Grid, usize> {
    let grids = oracle::grids().into_iter();
    grids
        .filter(|&grid| oracle::reachable_by_counting(grid, 'X'))
        .zip(0..)
        .collect()
}

fn as_if_x_started(grid: Grid, first: char) -> Grid {
    if first == 'X' {
        grid
    } else {
        grid.map(oracle::other)
    }
}

#[test]
fn the_index_is_the_rank_of_the_code_with_the_starter_as_x() {
    let ranks = ranks();
    for (position, grid, first) in positions() {
        let grid = as_if_x_started(grid, first);
        assert_eq!(position.index(), ranks[&grid]);
        assert_eq!(
            Position::from_index(ranks[&grid]),
            board_of(grid).validate().ok()
        );
    }
    assert_eq!((Position::COUNT, Position::all().len()), (5478, 5478));
    assert!(Position::all().map(Position::index).eq(0..5478));
    assert!(Position::all().all(|position| position.board().validate() == Ok(position)));
    for outside in [5478, 5479, usize::MAX] {
        assert_eq!(Position::from_index(outside), None);
    }
}

#[test]
fn one_table_of_the_movers_scores_serves_both_starters() {
    let movers_score = |position: Position| position.evaluate().score(position.next_player());
    let scores: Vec<i8> = Position::all().map(movers_score).collect();
    for (position, ..) in positions() {
        assert_eq!(scores[position.index()], movers_score(position));
    }
}

#[test]
fn the_canonical_image_is_the_least_and_classes_are_ranked_by_it() {
    let ranks = ranks();
    let least = |grid| {
        let images = oracle::images(grid).map(|image| ranks[&image]);
        images
            .into_iter()
            .zip(Symmetry::ALL)
            .min_by_key(|&(rank, _)| rank)
            .unwrap()
    };
    let canonical: BTreeSet<usize> = ranks.keys().map(|&grid| least(grid).0).collect();
    assert_eq!((canonical.len(), Position::CLASS_COUNT), (765, 765));

    for (position, grid, first) in positions() {
        let (rank, symmetry) = least(as_if_x_started(grid, first));
        assert_eq!(
            position.canonical(),
            (position.transform(symmetry), symmetry)
        );
        assert_eq!(position.canonical().0.index(), rank);
        assert_eq!(position.class_index(), canonical.range(..rank).count());
    }

    let unfinished = Position::all().filter(|position| position.turn().is_some());
    let classes: BTreeSet<usize> = unfinished.map(Position::class_index).collect();
    assert_eq!(classes.len(), 627);
}

#[test]
fn stored_numbers_are_pinned() {
    for (rows, numbers) in [
        (".../.../...", (0, 0, 0, Symmetry::Identity)),
        ("X../.../...", (1, 1, 1, Symmetry::Identity)),
        ("..X/.../...", (9, 5, 1, Symmetry::Rotate270)),
        ("X.O/OO./XXX", (9_712, 2956, 708, Symmetry::MirrorDiagonal)),
        ("XXX/XOO/XOO", (18_913, 5441, 731, Symmetry::Rotate180)),
    ] {
        let position = position(rows);
        let (code, symmetry) = (position.board().code(), position.canonical().1);
        assert_eq!(
            (code, position.index(), position.class_index(), symmetry),
            numbers
        );
    }
}

#[test]
fn every_board_turns_and_mirrors_as_the_oracle_says() {
    for grid in oracle::grids() {
        for (symmetry, image) in Symmetry::ALL.into_iter().zip(oracle::images(grid)) {
            assert_eq!(board_of(grid).transform(symmetry), board_of(image));
            assert_eq!(
                board_of(image).transform(symmetry.inverse()),
                board_of(grid)
            );
        }
    }
}

#[test]
fn play_commutes_with_every_symmetry() {
    for (position, ..) in positions() {
        for symmetry in Symmetry::ALL {
            let image = position.transform(symmetry);
            assert_eq!(image.board(), position.board().transform(symmetry));
            assert_eq!(image.first_player(), position.first_player());
            assert_eq!(image.evaluate(), position.evaluate());
            let sets: [fn(Position) -> SquareSet; 3] = [
                Position::legal_moves,
                Position::best_moves,
                Position::winning_squares,
            ];
            for set in sets {
                assert_eq!(set(image), set(position).transform(symmetry));
            }
            for square in Square::ALL {
                let moved = position.play(square).map(|next| next.transform(symmetry));
                assert_eq!(image.play(square.transform(symmetry)).ok(), moved.ok());
            }
        }
    }
}

#[test]
fn positions_are_ordered_by_index_and_then_by_starter() {
    let ranks = ranks();
    let mut positions = positions();
    positions.sort_by_key(|&(_, grid, first)| (ranks[&as_if_x_started(grid, first)], first == 'O'));
    assert!(positions.is_sorted_by(|a, b| a.0 < b.0));
}
