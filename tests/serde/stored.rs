//! The serde forms. Users store them, so none may ever change.

use std::{collections::BTreeMap, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tictactoe_lookup::{
    Board, OneLine, Outcome, Player, Position, Reason, Square, SquareSet, Symmetry, Unreachable,
};

use crate::{
    Flattened, Tagged, forms, oracle,
    support::{board, board_of, position, positions},
};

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
    let dotted = serde_json::from_str(r#"["X,.,O", "O,.,.", "XXX"]"#);
    assert_eq!(dotted.ok(), Some(board("X.O/O../XXX")));
}

#[test]
fn a_malformed_board_is_refused_with_its_cause_and_place() {
    for (json, cause) in [
        (
            "1.0",
            "expected a board as 9 cells, 3 rows, one string or a code",
        ),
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
        (r#"["X.O","O,.,","XXX"]"#, "board[1]: found 2 cells"),
        (r#"["X.O","X.OOO.XXX"]"#, "board[1]: found a whole grid"),
        (r#"[["X","","O"],["O","O"]]"#, "board[1] has length 2"),
        (r#"[["X","","O","O"]]"#, "board[0] has length 4"),
        (
            r#"[["X","","O"],["O","O","XXX"]]"#,
            r#"several characters, expected "X", "O" or null in board[1][2]"#,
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
fn message_pack_and_cbor_write_a_players_name() {
    assert_eq!(rmp_serde::to_vec(&Player::O).unwrap(), b"\xA1O");
    let mut cbor = Vec::new();
    ciborium::into_writer(&Player::O, &mut cbor).unwrap();
    assert_eq!(cbor, b"\x61O");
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
    for json in ["9", "256", "-1", "4.0", r#""center""#, "null"] {
        refused::<Square>(json, "expected a square from 0 to 8");
        refused::<SquareSet>(&format!("[0,{json}]"), "expected a square from 0 to 8");
    }
    refused::<SquareSet>("3", "expected a list of squares");
    for code in 19_683..=u16::MAX {
        assert!(postcard::from_bytes::<Board>(&postcard::to_allocvec(&code).unwrap()).is_err());
    }
    for code in ["19683", "65536", "4294967296", "-1"] {
        refused::<Board>(code, "a code from 0 to 19682");
        assert!(toml::from_str::<Field<Board>>(&format!("field = {code}")).is_err());
    }
    assert!(toml::from_str::<Field<Square>>("field = 9").is_err());
}

#[test]
fn a_long_string_in_a_board_gets_a_short_message() {
    for long in ["X", "é", " ", "X,"].map(|piece| piece.repeat(1 << 20)) {
        for json in [json!(long), json!([long]), json!([[long]])] {
            let error = serde_json::from_value::<Board>(json).unwrap_err();
            assert!(error.to_string().len() < 200);
        }
    }
}

#[test]
fn names_inside_some_are_not_taken_for_empty_cells() {
    for board in Board::all().skip(1) {
        let cells = board.cells();
        let rows: Vec<_> = cells.chunks(3).collect();
        for text in [ron::to_string(&cells), ron::to_string(&rows)] {
            let error = ron::from_str::<Board>(&text.unwrap()).unwrap_err();
            assert!(error.to_string().contains(r#"Some("X"), in board["#));
        }
    }
    let rows = r#"[Some("X.O"), Some([Some("O"), "O", None]), "XXX"]"#;
    assert_eq!(ron::from_str(rows), Ok(board("X.O/OO./XXX")));
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    field: T,
}

/// Round trips a struct through each of the shapes that serde buffers.
fn survives_buffering<T: Serialize + DeserializeOwned + Copy + PartialEq + Debug>(inner: T) {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged<T> {
        Message(T),
    }

    let sent = (
        Tagged::Message(inner),
        Untagged::Message(inner),
        Flattened { inner },
    );
    for bytes in [rmp_serde::to_vec(&sent), rmp_serde::to_vec_named(&sent)] {
        assert_eq!(sent, rmp_serde::from_slice(&bytes.unwrap()).unwrap());
    }
    let mut cbor = Vec::new();
    ciborium::into_writer(&sent, &mut cbor).unwrap();
    assert_eq!(sent, ciborium::from_reader(&*cbor).unwrap());
    assert_eq!(sent, serde_json::from_value(json!(sent)).unwrap());
}

#[test]
fn every_value_reads_back_from_tagged_enums_and_flattened_structs() {
    for board in Board::all() {
        let field = (
            board,
            OneLine(board),
            board.validate().map_err(Unreachable::reason),
        );
        survives_buffering(Field { field });
    }
    for (position, ..) in positions() {
        survives_buffering(position);
        let field = (
            position.evaluate(),
            position.canonical().1,
            position.best_moves(),
        );
        survives_buffering(Field { field });
    }
}

#[test]
fn a_bare_integer_is_a_code() {
    for (code, field) in Board::all().enumerate() {
        assert_eq!(serde_json::from_value(json!(code)).ok(), Some(field));
        assert_eq!(ron::from_str(&code.to_string()), Ok(field));
        assert_eq!(
            toml::from_str(&format!("field = {code}")),
            Ok(Field { field })
        );
    }
    let field = Square::BottomRight;
    assert_eq!(toml::from_str("field = 8"), Ok(Field { field }));
}

#[test]
fn one_line_goes_where_a_list_cannot() {
    let mut table = csv::Writer::from_writer(Vec::new());
    for grid in oracle::grids() {
        let field = OneLine(board_of(grid));
        let text = forms::fill("???/???/???", grid, ".");
        pinned(
            field,
            &format!("{text:?}"),
            &[&[11], text.as_bytes()].concat(),
        );

        let toml = toml::to_string(&Field { field }).unwrap();
        assert_eq!(toml, format!("field = {text:?}\n"));
        assert_eq!(toml::from_str(&toml), Ok(Field { field }));

        let map = BTreeMap::from([(field, 1)]);
        let json = serde_json::to_string(&map).unwrap();
        assert_eq!(json, format!("{{{text:?}:1}}"));
        assert_eq!(serde_json::from_str(&json).ok(), Some(map));

        table.serialize(Field { field }).unwrap();
    }
    let table = table.into_inner().unwrap();
    let rows = csv::Reader::from_reader(&*table).into_deserialize::<Field<OneLine>>();
    assert!(rows.map(|row| row.unwrap().field.0).eq(Board::all()));

    let drawn = serde_json::from_str(r#""x| |o\no|o| \nx|x|x""#);
    assert_eq!(drawn.ok(), Some(OneLine(board("X.O/OO./XXX"))));
    refused::<OneLine>(r#""X.O/OO./XX0""#, "line 1, column 11: '0' is not a cell");
    refused::<OneLine>("120", "expected a board as a string");
}
