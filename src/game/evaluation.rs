use core::fmt;

use super::{Outcome, Player, pad};

/// How a game ends if both players are perfect from here on.
///
/// Perfect play wins as soon as it can and loses as late as it can.
///
/// ```
/// use tictactoe_lookup::{Evaluation, Outcome, Position};
///
/// let value = Position::START.evaluate();
/// assert_eq!(value, Evaluation { outcome: Outcome::Draw, plies: 9 });
/// assert_eq!(value.to_string(), "draw in 9 moves");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(derive_serde, derive(serde::Serialize, serde::Deserialize))]
pub struct Evaluation {
    /// The result.
    pub outcome: Outcome,
    /// The moves until the game ends, counting those of both players. 0 if it is over.
    pub plies: u8,
}

impl Evaluation {
    /// The outcome's [`score`](Outcome::score) times `10 - plies`, so that a sooner win and a later
    /// loss are higher. No game has more than 9 plies, and any more count as 9.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player};
    ///
    /// let value = "XX./OO./...".parse::<Board>()?.validate()?.evaluate();
    /// assert_eq!((value.score(Player::X), value.score(Player::O)), (9, -9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn score(self, player: Player) -> i8 {
        let plies = if self.plies < 9 { self.plies } else { 9 };
        self.outcome.score(player) * 10_i8.saturating_sub_unsigned(plies)
    }

    /// Exchanges X and O if `mover` is O. That takes a value to the one in the tables, where X is
    /// always to move, and back again.
    #[inline]
    pub(crate) const fn relabel(mut self, mover: Player) -> Self {
        if let (Outcome::Win(winner), Player::O) = (self.outcome, mover) {
            self.outcome = Outcome::Win(winner.opponent());
        }
        self
    }
}

/// Such as `X wins in 3 moves`, which counts the moves of both players.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.outcome;
        pad(f, |out| match self.plies {
            0 => write!(out, "{outcome}"),
            1 => write!(out, "{outcome} in 1 move"),
            plies => write!(out, "{outcome} in {plies} moves"),
        })
    }
}
