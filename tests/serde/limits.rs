//! Where a format would give a wrong value, or cannot hold one at all, and the cure for each.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error as _, Visitor, value::Error},
    forward_to_deserialize_any,
};
use serde_json::json;
use tictactoe_lookup::{Board, OneLine, Position, Square, SquareSet};

use crate::{
    BOARD, Either, Flattened, forms, oracle,
    support::{self, board_of},
};

fn code(code: u16) -> Board {
    Board::from_code(code).unwrap()
}

#[test]
fn a_bare_name_in_ron_is_refused_and_quotes_cure_it() {
    for grid in oracle::grids() {
        for template in ["[?,?,?,?,?,?,?,?,?]", "[[?,?,?],[?,?,?],[?,?,?]]"] {
            let bare = forms::fill(template, grid, "None");
            let quoted = bare.replace('X', r#""X""#).replace('O', r#""O""#);
            assert_eq!(ron::from_str(&quoted), Ok(board_of(grid)));
            if bare != quoted {
                let error = ron::from_str::<Board>(&bare).unwrap_err().to_string();
                assert!(error.contains(r#"write "X" or "O" in quotes"#), "{error}");
            }
        }
    }
}

#[test]
fn a_unit_in_ron_is_refused_and_none_cures_it() {
    let cells = |empty| format!("[{}]", [empty; 9].join(","));
    assert!(ron::from_str::<Board>(&cells("()")).is_err());
    assert_eq!(ron::from_str(&cells("None")), Ok(Board::EMPTY));
}

#[test]
fn a_detour_through_json_gets_no_refusal() {
    let bare: serde_json::Value =
        ron::from_str("[X,None,None,None,None,None,None,None,None]").unwrap();
    assert_eq!(serde_json::from_value(bare).ok(), Some(Board::EMPTY));
}

#[test]
fn a_flattened_option_swallows_the_error_that_each_cure_shows() {
    for (board, cause) in [
        ("XXX/OO./O..", "O moved after X had won"),
        ("XX0/OO./...", "'0' is not a cell"),
    ] {
        let game = json!({ "board": board });
        let swallowed = Flattened::<Option<Position>>::deserialize(&game).unwrap();
        assert_eq!(swallowed.inner, None);
        for error in [
            Flattened::<Position>::deserialize(&game).unwrap_err(),
            Option::<Position>::deserialize(&game).unwrap_err(),
        ] {
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}

#[test]
fn a_stored_turn_must_be_the_next_player_even_after_the_last_move() {
    let mut finished = 0;
    for (position, ..) in support::positions() {
        let (board, next) = (position.board(), position.next_player());
        assert_eq!(board.validate_with_turn(next), Ok(position));
        if position.turn().is_none() {
            assert!(board.validate_with_turn(next.opponent()).is_err());
            finished += 1;
        }
    }
    assert_eq!(finished, 1916);
}

#[test]
fn a_mask_is_no_list_of_squares() {
    for bits in 0..512 {
        let mask: Vec<u16> = (0..9).map(|square| bits >> square & 1).collect();
        let error = serde_json::from_value::<SquareSet>(json!(mask)).unwrap_err();
        assert!(error.to_string().contains("is repeated"), "{error}");

        let set = SquareSet::from_bits(bits).unwrap();
        let descending: Vec<Square> = set.iter().rev().collect();
        assert_eq!(serde_json::from_value(json!(descending)).ok(), Some(set));
    }
}

#[test]
fn an_untagged_enum_gives_a_number_to_a_board_unless_that_comes_last() {
    fn read<A: Deserialize<'static>, B: Deserialize<'static>>(json: &'static str) -> Either<A, B> {
        serde_json::from_str(json).unwrap()
    }

    assert_eq!(read::<Board, Square>("4"), Either::First(code(4)));
    assert_eq!(read::<Board, u32>("4"), Either::First(code(4)));
    assert_eq!(read::<Square, Board>("4"), Either::First(Square::Center));
    assert_eq!(read::<u32, Board>("4"), Either::First(4));
    assert_eq!(
        read::<Square, Board>(r#""X.O/OO./XXX""#),
        Either::Last(BOARD)
    );
}

/// The value as it comes back from `rmp_serde`, and from `ciborium`.
fn through_binary<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).unwrap();
    [
        rmp_serde::from_slice(&rmp_serde::to_vec(value).unwrap()).unwrap(),
        ciborium::from_reader(cbor.as_slice()).unwrap(),
    ]
}

#[test]
fn in_binary_formats_only_a_tag_tells_a_code_from_a_square_or_an_integer() {
    for board in Board::all() {
        let square = Square::from_index(board.code().into());
        for read in through_binary(&Either::<Square, _>::Last(board)) {
            assert_eq!(read, square.map_or(Either::Last(board), Either::First));
        }
        for read in through_binary(&Either::<u16, _>::Last(board)) {
            assert_eq!(read, Either::First(board.code()));
        }
        let tagged: Result<Square, Board> = Err(board);
        assert_eq!(through_binary(&tagged), [tagged; 2]);
    }
}

/// A readable format that gives a string when asked for one, and cannot say what it holds.
struct Undescribed(&'static str);

impl<'de> Deserializer<'de> for Undescribed {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("name a type"))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.0)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

#[test]
fn a_format_that_does_not_describe_itself_needs_one_line() {
    let text = "X.O/OO./XXX";
    let error = Board::deserialize(Undescribed(text)).unwrap_err();
    assert_eq!(error.to_string(), "name a type");
    assert_eq!(OneLine::deserialize(Undescribed(text)), Ok(OneLine(BOARD)));
}

#[test]
fn a_code_is_refused_where_numbers_are_strings() {
    let string = serde::de::value::StrDeserializer::<Error>::new;
    let error = Board::deserialize(string("9712")).unwrap_err().to_string();
    assert!(error.contains("'9' is not a cell"), "{error}");
    assert_eq!(
        OneLine::deserialize(string("X.O/OO./XXX")),
        Ok(OneLine(BOARD))
    );
}
