use core::fmt;

use super::{Cause, ParseError, Place, plural};

/// What can be wrong with the text of one board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BoardFault {
    Character(char),
    /// The `+` of a number such as `+1`.
    PlusSign,
    CellCount(usize),
    /// A line of one mark where a grid would start.
    LoneMark,
    UnevenCells,
    /// Uneven cells, where spaces may stand for those that are missing, as in `x ox`.
    SpacesForCells,
    MixedLayouts,
    /// A blank field, and the sign that is written for empty on some line.
    MixedSigns {
        written: char,
        line: u64,
    },
    IndentOrCells,
    Abreast,
    MissingRows(usize),
    ExtraRows,
    NoCells,
    #[cfg(feature = "serde")]
    NotOneRow,
    LoneRule,
    RowOrGrid,
}

impl BoardFault {
    pub fn at(self, place: Place) -> ParseError {
        ParseError::new(place, Cause::Board(self))
    }
}

impl fmt::Display for BoardFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ADVICE: &str = "write the letter X or O, or . for empty";
        const DIGITS: &str = "because programs disagree on what digits mean";
        const UNEVEN: &str = "the cells are not split evenly into rows of 3";
        match *self {
            Self::Character(digit @ '0'..='9') => {
                write!(f, "{digit:?} is not a cell, {DIGITS}; {ADVICE}")
            }
            Self::PlusSign => write!(
                f,
                "'+' starts a number, which is not a cell, {DIGITS}; {ADVICE}"
            ),
            Self::Character(other) => {
                let code_point = u32::from(other);
                let advice = match other {
                    '\u{2500}'..='\u{257F}' => {
                        "box-drawing characters are not read, so draw with | - +"
                    }
                    '[' | '(' | '{' | '\'' => {
                        "list syntax is not read, so remove brackets and quotes"
                    }
                    '#' => "if it starts a comment, remove the comment; if it is empty, write .",
                    '@' | '%' => "if this is ARFF, keep only the lines under @data",
                    _ => ADVICE,
                };
                write!(f, "{other:?} (U+{code_point:04X}) is not a cell; {advice}")
            }
            Self::CellCount(cells) => {
                let s = plural(cells == 1);
                write!(
                    f,
                    "found {cells} cell{s}, but a row has 3 and a grid has 9; "
                )?;
                f.write_str("write . for an empty one")?;
                if cells >= 6 && cells % 3 == 0 {
                    f.write_str(", or, if these are boards side by side, put one below another")?;
                }
                Ok(())
            }
            Self::LoneMark => f.write_str(
                "found 1 cell, but a row has 3 and a grid has 9; if this says whose turn it is, \
                 remove it, and only if it is a cell, write . for an empty one",
            ),
            Self::UnevenCells => f.write_str(UNEVEN),
            Self::SpacesForCells => write!(f, "{UNEVEN}; write . for an empty one, not a space"),
            Self::MixedLayouts => f.write_str(
                "the rows are split in different ways, so a blank field may be padding; \
                 write . for every empty cell",
            ),
            Self::MixedSigns { written, line } => write!(
                f,
                "a blank field, but line {line} writes {written} for empty; \
                 fill in every cell, or leave every empty one blank"
            ),
            Self::IndentOrCells => f.write_str(
                "the two tabs before each row could be indentation or empty cells; \
                 write . for every empty cell",
            ),
            Self::Abreast => f.write_str("boards side by side are not read; put one below another"),
            Self::MissingRows(rows) => {
                let s = plural(rows == 1);
                write!(f, "the grid that starts here has {rows} row{s}, not 3")
            }
            Self::ExtraRows => f.write_str("a board has 3 rows, but there are more"),
            Self::NoCells => f.write_str("the input has no cells"),
            #[cfg(feature = "serde")]
            Self::NotOneRow => f.write_str("found a whole grid in the place of a row"),
            Self::LoneRule => f.write_str(
                "there is a rule under the second row but none under the first, \
                 so one of the rows may be padding",
            ),
            Self::RowOrGrid => f.write_str(
                "this line could be an underlined row or a whole grid; \
                 remove the underlining, or write . for empty cells",
            ),
        }
    }
}
