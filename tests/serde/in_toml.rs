//! TOML, which has no null, and so is given every board as one string.

use std::{collections::BTreeMap, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tictactoe_lookup::{Board, OneLine, Player};

use crate::{
    BOARD, Either, Flattened, Saved, Tagged, forms, oracle,
    support::{board_of, positions},
};

/// The value must come back the same from each crate for TOML.
#[track_caller]
fn reads_back<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: &T) {
    let read: [T; 4] = [
        toml::from_str(&toml::to_string(value).unwrap()).unwrap(),
        toml::Value::try_from(value).unwrap().try_into().unwrap(),
        toml_edit::de::from_str(&toml_edit::ser::to_string(value).unwrap()).unwrap(),
        basic_toml::from_str(&basic_toml::to_string(value).unwrap()).unwrap(),
    ];
    assert_eq!(read.each_ref(), [value; 4]);
}

#[track_caller]
fn reads_back_in_every_shape<T: Copy + Debug + PartialEq + Serialize + DeserializeOwned>(board: T) {
    let saved = || Saved { board };
    reads_back(&saved());
    reads_back(&Saved { board: Some(board) });
    reads_back(&Saved {
        board: vec![board; 2],
    });
    reads_back(&BTreeMap::from([("quick".to_owned(), board)]));
    reads_back(&Flattened { inner: saved() });
    reads_back(&Tagged::Message(saved()));
}

#[test]
fn every_board_is_one_string() {
    for grid in oracle::grids() {
        let board = board_of(grid);
        let text = forms::fill("board = \"???/???/???\"\n", grid, ".");
        assert_eq!(toml::to_string(&Saved { board }).unwrap(), text);
        reads_back(&Saved { board });
    }
    reads_back_in_every_shape(BOARD);
    reads_back(&Saved::<Option<Board>> { board: None });
}

#[test]
fn every_position_keeps_its_starter_in_every_shape() {
    for (position, grid, first) in positions() {
        let template = format!("board = \"???/???/???\"\nfirst = \"{first}\"\n");
        let text = forms::fill(&template, grid, ".");
        assert_eq!(toml::to_string(&position).unwrap(), text);
        reads_back(&position);
        reads_back(&Flattened { inner: position });
        reads_back(&Tagged::Message(position));
        reads_back_in_every_shape(position);
    }
}

/// A release wrote a full board as a list.
#[test]
fn a_stored_list_opens() {
    let list = |grid| forms::fill(&format!("board = {:?}\n", ["?"; 9]), grid, "");
    for grid in oracle::grids() {
        if !grid.contains(&'.') {
            let board = board_of(grid);
            assert_eq!(toml::from_str(&list(grid)), Ok(Saved { board }));
        }
    }
    for (position, grid, first) in positions() {
        if !grid.contains(&'.') {
            let text = format!("{}first = \"{first}\"\n", list(grid));
            assert_eq!(toml::from_str(&text), Ok(position));
        }
    }
}

#[test]
fn a_position_may_be_stored_as_one_line_and_a_turn() {
    #[derive(Serialize, Deserialize)]
    struct Parts {
        board: OneLine,
        turn: Player,
    }

    for (position, ..) in positions() {
        let (board, turn) = (OneLine(position.board()), position.next_player());
        let text = toml::to_string(&Parts { board, turn }).unwrap();
        let Parts { board, turn } = toml::from_str(&text).unwrap();
        assert_eq!(board.0.validate_with_turn(turn), Ok(position));
    }
}

#[test]
fn in_an_untagged_enum_a_board_must_come_before_any_string() {
    reads_back(&Saved {
        board: Either::<Board, String>::First(BOARD),
    });
    let board = Either::<String, Board>::Last(BOARD);
    let text = toml::to_string(&Saved { board }).unwrap();
    let board = Either::<String, Board>::First("X.O/OO./XXX".into());
    assert_eq!(toml::from_str(&text), Ok(Saved { board }));
}
