//! What a rule looks like. Whether such a line is one depends on where it stands:
//!
//! | a rule | looks like | is one, by |
//! |---|---|---|
//! | of a drawing | [`is_strokes`] | `Grid::is_rule`, if the rows have bars |
//! | in single dashes | [`is_dashed`] | `Bands`, if two make three bands |

use super::symbols::STROKES;

/// Strokes, with any bars and padding, as in `---+---+---`. Some, such as `---`, could be cells.
pub(crate) fn is_strokes(text: &str) -> bool {
    let is_in_rule = |byte| is_stroke(byte) || matches!(byte, b'|' | b' ' | b'\t');
    text.bytes().all(is_in_rule) && text.bytes().any(is_level) && !has_single_strokes(text)
}

/// `-|-|-`, which is a row of empty cells unless the lines around it show otherwise.
pub(super) fn is_dashed(text: &str) -> bool {
    text.trim_matches([' ', '\t', '|']) == "-|-|-"
}

/// Single strokes between bars, as in `-|-|-`, are cells.
fn has_single_strokes(text: &str) -> bool {
    let mut runs = text.as_bytes().split(|&byte| !is_stroke(byte));
    text.as_bytes().contains(&b'|') && runs.all(|run| run.len() <= 1)
}

/// Whether it is a stroke that runs along the line, as `+` and `:` do not.
pub(crate) fn is_level(byte: u8) -> bool {
    matches!(byte, b'-' | b'_' | b'=')
}

pub(crate) fn is_stroke(byte: u8) -> bool {
    STROKES.contains(&byte.into())
}
