use core::fmt;

use super::{Cause, ParseError, Place, plural};

/// What can be wrong only where there may be many boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StreamFault {
    NotUtf8,
    LongLine { mebibytes: usize },
    HugeCount,
    FewerGrids { count: u64, found: u64 },
    MoreGrids { count: u64 },
    BlankInsideGrid { start: u64 },
    BorderOrCells,
    TitleRuleOrCells,
    GapOrCells,
    DividerOrCells,
    SideBySide,
    OnlyTitles,
    LateTitle,
    MarkInTitle,
    ShortRecord { columns: usize },
    SurplusCell,
    OpenQuote,
}

impl StreamFault {
    pub const fn at(self, place: Place) -> ParseError {
        let cause = Cause::Stream(self);
        ParseError { place, cause }
    }
}

impl fmt::Display for StreamFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotUtf8 => f.write_str("this is not UTF-8 text; save the file as UTF-8"),
            Self::LongLine { mebibytes } => write!(f, "the line is longer than {mebibytes} MiB"),
            Self::HugeCount => write!(f, "the count is above {}", u64::MAX),
            Self::FewerGrids { count, found } => {
                let s = plural(found == 1);
                write!(f, "the count is {count}, but the input ends after {found} grid{s}")
            }
            Self::MoreGrids { count } => {
                write!(f, "the count is {count}, but another grid starts here")
            }
            Self::BlankInsideGrid { start } => {
                write!(f, "a blank line cuts short the grid that starts on line {start}")
            }
            Self::BorderOrCells => f.write_str(
                "this line could be a border or empty cells; remove it, or write . for the cells",
            ),
            Self::TitleRuleOrCells => f.write_str(
                "this line could be a rule under the title or empty cells; \
                 remove it, or write . for the cells",
            ),
            Self::GapOrCells => f.write_str(
                "this line could be a gap between grids or empty cells; \
                 make it blank, or write . for the cells",
            ),
            Self::DividerOrCells => f.write_str(
                "this line could be a divider or empty cells, so answers from here on may be wrong; \
                 start with a count of the grids, divide them with a blank line, \
                 or write . for the cells",
            ),
            Self::SideBySide => f.write_str(
                "these lines could be boards side by side, so answers from here on may be wrong; \
                 put one board below another, or, only if each line is one grid, \
                 start with a count or join its rows with /",
            ),
            Self::OnlyTitles => f.write_str("the input has no grid, only a title or header"),
            Self::LateTitle => f.write_str(
                "this line is not cells, and a title or header may only stand above the first grid",
            ),
            Self::MarkInTitle => f.write_str(
                "this line is not cells, and a title may not hold a mark as a word, \
                 or a word made of cells such as Box; reword the title, or remove it",
            ),
            Self::ShortRecord { columns } => {
                write!(f, "the record ends after {columns} of the grid's 9 columns")
            }
            Self::SurplusCell => f.write_str(
                "this field could be a cell, but the grid's 9 columns leave no room for it; \
                 remove it, or write a word in it",
            ),
            Self::OpenQuote => f.write_str("this quote is not closed on its line"),
        }
    }
}
