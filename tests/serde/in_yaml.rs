//! YAML, whose tags do not survive serde's buffering.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tictactoe_lookup::{Evaluation, Outcome, Player, Reason};

use crate::{Flattened, Saved, Tagged};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "T: Serialize + DeserializeOwned")]
struct Cured<T> {
    #[serde(with = "serde_yaml::with::singleton_map_recursive")]
    board: T,
}

#[track_caller]
fn reads_back<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: &T) {
    let text = serde_yaml::to_string(value).unwrap();
    assert_eq!(&serde_yaml::from_str::<T>(&text).unwrap(), value);
}

/// It fails as it was written, and opens as a plain struct.
#[track_caller]
fn opens_only_unbuffered<T, U>(buffered: &T, board: U)
where
    T: Debug + Serialize + DeserializeOwned,
    U: Debug + PartialEq + DeserializeOwned,
{
    let text = serde_yaml::to_string(buffered).unwrap();
    let error = serde_yaml::from_str::<T>(&text).unwrap_err().to_string();
    assert!(error.contains("do not support enum input"), "{error}");
    assert_eq!(serde_yaml::from_str(&text).ok(), Some(Saved { board }));
}

fn needs_the_cure<T: Copy + Debug + PartialEq + Serialize + DeserializeOwned>(board: T) {
    reads_back(&Saved { board });
    let with_tag = serde_yaml::to_string(&Saved { board }).unwrap();
    assert!(serde_yaml::from_str::<Cured<T>>(&with_tag).is_err());
    opens_only_unbuffered(
        &Flattened {
            inner: Saved { board },
        },
        board,
    );
    opens_only_unbuffered(&Tagged::Message(Saved { board }), board);
    reads_back(&Flattened {
        inner: Cured { board },
    });
    reads_back(&Tagged::Message(Cured { board }));
}

#[test]
fn an_enum_with_data_needs_a_singleton_map_where_serde_buffers_it() {
    let outcome = Outcome::Win(Player::X);
    needs_the_cure(outcome);
    needs_the_cure(Evaluation { outcome, plies: 3 });
    needs_the_cure(Reason::TurnOrder { x: 2, o: 0 });
    reads_back(&Tagged::Message(Saved {
        board: Outcome::Draw,
    }));
}
