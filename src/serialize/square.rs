use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Unexpected},
    ser,
};

use super::format::Format;
use crate::{Square, SquareSet};

/// The index, as a `u8`.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(IndexVisitor)
    }
}

struct IndexVisitor;

impl de::Visitor<'_> for IndexVisitor {
    type Value = Square;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square from 0 to 8")
    }

    fn visit_u64<E: de::Error>(self, index: u64) -> Result<Square, E> {
        let square = index.try_into().ok().and_then(Square::from_index);
        square.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }

    fn visit_i64<E: de::Error>(self, index: i64) -> Result<Square, E> {
        let square = index.try_into().ok().and_then(Square::from_index);
        square.ok_or_else(|| E::invalid_value(Unexpected::Signed(index), &self))
    }
}

/// A list of squares, in ascending order.
///
/// CSV does not show where a list ends, so there it is refused: store its [`bits`](Self::bits).
impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if Format::of::<S::Error>() == Some(Format::Csv) {
            return Err(ser::Error::custom(
                "CSV cannot read a SquareSet back, so store its bits() as a field of a struct, \
                 and read them with SquareSet::from_bits",
            ));
        }
        serializer.collect_seq(*self)
    }
}

/// The squares may come in any order, but only once, so that a mask such as `[1, 0, 0, ...]` fails.
impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(SetVisitor)
    }
}

struct SetVisitor;

impl<'de> de::Visitor<'de> for SetVisitor {
    type Value = SquareSet;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of squares")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut seq: A) -> Result<SquareSet, A::Error> {
        let mut set = SquareSet::EMPTY;
        while let Some(square) = seq.next_element()? {
            if set.contains(square) {
                return Err(de::Error::custom(format_args!(
                    "square {} is repeated; list the index of each square once, \
                     not a 0 or 1 for each",
                    square.index(),
                )));
            }
            set = set.with(square);
        }
        Ok(set)
    }
}
