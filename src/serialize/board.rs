use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, SeqAccess, Unexpected, Visitor},
    ser,
};

use super::{
    format::Format,
    item::{Item, ItemAt},
};
use crate::{Board, OneLine, Player};

/// Nine of `"X"`, `"O"` or `null` in readable formats, and the code in binary ones.
///
/// TOML has no null, so there it is a string such as `"XX./OO./..."`. CSV is refused: store a
/// [`Position`](crate::Position), or a [`OneLine`] as a field of a struct.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_u16(self.code());
        }
        match Format::of::<S::Error>() {
            // Even as a string, a first board in no struct would be taken for the header.
            Some(Format::Csv) => Err(ser::Error::custom(
                "CSV cannot read a Board back, so store a OneLine or an Option<OneLine> as a field \
                 of a struct; for nine columns, store the board's cells(), never in an Option, \
                 with has_headers(false) on both the writer and the reader",
            )),
            Some(Format::Toml) => OneLine(*self).serialize(serializer),
            _ => {
                let cells = self.cells().map(|cell| cell.map(Player::letter));
                cells.serialize(serializer)
            }
        }
    }
}

/// Readable formats may also give three rows, as lists or strings, the board as one string, or,
/// except in CSV, its code. The [manual](crate::manual::serde) says where that catches people out.
///
/// ```
/// use tictactoe_lookup::Board;
///
/// let read = |json| serde_json::from_str::<Board>(json).unwrap();
/// let board = read(r#"["X", null, "O", "O", "O", null, "X", "X", "X"]"#);
/// assert_eq!(read(r#"[["x", "", "o"], ["o", "o", " "], ["x", "x", "x"]]"#), board);
/// assert_eq!(read(r#"["X O", "OO ", "XXX"]"#), board);
/// assert_eq!(read(r#""X.O/OO./XXX""#), board);
/// ```
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(BoardVisitor)
        } else {
            deserializer.deserialize_u16(BoardVisitor)
        }
    }
}

struct BoardVisitor;

impl<'de> Visitor<'de> for BoardVisitor {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board as 9 cells, 3 rows, one string or a code from 0 to 19682")
    }

    /// serde buffers tagged enums and flattened structs, and then calls any format readable. So a
    /// code can arrive from either side.
    fn visit_u64<E: de::Error>(self, code: u64) -> Result<Board, E> {
        from_number(code, Unexpected::Unsigned(code))
    }

    fn visit_i64<E: de::Error>(self, code: i64) -> Result<Board, E> {
        from_number(code, Unexpected::Signed(code))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Board, A::Error> {
        let mut board = [None; 9];
        let (mut cells, mut rows) = (0, 0);
        // Past the end of the board, items are only counted, for the message.
        while let Some(item) = seq.next_element_seed(ItemAt(cells + rows, None))? {
            match item {
                Item::Cell(cell) => {
                    if let Some(slot) = board.get_mut(cells) {
                        *slot = cell;
                    }
                    cells += 1;
                }
                Item::Row(row) => {
                    if let Some(slots) = board.chunks_mut(3).nth(rows) {
                        slots.copy_from_slice(&row);
                    }
                    rows += 1;
                }
            }
        }
        match (cells, rows) {
            (9, 0) | (0, 3) => Ok(Board::from_cells(board)),
            (len, 0) | (0, len) => Err(de::Error::invalid_length(len, &self)),
            _ => Err(de::Error::custom("a board cannot mix cells and rows")),
        }
    }
}

fn from_number<E: de::Error>(number: impl TryInto<u16>, found: Unexpected) -> Result<Board, E> {
    if Format::of::<E>() == Some(Format::Csv) {
        return Err(E::custom(
            "a number in CSV could be a row's number, a grid of digits or a board's code; \
             use read_boards for a table with a cell in each column, OneLine for a field such as \
             XX./OO./..., or u16 and Board::from_code for a code",
        ));
    }
    let board = number.try_into().ok().and_then(Board::from_code);
    board.ok_or_else(|| E::invalid_value(found, &BoardVisitor))
}
