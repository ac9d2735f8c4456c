use core::fmt;

use super::{Cause, ParseError, Place, plural};

/// What can be wrong only where there may be many boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StreamFault {
    NotUtf8,
    LongLine(usize),
    HugeCount,
    FewerGrids { count: u64, found: u64 },
    MoreGrids(u64),
    BlankInsideGrid(u64),
    OtherLayout,
    RuleOrCells,
    TitleRuleOrCells,
    DividerOrCells,
    GapOrCells,
    GapOrUnlabelled,
    TotalOrCells,
    SideBySide,
    OnlyTitles,
    LateTitle,
    MarkInTitle,
    NotRecord,
    CrowdedField,
    OtherWidth { found: usize, expected: usize },
    CellOutside(Cut),
    SeveralFit(char, [usize; 2]),
    NoRun,
    OpenQuote,
}

/// The command that keeps nine columns of a table, given its delimiter and the first of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cut(pub char, pub usize);

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(delimiter, start) = *self;
        match delimiter {
            '\t' => f.write_str("`cut"),
            ',' => f.write_str("`cut -d,"),
            other => write!(f, "`cut -d'{other}'"),
        }?;
        write!(f, " -f{}-{}`", start + 1, start + 9)
    }
}

impl StreamFault {
    pub const fn at(self, place: Place) -> ParseError {
        let cause = Cause::Stream(self);
        ParseError { place, cause }
    }
}

impl fmt::Display for StreamFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const REMOVE: &str = "remove it and any like it, or, if it is cells,";
        const COUNT: &str = "start with a count of the grids";
        const DOTS: &str = "write . for every empty cell";
        const NAME: &str = "call the other columns id, note, winner or turn in a header";
        match *self {
            Self::NotUtf8 => f.write_str("this is not UTF-8 text; save the file as UTF-8"),
            Self::LongLine(mebibytes) => write!(f, "the line is longer than {mebibytes} MiB"),
            Self::HugeCount => write!(f, "the count is above {}", u64::MAX),
            Self::FewerGrids { count, found } => {
                let s = plural(found == 1);
                write!(f, "the count is {count}, but the input ends after {found} grid{s}")
            }
            Self::MoreGrids(count) => {
                write!(f, "the count is {count}, but another grid starts here")
            }
            Self::BlankInsideGrid(start) => {
                write!(f, "a blank line cuts short the grid that starts on line {start}")
            }
            Self::OtherLayout => f.write_str(
                "this line is not split like the one above; give both the same separators and edges",
            ),
            Self::RuleOrCells => write!(f, "this line could be a rule or empty cells; {REMOVE} {DOTS}, and {COUNT}"),
            Self::TitleRuleOrCells => {
                write!(f, "this line could be a rule under the title or empty cells; {REMOVE} {COUNT}")
            }
            Self::DividerOrCells => write!(f, "this line could be a divider or empty cells; {REMOVE} {COUNT}"),
            Self::GapOrCells => write!(f, "this line could be a gap or empty cells; {REMOVE} {COUNT}"),
            Self::GapOrUnlabelled => write!(
                f,
                "this line could be a gap or empty cells, since a later record has no label either; \
                 {REMOVE} {DOTS}"
            ),
            Self::TotalOrCells => {
                write!(f, "this line could be a total, a heading or empty cells; {REMOVE} {COUNT}")
            }
            Self::SideBySide => write!(
                f,
                "this line could be a row of boards side by side; put one board below another, \
                 or, only if each line is one grid, join its rows with / or {COUNT}"
            ),
            Self::OnlyTitles => f.write_str("the input has no grid, only a title or header"),
            Self::LateTitle => f.write_str(
                "this line is not cells, and a title or header may only stand above the first grid; \
                 remove it",
            ),
            Self::MarkInTitle => f.write_str(
                "this line is not cells, and a title may not hold a mark as a word, \
                 or a word made of cells such as Box; reword the title, or remove it",
            ),
            Self::NotRecord => f.write_str(
                "this line is not a record of the table; put one cell in each of the grid's 9 columns, \
                 or, if it is a title, a header or a total, remove it",
            ),
            Self::CrowdedField => f.write_str("this field is in the grid, but holds more than one cell"),
            Self::OtherWidth { found, expected } => {
                let s = plural(found == 1);
                write!(f, "this record has {found} field{s}, but the table has {expected} columns")
            }
            Self::CellOutside(cut) => write!(
                f,
                "this field could be a cell, but is outside the grid's 9 columns; {NAME}, \
                 or keep only the grid with {cut}"
            ),
            Self::SeveralFit(delimiter, starts) => {
                let [one, other] = starts.map(|start| Cut(delimiter, start));
                write!(
                    f,
                    "more than one run of 9 columns could be the grid; {NAME}, \
                     or keep only the grid, as with {one} or {other}"
                )
            }
            Self::NoRun => f.write_str(
                "the header leaves no run of 9 columns for the grid, since one with no name, \
                 or with a name such as id or winner, is never a square",
            ),
            Self::OpenQuote => f.write_str("this quote is not closed on its line"),
        }
    }
}
