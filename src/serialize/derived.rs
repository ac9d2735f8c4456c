//! Types that take the form that serde derives.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Evaluation, Outcome, Player, Reason, Symmetry};

/// Implements both traits through a derived copy of the type. The types cannot derive them
/// themselves, because `build.rs` compiles them without serde.
macro_rules! serialize_as {
    ($($type:ty => $form:ty),* $(,)?) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::deserialize(deserializer)
            }
        }
    )*};
}

serialize_as! {
    Player => PlayerForm,
    Outcome => OutcomeForm,
    Evaluation => EvaluationForm,
    Reason => ReasonForm,
    Symmetry => SymmetryForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player", rename = "Player")]
enum PlayerForm {
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename = "Outcome")]
enum OutcomeForm {
    Win(Player),
    Draw,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Evaluation", rename = "Evaluation")]
struct EvaluationForm {
    outcome: Outcome,
    plies: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason", rename = "Reason")]
enum ReasonForm {
    TurnOrder { x: u8, o: u8 },
    BothWon,
    MovedAfterWin { winner: Player },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Symmetry", rename = "Symmetry")]
enum SymmetryForm {
    Identity,
    Rotate90,
    Rotate180,
    Rotate270,
    MirrorLeftRight,
    MirrorTopBottom,
    MirrorDiagonal,
    MirrorAntiDiagonal,
}
