use core::{error::Error, fmt};

use crate::{Board, Player, game::pad};

/// The error for a board that no game reaches. Its message can be shown to a player.
///
/// ```
/// use tictactoe_lookup::Board;
///
/// let board = Board::from_bitboards(0b000_000_111, 0b000_111_000).unwrap();
/// assert_eq!(
///     board.validate().unwrap_err().to_string(),
///     "both X and O have three in a row, but play stops at the first line",
/// );
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Unreachable {
    board: Board,
    claim: Claim,
}

/// What the caller said of the game, so that the message can answer in the same terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Claim {
    First(Player),
    Turn(Player),
}

/// Why no game reaches a board. Where several reasons apply, it is the first listed.
///
/// ```
/// use tictactoe_lookup::{Board, Reason};
///
/// let two_crosses = Board::from_bitboards(0b000_000_011, 0).unwrap();
/// let reason = two_crosses.validate().unwrap_err().reason();
/// assert_eq!(reason, Reason::TurnOrder { x: 2, o: 0 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(derive_serde, derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// The players did not take turns: the starter, or whoever moved last if you gave the turn,
    /// has neither as many marks as the other player nor one more.
    TurnOrder {
        /// The number of X marks.
        x: u8,
        /// The number of O marks.
        o: u8,
    },
    /// Both players have three in a row.
    BothWon,
    /// The loser moved after the winner had three in a row.
    MovedAfterWin {
        /// The player with three in a row.
        winner: Player,
    },
}

impl Unreachable {
    #[inline]
    pub(crate) const fn new(board: Board, claim: Claim) -> Self {
        Self { board, claim }
    }

    /// Which rule the board breaks.
    ///
    /// It is worked out here, so that callers who only want a yes or no do not pay for it.
    #[must_use]
    pub const fn reason(self) -> Reason {
        let may_lead = match self.claim {
            Claim::First(first) => first,
            Claim::Turn(turn) => turn.opponent(),
        };
        let (more, fewer) = (self.count(may_lead), self.count(may_lead.opponent()));
        if more != fewer && more != fewer + 1 {
            return Reason::TurnOrder {
                x: self.count(Player::X),
                o: self.count(Player::O),
            };
        }
        let x_won = self.board.has_line(Player::X);
        let o_won = self.board.has_line(Player::O);
        match (x_won, o_won) {
            (true, true) => Reason::BothWon,
            (true, false) => Reason::MovedAfterWin { winner: Player::X },
            (false, _) => Reason::MovedAfterWin { winner: Player::O },
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "there are nine squares")]
    const fn count(self, player: Player) -> u8 {
        self.board.marks(player).len() as u8
    }
}

/// The reason, in terms of the starter or the turn that you gave. It blames the turn only where
/// the other player's turn would fit.
impl fmt::Display for Unreachable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HINT: &str = "after a win it passes to the loser";
        let reason = self.reason();
        let lead = self.count(Player::X).abs_diff(self.count(Player::O));
        match (reason, self.claim) {
            (Reason::TurnOrder { .. }, Claim::First(first)) => write!(
                f,
                "{reason}, but {first} starts and so must have as many as {} or one more",
                first.opponent(),
            ),
            (Reason::TurnOrder { .. }, Claim::Turn(_)) if lead > 1 => write!(
                f,
                "{reason}, but the players alternate, so the counts can differ by one at most",
            ),
            (Reason::TurnOrder { .. }, Claim::Turn(turn))
                if self.board.has_line(turn.opponent()) =>
            {
                write!(
                    f,
                    "{reason}, so {turn} moved last, but {} already had three in a row",
                    turn.opponent(),
                )
            }
            (Reason::TurnOrder { .. }, Claim::Turn(turn)) if self.board.has_line(turn) => write!(
                f,
                "{reason}, so it cannot be {turn}'s turn: {turn} has won, and {HINT}",
            ),
            (Reason::TurnOrder { .. }, Claim::Turn(turn)) => {
                write!(f, "{reason}, so it cannot be {turn}'s turn")
            }
            (Reason::MovedAfterWin { .. }, Claim::Turn(turn)) if lead == 0 => write!(
                f,
                "{turn} has won, so it cannot be {turn}'s turn: {HINT}; \
                 if the turn is right, {reason}",
            ),
            _ => write!(f, "{reason}"),
        }
    }
}

/// Shows the reason and the message too, since this is what `unwrap` and `main` print.
impl fmt::Debug for Unreachable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, player) = match self.claim {
            Claim::First(first) => ("first", first),
            Claim::Turn(turn) => ("turn", turn),
        };
        f.debug_struct("Unreachable")
            .field("board", &self.board)
            .field(name, &player)
            .field("reason", &self.reason())
            .field("message", &format_args!("\"{self}\""))
            .finish()
    }
}

impl Error for Unreachable {}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::TurnOrder { x: 1, o } => write!(out, "X has 1 mark and O has {o}"),
            Self::TurnOrder { x, o } => write!(out, "X has {x} marks and O has {o}"),
            Self::BothWon => {
                out.write_str("both X and O have three in a row, but play stops at the first line")
            }
            Self::MovedAfterWin { winner } => {
                write!(out, "{} moved after {winner} had won", winner.opponent())
            }
        })
    }
}
