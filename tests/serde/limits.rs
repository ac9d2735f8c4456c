//! Where serde cannot tell a board from a number, or read one at all, and the cure for each.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error as _, Visitor, value::Error},
    forward_to_deserialize_any,
};
use tictactoe_lookup::{Board, OneLine, Position, Square, read_boards};

use crate::support;

const BOARD: Board = Board::from_ascii(b"X.O/OO./XXX").unwrap();

fn code(code: u16) -> Board {
    Board::from_code(code).unwrap()
}

fn first_record<T: for<'de> Deserialize<'de>>(table: &str) -> csv::Result<T> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    reader.deserialize().next().unwrap()
}

#[test]
fn csv_takes_a_row_number_for_a_code_and_read_boards_does_not() {
    let table = "id,a1,a2,a3,b1,b2,b3,c1,c2,c3\n7,x,b,o,o,o,b,x,x,x\n";
    assert_eq!(first_record::<Board>(table).unwrap(), code(7));
    assert!(read_boards(table.as_bytes()).eq([Ok(BOARD)]));
}

#[test]
fn csv_takes_a_field_of_digits_for_a_code_and_one_line_refuses_it() {
    let table = "board\n000010000\n";
    assert_eq!(first_record::<Board>(table).unwrap(), code(10_000));
    let error = first_record::<OneLine>(table).unwrap_err().to_string();
    assert!(error.contains("'0' is not a cell"), "{error}");
}

#[test]
fn toml_and_csv_hold_a_position_only_as_one_line_and_a_turn() {
    assert!(toml::to_string(&Position::START).is_err());
    let mut table = csv::Writer::from_writer(Vec::new());
    assert!(table.serialize(Position::START).is_err());

    for (position, ..) in support::positions() {
        let mut table = csv::Writer::from_writer(b"board,turn\n".to_vec());
        let saved = (OneLine(position.board()), position.next_player());
        table.serialize(saved).unwrap();
        let table = String::from_utf8(table.into_inner().unwrap()).unwrap();
        let (OneLine(board), turn) = first_record(&table).unwrap();
        assert_eq!(board.validate_with_turn(turn), Ok(position));
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Either<A, B> {
    First(A),
    Last(B),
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
