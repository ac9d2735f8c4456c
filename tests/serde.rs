//! The serde forms. Users store them, so none may ever change.

mod oracle;
mod support;

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use support::{board, board_of, position, positions};
use tictactoe_lookup::{Board, Outcome, Player, Position, Reason, Square, SquareSet, Symmetry};

#[track_caller]
fn pinned<T>(value: T, json: &str, binary: &[u8])
where
    T: Serialize + DeserializeOwned + Copy + PartialEq + Debug,
{
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), binary);
    assert_eq!(postcard::from_bytes(binary), Ok(value));
}

#[track_caller]
fn refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(cause), "{json} gave: {error}");
}

#[test]
fn every_board_is_nine_cells_or_its_code() {
    for (code, grid) in (0_u16..).zip(oracle::grids()) {
        let cells = grid.map(|mark| (mark != '.').then_some(mark));
        let binary = postcard::to_allocvec(&code).unwrap();
        pinned(board_of(grid), &json!(cells).to_string(), &binary);
    }
}

#[test]
fn every_position_is_its_board_and_starter() {
    for (position, grid, first) in positions() {
        let json = json!({ "board": board_of(grid), "first": first });
        let binary = postcard::to_allocvec(&(board_of(grid), u8::from(first == 'O'))).unwrap();
        pinned(position, &json.to_string(), &binary);
    }
}

/// Unlike JSON, RON tells `Some("X")` from `"X"`, and a tuple from a list.
#[test]
fn every_position_round_trips_through_ron() {
    for (position, ..) in positions() {
        assert_eq!(
            ron::from_str(&ron::to_string(&position).unwrap()),
            Ok(position)
        );
    }
}

#[test]
fn the_other_forms_are_pinned() {
    let json = r#"{"board":["X",null,"O","O","O",null,"X","X","X"],"first":"X"}"#;
    pinned(position("X.O/OO./XXX"), json, &[0xF0, 0x4B, 0]);
    pinned(Player::X, r#""X""#, &[0]);
    pinned(Player::O, r#""O""#, &[1]);
    for (index, square) in (0..).zip(Square::ALL) {
        pinned(square, &index.to_string(), &[index]);
    }
    pinned(
        position("X.O/OO./XXX").winning_squares(),
        "[6,7,8]",
        &[3, 6, 7, 8],
    );
    pinned(Outcome::Win(Player::O), r#"{"Win":"O"}"#, &[0, 1]);
    pinned(
        Position::START.evaluate(),
        r#"{"outcome":"Draw","plies":9}"#,
        &[1, 9],
    );
    pinned(
        Reason::TurnOrder { x: 3, o: 1 },
        r#"{"TurnOrder":{"x":3,"o":1}}"#,
        &[0, 3, 1],
    );
    pinned(Reason::BothWon, r#""BothWon""#, &[1]);
    let winner = Player::X;
    pinned(
        Reason::MovedAfterWin { winner },
        r#"{"MovedAfterWin":{"winner":"X"}}"#,
        &[2, 0],
    );
    let names = "Identity Rotate90 Rotate180 Rotate270 \
                 MirrorLeftRight MirrorTopBottom MirrorDiagonal MirrorAntiDiagonal";
    for ((index, symmetry), name) in (0..).zip(Symmetry::ALL).zip(names.split(' ')) {
        pinned(symmetry, &format!("{name:?}"), &[index]);
    }
}

#[test]
fn every_board_is_read_as_front_ends_send_it() {
    for grid in oracle::grids() {
        let mut forms = Vec::new();
        for empty in [Value::Null, json!(""), json!(" "), json!(".")] {
            let cells = grid.map(|mark| {
                if mark == '.' {
                    empty.clone()
                } else {
                    json!(mark)
                }
            });
            forms.extend([json!(cells), json!(cells.chunks(3).collect::<Vec<_>>())]);
        }
        for empty in ['.', ' '] {
            let marks = grid.map(|mark| if mark == '.' { empty } else { mark });
            let rows: Vec<String> = marks.chunks(3).map(String::from_iter).collect();
            forms.extend([json!(rows), json!(rows.concat()), json!(rows.join("\n"))]);
        }
        for json in forms.iter().map(Value::to_string) {
            for json in [json.to_lowercase(), json] {
                assert_eq!(
                    serde_json::from_str(&json).ok(),
                    Some(board_of(grid)),
                    "{json}"
                );
            }
        }
    }
    let spaced = serde_json::from_str(r#"["X . O", "O,O,", ["X", "X", "X"]]"#);
    assert_eq!(spaced.ok(), Some(board("X.O/OO./XXX")));
}

#[test]
fn a_malformed_board_is_refused_with_its_cause_and_place() {
    for (json, cause) in [
        ("120", "expected a board as 9 cells, 3 rows or one string"),
        ("[]", "invalid length 0"),
        (r#"["X","O","X"]"#, "invalid length 3"),
        (r#"["","","","","","","","","",""]"#, "invalid length 10"),
        (r#"["X.O","OO."]"#, "invalid length 2"),
        (r#"["X.O","OO.","XXX","..."]"#, "invalid length 4"),
        (r#"["X.O","","XXX"]"#, "cannot mix cells and rows"),
        (
            r#"["X",0]"#,
            r#"integer `0`, expected "X", "O" or null in board[1]"#,
        ),
        (r#"["X","0"]"#, "board[1]: '0' is not a cell"),
        (r#"["\u0425"]"#, "board[0]: '\u{425}' (U+0425)"),
        (r#"["X.O","O. ","XXX"]"#, "board[1]: found 2 cells"),
        (r#"["X.O","X.OOO.XXX"]"#, "board[1]: found a whole grid"),
        (r#"[["X","","O"],["O","O"]]"#, "board[1] has length 2"),
        (r#"[["X","","O","O"]]"#, "board[0] has length 4"),
        (
            r#"[["X","","O"],["O","O","XXX"]]"#,
            r#"string "XXX", expected "X", "O" or null in board[1][2]"#,
        ),
        (
            r#"[[["X","O","X"]]]"#,
            r#"sequence, expected "X", "O" or null in board[0][0]"#,
        ),
        (r#""X.O/OO./XX0""#, "line 1, column 11: '0' is not a cell"),
    ] {
        refused::<Board>(json, cause);
    }
}

#[test]
fn a_position_is_made_only_from_a_reachable_board() {
    for board in Board::all() {
        let read = serde_json::from_value::<Position>(json!({ "board": board }));
        let expected = board.validate().map_err(|why| why.to_string());
        assert_eq!(read.map_err(|error| error.to_string()), expected);

        let binary = postcard::to_allocvec(&(board, Player::O)).unwrap();
        assert_eq!(
            postcard::from_bytes(&binary).ok(),
            board.validate_started_by(Player::O).ok()
        );
    }
    let lower_case = serde_json::from_str(r#"{"first":"o","board":"........."}"#);
    assert_eq!(lower_case.ok(), Some(Position::started_by(Player::O)));
    refused::<Position>(
        r#"{"board":".........","frist":"O"}"#,
        "unknown field `frist`",
    );
}

#[test]
fn numbers_out_of_range_are_refused() {
    refused::<Square>("9", "expected a square from 0 to 8");
    refused::<SquareSet>("[0,9]", "expected a square from 0 to 8");
    refused::<SquareSet>("3", "expected a list of squares");
    for code in 19_683..=u16::MAX {
        assert!(postcard::from_bytes::<Board>(&postcard::to_allocvec(&code).unwrap()).is_err());
    }
}
