//! The tiny parser: nine cells in the plain forms, and nothing else.

use crate::{Board, Player, game::encoding::CODE_COUNT};

/// The digit of each cell. Any other byte is worth more than a whole board, so one test of the sum
/// checks all nine.
pub(crate) type Digits = [u16; 256];

/// Only `.` is empty.
pub(crate) static STRICT_DIGITS: Digits = {
    let mut digits = [CODE_COUNT; 256];
    digits[b'.' as usize] = 0;
    (digits[b'X' as usize], digits[b'x' as usize]) = (Player::X as u16, Player::X as u16);
    (digits[b'O' as usize], digits[b'o' as usize]) = (Player::O as u16, Player::O as u16);
    digits
};

impl Board {
    /// The board for nine of `X`, `O` and `.` in either case, or `None` for any other text.
    ///
    /// The rows are joined by nothing, `/`, LF or CRLF, both joins alike. One LF or CRLF may
    /// follow. For other forms, or to learn what is wrong, use [`str::parse`].
    ///
    /// ```
    /// use tictactoe_lookup::Board;
    ///
    /// const FORK: Board = Board::from_ascii(b"X.X/.O./O.X").unwrap();
    /// assert_eq!(Board::from_ascii(b"x.x\n.o.\no.x\n"), Some(FORK));
    /// assert_eq!(Board::from_ascii(b"X-X/-O-/O-X"), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_ascii(text: &[u8]) -> Option<Self> {
        Self::from_plain(text, &STRICT_DIGITS)
    }

    /// The board in a plain form, whose cells are those that have digits.
    #[inline]
    #[expect(clippy::many_single_char_names, reason = "the patterns draw the forms")]
    pub(crate) const fn from_plain(text: &[u8], digits: &Digits) -> Option<Self> {
        let ([text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text) = text;
        let ([a, b, c, d, e, f, g, h, i]
        | [a, b, c, b'/', d, e, f, b'/', g, h, i]
        | [a, b, c, b'\n', d, e, f, b'\n', g, h, i]
        | [a, b, c, b'\r', b'\n', d, e, f, b'\r', b'\n', g, h, i]) = *text
        else {
            return None;
        };
        let code = row(digits, a, b, c) + 27 * row(digits, d, e, f) + 729 * row(digits, g, h, i);
        if code < CODE_COUNT as u32 {
            Some(Self((code & 0xFFFF) as u16))
        } else {
            None
        }
    }
}

#[inline]
const fn row(digits: &Digits, left: u8, middle: u8, right: u8) -> u32 {
    digit(digits, left) + 3 * digit(digits, middle) + 9 * digit(digits, right)
}

#[inline]
const fn digit(digits: &Digits, byte: u8) -> u32 {
    digits[byte as usize] as u32
}
