//! Knows boards that stand side by side, whose lines could each pass for a grid.

use super::{
    cells::{self, PADDING, SEPARATORS},
    line::{self, Line},
};

/// Whether a line that does not read as cells is a row or a rule of several boards.
pub(crate) fn is_abreast(text: &str) -> bool {
    let text = text.trim_matches(PADDING);
    let has_rules = line::looks_like_rule(text) && text.contains('+') && has_two_spaces(text);
    has_rules || has_drawings(text) || has_blank_columns(text)
}

/// Whether the rows on a line are set wide apart: by more than one space, a tab or a padded bar, or
/// by any white space if they have bars of their own.
pub(crate) fn is_wide_apart(line: &Line) -> bool {
    let mut offsets = line.tokens.clone().map(|token| token.offset);
    let (Some(second), Some(third), Some(fourth)) =
        (offsets.nth(1), offsets.next(), offsets.next())
    else {
        return false;
    };
    let bytes = line.text.as_bytes();
    let (inside, between) = (&bytes[second..third], &bytes[third..fourth]);
    let is_wider = between.len() > inside.len().max(2);
    match (line.layout.separator, line.layout.join) {
        (Some('|'), join) => join == Some(' ') || has_drawings(line.text),
        (_, Some('|')) => bytes.windows(2).any(|pair| pair == b"| " || pair == b" |"),
        (_, Some(' ' | '\t')) => is_wider || (between.contains(&b'\t') && !inside.contains(&b'\t')),
        _ => false,
    }
}

/// The third field between bars is wider than the second, since two drawings meet in it.
pub(crate) fn has_drawings(text: &str) -> bool {
    let mut fields = text.split(['|']);
    let (Some(second), Some(third), Some(_)) = (fields.nth(1), fields.next(), fields.nth(1)) else {
        return false;
    };
    let is_meeting = third.len() >= second.len() + 2 && third.contains(PADDING);
    is_meeting && !third.contains(SEPARATORS) && text.chars().all(cells::is_known)
}

fn has_two_spaces(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair == b"  ")
}

/// Every fourth field is blank and the others are cells, as on a spreadsheet or between frames.
fn has_blank_columns(text: &str) -> bool {
    let mut width = 0;
    let fits = text
        .trim_matches(['|'])
        .split([',', ';', '|', '\t'])
        .all(|field| {
            width += 1;
            match field.trim_matches(PADDING).as_bytes() {
                [] => width % 4 == 0,
                &[byte] => width % 4 != 0 && cells::meaning(byte.into()).is_some(),
                _ => false,
            }
        });
    fits && width > 3 && width % 4 == 3
}
