use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, Player, Position};

/// Unknown fields are refused, or a misspelled `first` would silently mean X.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position", deny_unknown_fields)]
struct Form {
    board: Board,
    /// Without a default, a flattened `Option<Position>` that lacks it would silently be `None`.
    #[serde(default)]
    first: Player,
}

/// `{"board": ..., "first": "X"}`.
///
/// TOML and CSV cannot hold that board, and a [`OneLine`](crate::OneLine) alone loses who started.
/// There, store the turn beside it:
///
/// ```
/// use tictactoe_lookup::{OneLine, Player, Position, Square};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Saved {
///     board: OneLine,
///     turn: Player,
/// }
///
/// let game = Position::started_by(Player::O).play(Square::Center)?.play(Square::TopLeft)?;
/// let text = toml::to_string(&Saved { board: OneLine(game.board()), turn: game.next_player() })?;
/// assert_eq!(text, "board = \"X../.O./...\"\nturn = \"O\"\n");
///
/// let Saved { board: OneLine(board), turn } = toml::from_str(&text)?;
/// assert_eq!(board.validate_with_turn(turn)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (board, first) = (self.board(), self.first_player());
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
        let Form { board, first } = Form::deserialize(deserializer)?;
        board.validate_started_by(first).map_err(de::Error::custom)
    }
}
