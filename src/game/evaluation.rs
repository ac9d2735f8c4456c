use core::fmt;

use super::{Outcome, Player};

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
pub struct Evaluation {
    /// The result.
    pub outcome: Outcome,
    /// The moves until the game ends, counting those of both players. 0 if it is over.
    pub plies: u8,
}

impl Evaluation {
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

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.outcome;
        match self.plies {
            0 => write!(f, "{outcome}"),
            1 => write!(f, "{outcome} in 1 move"),
            plies => write!(f, "{outcome} in {plies} moves"),
        }
    }
}
