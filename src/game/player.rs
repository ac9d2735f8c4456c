use core::fmt;

/// One of the two players, and the mark that they make.
///
/// The discriminant is the player's digit in [`Board::code`](crate::Board::code).
///
/// ```
/// use tictactoe_lookup::Player;
///
/// assert_eq!(Player::X.opponent(), Player::O);
/// assert_eq!(Player::O.to_string(), "O");
/// assert_eq!(char::from(Player::default()), 'X');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(derive_serde, derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Crosses, who move first unless you say otherwise.
    #[default]
    #[cfg_attr(derive_serde, serde(alias = "x"))]
    X = 1,
    /// Noughts.
    #[cfg_attr(derive_serde, serde(alias = "o"))]
    O = 2,
}

impl Player {
    /// The other player.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) const fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

/// `'X'` or `'O'`.
impl From<Player> for char {
    #[inline]
    fn from(player: Player) -> Self {
        match player {
            Player::X => 'X',
            Player::O => 'O',
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}
