//! What the line above was, and so what may stand straight under it.

use crate::parse_error::{BoardFault, ParseError, Parsed, Place, StreamFault};
use crate::text::{line::Line, shape::Layout};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Above {
    #[default]
    Gap,
    Cells,
    /// A rule under a drawn row, or cells that look like one.
    Strokes(Place),
    /// A rule that is a border if a drawing follows, and otherwise this error.
    Border(ParseError),
    /// A grid whose rows are set wide apart, which no line may touch.
    WideApart(Place),
}

impl Above {
    /// A border must touch its drawing, so no gap may follow one.
    pub fn expect_no_border(self) -> Parsed {
        match self {
            Self::Border(error) => Err(error),
            _ => Ok(()),
        }
    }

    /// A rule stands straight under a row of a drawing, or straight above one. Two may touch, as
    /// the borders of two drawings do, if the second cannot be cells.
    pub fn then_rule(self, rule: &Line, layout: Layout) -> Parsed<Self> {
        match self {
            Self::WideApart(place) => Err(StreamFault::SideBySide.at(place)),
            Self::Border(error) => Err(error),
            Self::Cells if layout.drawn => Ok(Self::Strokes(rule.start())),
            Self::Strokes(_) if layout.drawn && rule.is_unreadable() => Ok(self),
            _ => Ok(Self::Border(error_if_no_border(rule))),
        }
    }

    /// Strokes between a drawing and cells that are not drawn could belong to either.
    pub fn then_cells(self, line: &Line, layout: Layout) -> Parsed<Self> {
        let is_other_kind = !line.is_unreadable() && line.layout.drawn != layout.drawn;
        match self {
            Self::WideApart(place) => Err(StreamFault::SideBySide.at(place)),
            _ if line.is_underlined => Err(BoardFault::RowOrGrid.at(line.start())),
            Self::Border(error) if !may_be_drawn(line) => Err(error),
            Self::Strokes(place) if is_other_kind => Err(StreamFault::RuleOrCells.at(place)),
            _ if line.may_be_rule() => Ok(Self::Strokes(line.start())),
            _ => Ok(Self::Cells),
        }
    }

    pub fn doubt(self) -> Option<ParseError> {
        match self {
            Self::WideApart(place) => Some(StreamFault::SideBySide.at(place)),
            _ => None,
        }
    }
}

fn error_if_no_border(rule: &Line) -> ParseError {
    match rule.expect_no_fault() {
        Ok(()) => StreamFault::RuleOrCells.at(rule.start()),
        Err(error) => error,
    }
}

/// Under `+---+`, a line such as `| X | 0 |` is a drawing with a typo, and gets the blame.
fn may_be_drawn(line: &Line) -> bool {
    !line.has_grids() && line.text.contains('|')
}
