use serde::{Deserialize, Deserializer};

use super::format::Format;
use crate::{Outcome, Player};

/// The form that `Outcome` derives for writing.
#[derive(Deserialize)]
#[serde(rename = "Outcome", expecting = "enum Outcome")]
enum Form {
    Win(Player),
    Draw,
}

/// What CSV makes of that form, since it writes a variant's content without its name.
#[derive(Deserialize)]
enum CsvField {
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
    Draw,
}

/// `{"Win": "X"}` or `"Draw"`, and in CSV `X`, `O` or `Draw`.
impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if Format::of::<D::Error>() == Some(Format::Csv) {
            return Ok(match CsvField::deserialize(deserializer)? {
                CsvField::X => Self::Win(Player::X),
                CsvField::O => Self::Win(Player::O),
                CsvField::Draw => Self::Draw,
            });
        }
        Ok(match Form::deserialize(deserializer)? {
            Form::Win(winner) => Self::Win(winner),
            Form::Draw => Self::Draw,
        })
    }
}
