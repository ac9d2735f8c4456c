//! Catches dividers in the list's own sign for empty, by how regularly they come.

use crate::parse_error::{ParseError, Place, StreamFault};
use crate::text::cells::{BLANK, DASH, UNDERSCORE};
use crate::text::line::Line;

/// Lines that repeat: `r` is a row, `-` and `_` are dividers, `|` is a rule such as `-|-|-`, and a
/// space is the bare bars around a tall row.
const PATTERNS: [&str; 8] = [
    " r ", "rrr-", "rrr_", "-rrr", "r|r|r", "r|", "|r", "|r|r|r|",
];

/// The lines of cells since the last gap, held against each pattern.
#[derive(Default)]
pub(super) struct Rhythm {
    pub lines: usize,
    is_broken: [bool; PATTERNS.len()],
    /// What each pattern takes for rows, and for the first divider.
    readings: [(usize, Option<Place>); PATTERNS.len()],
}

impl Rhythm {
    pub fn note(&mut self, line: &Line) {
        for (n, (rows, divider)) in self.readings.iter_mut().enumerate() {
            let slot = PATTERNS[n].as_bytes()[self.lines % PATTERNS[n].len()];
            match (slot, line.signs) {
                _ if self.is_broken[n] || !line.is_row() => self.is_broken[n] = true,
                (b'r', _) => *rows += 1,
                (b'|' | b' ', _) if !line.layout.drawn => self.is_broken[n] = true,
                (b'-' | b'|', DASH) | (b'_' | b'|', UNDERSCORE) | (b' ', BLANK) => {
                    *divider = divider.or(Some(line.start()));
                }
                _ => self.is_broken[n] = true,
            }
        }
        self.lines += 1;
    }

    /// Rules of another kind show that these lines are all rows, but a tall row may end at one.
    pub fn rule_out(&mut self, may_be_tall: bool) {
        self.is_broken[usize::from(may_be_tall)..].fill(true);
    }

    pub fn may_be_tall(&self) -> bool {
        !self.is_broken[0]
    }

    /// The first divider of a pattern that still holds, and whose number of rows is `wanted`.
    pub fn doubt(&self, wanted: impl Fn(usize) -> bool) -> Option<ParseError> {
        let holding =
            (0..PATTERNS.len()).filter(|&n| !self.is_broken[n] && wanted(self.readings[n].0));
        let (place, n) = holding
            .filter_map(|n| Some((self.readings[n].1?, n)))
            .min()?;
        let fault = match PATTERNS[n] {
            " r " => StreamFault::TallRowOrCells,
            pattern if pattern.contains('|') => StreamFault::DashedRuleOrCells,
            _ => StreamFault::DividerOrCells,
        };
        Some(fault.at(place))
    }
}
