//! One item in the list form of a board: a cell, or a row as a list or a string.

use core::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Unexpected, Visitor};

use super::{format::Format, parts};
use crate::Player;

pub(super) enum Item {
    Cell(Option<Player>),
    Row([Option<Player>; 3]),
}

/// Reads the item at this index of a board, or at the second index inside that one.
#[derive(Clone, Copy)]
pub(super) struct ItemAt(pub usize, pub Option<usize>);

impl fmt::Display for ItemAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board[{}]", self.0)?;
        if let Some(col) = self.1 {
            write!(f, "[{col}]")?;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for ItemAt {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ItemAt {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#""X", "O" or null in {self}"#)
    }

    /// This is JSON's `null`, but in RON it is any bare name.
    fn visit_unit<E: de::Error>(self) -> Result<Item, E> {
        if Format::of::<E>() == Some(Format::Ron) {
            return Err(E::custom(format_args!(
                r#"{self}: RON does not pass on a bare name; write "X" or "O" in quotes, or None"#
            )));
        }
        self.visit_none()
    }

    fn visit_none<E: de::Error>(self) -> Result<Item, E> {
        Ok(Item::Cell(None))
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(InsideSome(self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Item, E> {
        let mut symbols = text.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Ok(Item::Cell(None)),
            (Some(symbol), None) => parts::cell(symbol).map(Item::Cell),
            _ if self.1.is_some() => {
                // The string itself could be of any length.
                let found = Unexpected::Other("a string of several characters");
                return Err(E::invalid_value(found, &self));
            }
            _ => parts::row(text).map(Item::Row),
        }
        .map_err(|fault| E::custom(format_args!("{self}: {fault}")))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Item, A::Error> {
        let Self(index, None) = self else {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        };
        let mut row = [None; 3];
        let mut len = 0;
        while let Some(Item::Cell(cell)) = seq.next_element_seed(Self(index, Some(len)))? {
            if let Some(slot) = row.get_mut(len) {
                *slot = cell;
            }
            len += 1;
        }
        if len == 3 {
            Ok(Item::Row(row))
        } else {
            Err(de::Error::custom(format_args!(
                "{self} has length {len}, but a row has 3 cells"
            )))
        }
    }
}

/// RON hands over the name in `Some(X)` as a unit, which must not pass for an empty cell.
struct InsideSome(ItemAt);

impl<'de> Visitor<'de> for InsideSome {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"quotes, as in Some("X"), in {}"#, self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Item, E> {
        self.0.visit_str(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Item, A::Error> {
        self.0.visit_seq(seq)
    }
}
