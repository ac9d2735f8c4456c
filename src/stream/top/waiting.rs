//! Lines at the top that could be cells or not, and wait for the first cells to show which.

use core::mem;
use std::vec::Vec;

use super::underline::is_underline;
use crate::stream::saved_line::SavedLine;
use crate::text::{line::Line, symbols};

/// Bounds the text of the lines that wait, and so their memory.
pub(super) const MAX_KIBIBYTES: usize = 256;

/// Why a line waits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::stream) enum WaitingKind {
    /// It has only strokes and separators: a border, a gap or empty cells.
    Bare,
    /// It has strokes, and touches a title: its rule, or empty cells.
    TitleRule,
    /// It has words, and the shape of a record: a title, or a slip.
    Words,
}

pub(in crate::stream) struct WaitingLine {
    pub line: SavedLine,
    pub kind: WaitingKind,
}

#[derive(Default)]
pub(super) struct WaitingLines {
    lines: Vec<WaitingLine>,
    /// Their text, with one byte for each line end.
    bytes: usize,
}

impl WaitingLines {
    pub fn is_full(&self) -> bool {
        self.bytes >= MAX_KIBIBYTES << 10
    }

    /// A blank line is kept only below another line, since it may cut a grid short there.
    pub fn push(&mut self, text: &str, number: u64, kind: WaitingKind) {
        if self.lines.is_empty() && text.trim_matches(' ').is_empty() {
            return;
        }
        self.bytes += text.len() + 1;
        let line = SavedLine::new(text, number);
        self.lines.push(WaitingLine { line, kind });
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn take(&mut self) -> Vec<WaitingLine> {
        mem::take(&mut self.lines)
    }

    /// Strokes in one piece straight above a title may be its rule.
    pub fn note_title_below(&mut self, number: u64) {
        let Some(above) = self.lines.last_mut() else {
            return;
        };
        if above.line.number + 1 == number && is_underline(&above.line.text, "") {
            above.kind = WaitingKind::TitleRule;
        }
    }

    /// The line to take for the first cells if no others come. With no header, a title's rule or
    /// words that do not read as cells are left out, as part of the title.
    pub fn stand_in(&self, has_header: bool) -> Option<&SavedLine> {
        let may_be_cells = |waiting: &&WaitingLine| {
            has_header
                || waiting.kind == WaitingKind::Bare
                || !Line::read(&waiting.line.text, 0).is_faulty()
        };
        let lines = self.lines.iter().filter(may_be_cells);
        lines
            .map(|waiting| &waiting.line)
            .min_by_key(|line| likeness(&line.text))
    }
}

/// How much a line is like cells, from the most to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// This comes first since a line such as `---` may be its border.
    DrawnRow,
    Cells,
    Tabs,
    Faulty,
    Blank,
}

fn likeness(text: &str) -> Likeness {
    let line = Line::read(text, 0);
    match (line.is_faulty(), symbols::is_blank(text)) {
        (false, false) if line.layout.drawn => Likeness::DrawnRow,
        (false, false) => Likeness::Cells,
        (false, true) => Likeness::Tabs,
        (true, false) => Likeness::Faulty,
        (true, true) => Likeness::Blank,
    }
}
