//! What can be wrong with a text, and how to say it.

use core::fmt;

use super::{ParseError, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Character(char),
    NotUtf8(u8),
    CellCount(usize),
    UnevenCells,
    MixedLayouts,
    MissingRows(usize),
    BlankInsideGrid {
        start: u64,
    },
    ExtraRows,
    NoCells,
    #[cfg(feature = "serde")]
    NotOneRow,
    LoneRule,
    BorderOrCells,
    GapOrCells,
    RowOrGrid,
    FewerGrids {
        count: u64,
        found: u64,
    },
    MoreGrids {
        count: u64,
    },
    HugeCount,
    LongLine {
        mebibytes: usize,
    },
    Utf16,
}

impl Fault {
    /// The fault of the character that `text` starts with.
    pub fn character(text: &[u8]) -> Self {
        let valid = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        match valid.chars().next() {
            Some(character) => Self::Character(character),
            None => Self::NotUtf8(text[0]),
        }
    }

    pub const fn at(self, place: Place) -> ParseError {
        ParseError { place, fault: self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ADVICE: &str = "write the letter X or O, or . for empty";
        let plural = |one: bool| if one { "" } else { "s" };
        match *self {
            Self::Character(digit @ '0'..='9') => write!(
                f,
                "{digit:?} is not a cell, because programs disagree on what digits mean; {ADVICE}"
            ),
            Self::Character(other) => {
                let code_point = u32::from(other);
                write!(f, "{other:?} (U+{code_point:04X}) is not a cell; {ADVICE}")
            }
            Self::NotUtf8(byte) => write!(f, "byte {byte:#04X} is not UTF-8; {ADVICE}"),
            Self::CellCount(cells) => write!(
                f,
                "found {cells} cell{}, but a row has 3 and a grid has 9; write . for an empty one",
                plural(cells == 1)
            ),
            Self::UnevenCells => f.write_str("the cells are not split evenly into rows of 3"),
            Self::MixedLayouts => f.write_str(
                "the rows are split in different ways, so a blank field may be padding; \
                 write . for an empty cell",
            ),
            Self::MissingRows(rows) => {
                let s = plural(rows == 1);
                write!(f, "the grid that starts here has {rows} row{s}, not 3")
            }
            Self::BlankInsideGrid { start } => {
                write!(
                    f,
                    "a blank line cuts short the grid that starts on line {start}"
                )
            }
            Self::ExtraRows => f.write_str("a board has 3 rows, but there are more"),
            #[cfg(feature = "serde")]
            Self::NotOneRow => f.write_str("found a whole grid in the place of a row"),
            Self::NoCells => f.write_str("the input has no cells"),
            Self::LoneRule => f.write_str(
                "there is a rule under the second row but none under the first, \
                 so one of the rows may be padding",
            ),
            Self::BorderOrCells => f.write_str(
                "this line could be a border or empty cells; remove it, or write . for the cells",
            ),
            Self::GapOrCells => f.write_str(
                "this line could be a gap between grids or empty cells; \
                 make it blank, or write . for the cells",
            ),
            Self::RowOrGrid => f.write_str(
                "this line could be an underlined row or a whole grid; \
                 remove the underlining, or write . for empty cells",
            ),
            Self::FewerGrids { count, found } => {
                let s = plural(found == 1);
                write!(
                    f,
                    "the count is {count}, but the input ends after {found} grid{s}"
                )
            }
            Self::MoreGrids { count } => {
                write!(f, "the count is {count}, but another grid starts here")
            }
            Self::HugeCount => write!(f, "the count is above {}", u64::MAX),
            Self::LongLine { mebibytes } => write!(f, "the line is longer than {mebibytes} MiB"),
            Self::Utf16 => f.write_str("the text is UTF-16; save it as UTF-8"),
        }
    }
}
