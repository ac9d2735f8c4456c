//! Drawings that make sense only as a whole: two rules split them into three bands, a row in each.

use super::{
    cells,
    line::{self, Line},
    lines,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Rule,
    /// Bars and nothing else, as in `  |  |  `. It is an empty row only if its band has no other.
    Filler,
    Row,
}

/// The lines of such a drawing, with its rules and filler made blank.
pub(super) fn rows(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let has_plain_rules = lines(text).any(line::looks_like_rule);
    let kind = move |line| kind(line, has_plain_rules);
    let mut rows = [0; 3];
    let (mut bands, mut above) = (0, Kind::Blank);
    for (index, line) in lines(text).enumerate() {
        let kind = kind(line)?;
        match (above, kind) {
            (_, Kind::Blank) => continue,
            // Either a row is missing here, or one of these "rules" is a row of empty cells.
            (Kind::Rule, Kind::Rule) => return None,
            (Kind::Blank | Kind::Rule, Kind::Filler | Kind::Row) => {
                *rows.get_mut(bands)? = index;
                bands += 1;
            }
            (_, Kind::Row) => rows[bands - 1] = index,
            (_, Kind::Rule | Kind::Filler) => {}
        }
        above = kind;
    }
    let bare = move |(index, line)| {
        let is_row = rows.contains(&index) || kind(line) == Some(Kind::Row);
        if is_row { line } else { "" }
    };
    (bands == 3).then(|| lines(text).enumerate().map(bare))
}

fn kind(text: &str, has_plain_rules: bool) -> Option<Kind> {
    let is_filler = |line: Line| line.layout.drawn && line.signs == cells::BLANK;
    let is_dashed_rule = !has_plain_rules && text.trim_matches([' ', '\t', '|']) == "-|-|-";
    if cells::is_blank(text) {
        Some(Kind::Blank)
    } else if line::looks_like_rule(text) || is_dashed_rule {
        Some(Kind::Rule)
    } else if !text.contains('|') {
        None
    } else if is_filler(Line::read(text, 0)) {
        Some(Kind::Filler)
    } else {
        Some(Kind::Row)
    }
}
