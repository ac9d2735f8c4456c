//! What a title's rule looks like. Such a line is one only if it touches the title.

use crate::text::rule::{is_level, is_stroke};
use crate::text::symbols;

/// Two or more strokes: in one piece, or between the title's bars and under each of its names.
pub(super) fn is_underline(text: &str, title: &str) -> bool {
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
