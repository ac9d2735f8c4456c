use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::OneLine;

/// A string in every format.
impl Serialize for OneLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for OneLine {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TextVisitor)
    }
}

struct TextVisitor;

impl de::Visitor<'_> for TextVisitor {
    type Value = OneLine;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a board as a string, such as "XX./OO./...""#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<OneLine, E> {
        text.parse().map_err(E::custom)
    }
}
