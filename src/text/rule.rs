//! What a rule looks like. Whether such a line is one depends on where it stands:
//!
//! | a rule | looks like | is one, by |
//! |---|---|---|
//! | of a drawing | [`is_strokes`] | `Grid::is_rule`, if the rows have bars |
//! | above a drawing | the same | `List::is_top_border`, if it cannot be cells |
//! | in single dashes | [`is_dashed`] | `Bands`, if two make three bands; a list only doubts it |
//! | of a title | [`is_underline`] | `Top::kind`, if it touches the title |

use super::symbols::{self, STROKES};

/// Strokes, with any bars and padding, as in `---+---+---`. Some, such as `---`, could be cells.
pub(crate) fn is_strokes(text: &str) -> bool {
    let is_in_rule = |byte| is_stroke(byte) || matches!(byte, b'|' | b' ' | b'\t');
    text.bytes().all(is_in_rule) && text.bytes().any(is_level) && !has_single_strokes(text)
}

/// `-|-|-`, which is a row of empty cells unless the lines around it show otherwise.
pub(super) fn is_dashed(text: &str) -> bool {
    text.trim_matches([' ', '\t', '|']) == "-|-|-"
}

/// Two or more strokes: in one piece, or between the title's bars and under each of its names.
pub(crate) fn is_underline(text: &str, title: &str) -> bool {
    let is_in_columns = follows_bars(text, title);
    let is_in_rule = |byte| is_stroke(byte) || (is_in_columns && matches!(byte, b'|' | b' '));
    let level = text.bytes().filter(|&byte| is_level(byte));
    text.trim().bytes().all(is_in_rule) && level.count() > 1
}

fn follows_bars(text: &str, title: &str) -> bool {
    let bars = |text: &str| text.matches('|').count();
    let is_underlined = |(name, under)| symbols::is_blank(name) || !symbols::is_blank(under);
    let mut columns = title.split('|').zip(text.split('|'));
    bars(title) > 0 && bars(text) == bars(title) && columns.all(is_underlined)
}

/// Single strokes between bars, as in `-|-|-`, are cells.
fn has_single_strokes(text: &str) -> bool {
    let mut runs = text.as_bytes().split(|&byte| !is_stroke(byte));
    text.as_bytes().contains(&b'|') && runs.all(|run| run.len() <= 1)
}

/// Whether it is a stroke that runs along the line, as `+` and `:` do not.
fn is_level(byte: u8) -> bool {
    matches!(byte, b'-' | b'_' | b'=')
}

fn is_stroke(byte: u8) -> bool {
    STROKES.contains(&byte.into())
}
