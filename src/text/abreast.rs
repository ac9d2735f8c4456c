//! Knows a line of boards that stand side by side, so that its error can say so.

use super::{
    rule,
    sign::Sign,
    symbols::{self, DELIMITERS, PADDING, SEPARATORS},
};

/// Whether a line that does not read as cells is a row or a rule of several boards.
pub(crate) fn is_abreast(text: &str) -> bool {
    let text = text.trim_matches(PADDING);
    has_rules(text) || has_drawings(text) || has_blank_columns(text)
}

/// The third field between bars is wider than the second, since two drawings meet in it.
pub(crate) fn has_drawings(text: &str) -> bool {
    let mut fields = text.split(['|']).skip(1);
    let (Some(second), Some(third)) = (fields.next(), fields.next()) else {
        return false;
    };
    let has_five_fields = fields.nth(1).is_some();
    let is_meeting = third.len() >= second.len() + 2 && third.contains(PADDING);
    has_five_fields
        && is_meeting
        && !third.contains(SEPARATORS)
        && text.chars().all(symbols::is_known)
}

/// Rules with crossings stand two or more spaces apart.
fn has_rules(text: &str) -> bool {
    rule::is_strokes(text) && text.contains('+') && symbols::has_two_spaces(text)
}

/// Every fourth field is blank and the others are cells, as on a spreadsheet or between frames.
fn has_blank_columns(text: &str) -> bool {
    let mut width = 0;
    for field in text.trim_matches(['|']).split(DELIMITERS) {
        width += 1;
        let is_between_boards = width % 4 == 0;
        match field.trim_matches(PADDING).as_bytes() {
            [] if is_between_boards => {}
            &[byte] if !is_between_boards && Sign::of(byte.into()).is_some() => {}
            _ => return false,
        }
    }
    width > 3 && width % 4 == 3
}
