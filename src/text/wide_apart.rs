//! Knows a line that reads as a grid, but could be one row of three boards side by side.

use super::{abreast, line::Line};

/// Whether the rows on a line are set wide apart: by more than one space, a tab or a padded bar, or
/// by any white space if they have bars of their own.
pub(crate) fn is_wide_apart(line: &Line) -> bool {
    let Some([second, third, fourth]) = second_to_fourth_offsets(line) else {
        return false;
    };
    let bytes = line.text.as_bytes();
    match (line.layout.separator, line.layout.join) {
        (Some('|'), join) => join == Some(' ') || abreast::has_drawings(line.text),
        (_, Some('|')) => bytes.windows(2).any(|pair| pair == b"| " || pair == b" |"),
        (_, Some(' ' | '\t')) => is_wider(&bytes[third..fourth], &bytes[second..third]),
        _ => false,
    }
}

/// Where the last two cells of the first row start, and the first of the next.
fn second_to_fourth_offsets(line: &Line) -> Option<[usize; 3]> {
    let mut offsets = line.tokens().map(|token| token.offset).skip(1);
    Some([offsets.next()?, offsets.next()?, offsets.next()?])
}

/// Each is a cell with what follows it, up to the next cell.
fn is_wider(between_rows: &[u8], inside_row: &[u8]) -> bool {
    let has_own_tab = between_rows.contains(&b'\t') && !inside_row.contains(&b'\t');
    has_own_tab || between_rows.len() > inside_row.len().max(2)
}
