//! Drawings that make sense only as a whole: two rules split them into three bands, a row in each.

use super::{
    line::Line,
    rule,
    symbols::{self, lines},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Rule,
    /// Bars and nothing else, as in `  |  |  `. It is an empty row only if its band has no other.
    Filler,
    Row,
}

pub(super) struct Bands {
    /// The index of the line that is each band's row.
    rows: [usize; 3],
    /// `-|-|-` is a rule only in a drawing that has no other kind.
    has_dashed_rules: bool,
}

impl Bands {
    pub fn find(text: &str) -> Option<Self> {
        let mut bands = Self {
            rows: [0; 3],
            has_dashed_rules: !lines(text).any(rule::is_strokes),
        };
        let mut found = 0;
        let mut above = Kind::Blank;
        for (index, line) in lines(text).enumerate() {
            let kind = bands.kind(line)?;
            match (above, kind) {
                (_, Kind::Blank) => continue,
                // Either a row is missing here, or one of these "rules" is a row of empty cells.
                (Kind::Rule, Kind::Rule) => return None,
                (Kind::Blank | Kind::Rule, Kind::Filler | Kind::Row) => {
                    *bands.rows.get_mut(found)? = index;
                    found += 1;
                }
                (_, Kind::Row) => bands.rows[found - 1] = index,
                (_, Kind::Rule | Kind::Filler) => {}
            }
            above = kind;
        }
        (found == 3).then_some(bands)
    }

    /// Whether the line at this index is a row. A second one in a band is too, so that it fails.
    pub fn is_row(&self, index: usize, line: &str) -> bool {
        self.rows.contains(&index) || self.kind(line) == Some(Kind::Row)
    }

    /// `None` for a line that has no place in a drawing.
    fn kind(&self, text: &str) -> Option<Kind> {
        if symbols::is_blank(text) {
            Some(Kind::Blank)
        } else if rule::is_strokes(text) || (self.has_dashed_rules && rule::is_dashed(text)) {
            Some(Kind::Rule)
        } else if !text.contains('|') {
            None
        } else if Line::read(text, 0).is_bare_bars() {
            Some(Kind::Filler)
        } else {
            Some(Kind::Row)
        }
    }
}
