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
    /// How many lines each band has, leaving out blank ones.
    heights: [usize; 3],
    /// Whether each row that is not bare bars is the second line of its band.
    are_rows_second: bool,
    /// `-|-|-` is a rule only in a drawing that has no other kind.
    has_dashed_rules: bool,
}

impl Bands {
    pub fn find(text: &str) -> Option<Self> {
        let mut bands = Self {
            rows: [0; 3],
            heights: [0; 3],
            are_rows_second: true,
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
            if kind != Kind::Rule {
                bands.heights[found - 1] += 1;
                bands.are_rows_second &= kind == Kind::Filler || bands.heights[found - 1] == 2;
            }
            above = kind;
        }
        (found == 3 && !bands.may_be_several_boards(text)).then_some(bands)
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

    /// Filler and dashed rules could be the empty rows of several boards, which must not be merged.
    fn may_be_several_boards(&self, text: &str) -> bool {
        let is_written = |line| !rule::is_strokes(line) && Line::read(line, 0).signs.has_written();
        let is_blank = |_, line: &str| symbols::is_blank(line);
        if self.has_dashed_rules {
            // Where the dashes are cells, filler is a gap.
            let is_gap = |index, line: &str| !self.is_row(index, line) && !rule::is_dashed(line);
            has_gap_between_grids(text, &is_gap) || has_gap_between_grids(text, &is_blank)
        } else if lines(text).any(is_written) {
            false
        } else {
            has_gap_between_grids(text, &is_blank) || self.lines_make_grids()
        }
    }

    /// Whether the lines make two or more grids, of which the last may have a blank Markdown header.
    /// Three lines for each row, with the row in the middle, are the usual tall drawing.
    fn lines_make_grids(&self) -> bool {
        let [first, second, third] = self.heights;
        let is_tall = self.heights == [3; 3] && self.are_rows_second;
        let has_lone_rule = first % 3 == 2 || ((first + second) % 3 == 2 && second > 1);
        let rows = first + second + third;
        let are_whole = rows % 3 == 0 || (rows % 3 == 1 && third == 3);
        rows >= 6 && are_whole && !has_lone_rule && !is_tall
    }
}

/// Whether gaps set apart two blocks that each have enough rows for a grid.
fn has_gap_between_grids(text: &str, is_gap: &dyn Fn(usize, &str) -> bool) -> bool {
    let (mut rows, mut blocks) = (0, 0);
    for (index, line) in lines(text).enumerate() {
        if !rule::is_strokes(line) {
            rows = if is_gap(index, line) { 0 } else { rows + 1 };
            blocks += usize::from(rows == 3);
        }
    }
    blocks > 1
}
