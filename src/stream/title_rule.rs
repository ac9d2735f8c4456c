//! Catches the rule under a title, whose dashes would pass for empty boards.

use crate::{
    parse_error::{ParseError, StreamFault},
    text::{
        cells::{DASH, PADDING},
        line::Line,
    },
};

/// What a title tells of the rule that may stand under it.
pub(super) struct TitleRule {
    /// The number of the line under the title.
    line: u64,
    /// A plain rule is as long as its title: `---------` under `Positions`.
    title_len: usize,
    /// The title starts with a bar, as a Markdown header may. Its rule may then have any length.
    title_is_framed: bool,
    /// The title may be a Markdown header of nine columns with no frame. Its rule then has more
    /// than nine dashes, since `-|-|-|-|-|-|-|-|-` is taken for the empty board.
    title_has_eight_bars: bool,
}

impl TitleRule {
    pub fn under(title: &str, line: u64) -> Self {
        let title = title.trim_matches(PADDING);
        Self {
            line: line + 1,
            title_len: title.chars().count(),
            title_is_framed: title.starts_with('|'),
            title_has_eight_bars: title.matches('|').count() >= 8,
        }
    }

    /// Fails if the line could be this rule.
    pub fn refuse(&self, line: &Line) -> Result<(), ParseError> {
        if line.number != self.line || !line.has_grids() || line.signs != DASH {
            return Ok(());
        }
        let could_be_rule = self.title_is_framed
            || (self.title_has_eight_bars && line.text.matches('-').count() > 9)
            || line.text.trim_matches(PADDING) == "-".repeat(self.title_len);
        if could_be_rule {
            return Err(StreamFault::TitleRuleOrCells.at(line.start()));
        }
        Ok(())
    }
}
