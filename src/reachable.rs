//! The two ways to ask whether a game can reach a board.

use crate::{Board, Player, Position, Unreachable, game::encoding, tables, unreachable::Claim};

/// Whether the board occurs at some point of a game that X starts.
///
/// This is one lookup in a perfect-hash set. [`Board::validate`] gives the same answer without
/// hashing, so prefer it in a hot loop, in a `const`, or to learn why not.
///
/// ```
/// use tictactoe_lookup::{Board, Player, Square, is_reachable};
///
/// let opening = |player| Board::EMPTY.with(Square::Center, Some(player));
/// assert!(is_reachable(&opening(Player::X)));
/// assert!(!is_reachable(&opening(Player::O)));
/// ```
#[inline]
#[must_use]
pub fn is_reachable(board: &Board) -> bool {
    tables::REACHABLE.contains(&board.code())
}

impl Board {
    /// The position that this board shows, in a game that X started.
    ///
    /// If O may have started, call [`validate_with_turn`](Self::validate_with_turn) or
    /// [`validate_started_by`](Self::validate_started_by). This one would take O's turn for X's
    /// whenever both have as many marks. See
    /// [I have a grid and whose turn it is](crate#i-have-a-grid-and-whose-turn-it-is).
    ///
    /// # Errors
    ///
    /// [`Unreachable`] if no such game reaches the board.
    ///
    /// ```
    /// use tictactoe_lookup::Board;
    ///
    /// const OPENING: Board = Board::from_bitboards(0b000_010_000, 0).unwrap();
    /// const { assert!(OPENING.validate().is_ok()) };
    /// ```
    #[inline]
    pub const fn validate(self) -> Result<Position, Unreachable> {
        self.validate_started_by(Player::X)
    }

    /// The position that this board shows, in a game that `first` started.
    ///
    /// The board alone cannot tell who started: 2,423 boards are reachable either way.
    ///
    /// # Errors
    ///
    /// [`Unreachable`] if no such game reaches the board.
    #[inline]
    pub const fn validate_started_by(self, first: Player) -> Result<Position, Unreachable> {
        if tables::reachable_bit(encoding::as_if_x_started(self.code(), first)) {
            Ok(Position::new(self, first))
        } else {
            Err(Unreachable::new(self, Claim::First(first)))
        }
    }

    /// The position that this board shows if `player` moves next, whoever started.
    ///
    /// **After any move, give the mover's opponent**, even if that move ended the game. In mid-game
    /// the wrong player often fits too, as a game that the other started. If you know who started,
    /// [`validate_started_by`](Self::validate_started_by) needs no such care.
    ///
    /// # Errors
    ///
    /// [`Unreachable`] if no game reaches the board with `player` as its
    /// [`next_player`](Position::next_player).
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Player, Square};
    ///
    /// let position = "XX./OO./...".parse::<Board>()?.validate_with_turn(Player::O)?;
    /// assert_eq!(position.first_player(), Player::O);
    /// assert_eq!(position.best_moves().first(), Some(Square::MiddleRight));
    ///
    /// let won: Board = "XXX/OO./...".parse()?;
    /// assert_eq!(won.validate_with_turn(Player::O)?.winner(), Some(Player::X));
    /// assert_eq!(
    ///     won.validate_with_turn(Player::X).unwrap_err().to_string(),
    ///     "X has 3 marks and O has 2, so it cannot be X's turn: \
    ///      X has won, and after a win it passes to the loser",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn validate_with_turn(self, player: Player) -> Result<Position, Unreachable> {
        if tables::turn_bit(self.code(), player) {
            Ok(Position::with_turn(self, player))
        } else {
            Err(Unreachable::new(self, Claim::Turn(player)))
        }
    }
}

impl TryFrom<Board> for Position {
    type Error = Unreachable;

    /// The same as [`Board::validate`].
    #[inline]
    fn try_from(board: Board) -> Result<Self, Unreachable> {
        board.validate()
    }
}
