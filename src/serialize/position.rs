use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::format::Format;
use crate::{Board, OneLine, Player, Position};

/// Unknown fields are refused, or a misspelled `first` would silently mean X.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position", deny_unknown_fields)]
struct Form<B> {
    board: B,
    /// Without a default, a flattened `Option<Position>` that lacks it would silently be `None`.
    #[serde(default)]
    first: Player,
}

/// `{"board": ..., "first": "X"}`.
///
/// In TOML and CSV the board is one string.
///
/// ```
/// use tictactoe_lookup::{Player, Position, Square};
///
/// let game = Position::started_by(Player::O).play(Square::Center)?.play(Square::TopLeft)?;
/// let text = toml::to_string(&game)?;
/// assert_eq!(text, "board = \"X../.O./...\"\nfirst = \"O\"\n");
/// assert_eq!(toml::from_str::<Position>(&text)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (board, first) = (self.board(), self.first_player());
        if Format::of::<S::Error>() == Some(Format::Csv) {
            // A struct gets a header, so no record is lost as that of a bare `Board` would be.
            let board = OneLine(board);
            return Form { board, first }.serialize(serializer);
        }
        Form { board, first }.serialize(serializer)
    }
}

/// Fails with the reason if no game reaches the board. `first` defaults to X.
///
/// ```
/// use tictactoe_lookup::Position;
///
/// let error = serde_json::from_str::<Position>(r#"{"board": "XXX/OO./O.."}"#).unwrap_err();
/// assert_eq!(error.to_string(), "O moved after X had won");
/// ```
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Form { board, first } = Form::<Board>::deserialize(deserializer)?;
        board.validate_started_by(first).map_err(de::Error::custom)
    }
}
