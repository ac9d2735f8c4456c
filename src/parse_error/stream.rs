//! The faults of a stream. A cure that a message offers must give the right boards or another error
//! when it is followed to the letter, and `tests/streams/` follows them.

use core::fmt;

use super::{Cause, ParseError, Place, plural};

/// What can be wrong only where there may be many boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StreamFault {
    NotUtf8,
    LongLine(usize),
    LongWait(usize),
    HugeCount,
    FewerGrids { count: u64, found: u64 },
    MoreGrids(u64),
    BlankInsideGrid(u64),
    OtherLayout,
    RuleOrCells,
    TitleRuleOrCells,
    DividerOrCells,
    DashedRuleOrCells,
    ShortRuleOrCells,
    TallRowOrCells,
    GapOrCells,
    TotalOrCells,
    SideBySide,
    OnlyTitles,
    LateTitle,
    SecondHeader,
    MarkInTitle,
    NotRecord,
    CommentOrRecord,
    CommentOrHeader(u64),
    CrowdedField,
    GridInField,
    OtherWidth { found: usize, expected: usize },
    CellOutside,
    SpareValue,
    SeveralFit,
    ColumnsOutOfOrder,
    OddName,
    LostOrder,
    LegendOutOfOrder,
    ThreeOutOfOrder,
    Aligned,
    MoreWordsThanCells(u64),
    RepeatedWord,
    RowLabels,
    NoRun,
    OpenQuote,
}

impl StreamFault {
    pub fn at(self, place: Place) -> ParseError {
        ParseError::new(place, Cause::Stream(self))
    }
}

const COUNT: &str = "start with a count of the grids";
const NAME_SQUARES: &str = "in a header with a field for every column, give each of the grid's 9 \
    the name of its square, top-left to bottom-right";

impl fmt::Display for StreamFault {
    #[expect(clippy::too_many_lines, reason = "one message for each fault")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotUtf8 => f.write_str("this is not UTF-8 text; save the file as UTF-8"),
            Self::LongLine(mebibytes) => write!(f, "the line is longer than {mebibytes} MiB"),
            Self::LongWait(kibibytes) => write!(
                f,
                "the limit of {kibibytes} KiB is reached on lines that wait for a mark to show \
                 what they are; remove them, or, if they are cells, {COUNT}"
            ),
            Self::HugeCount => write!(f, "the count is above {}", u64::MAX),
            Self::FewerGrids { count, found } => {
                let s = plural(found == 1);
                write!(
                    f,
                    "the count is {count}, but the input ends after {found} grid{s}"
                )
            }
            Self::MoreGrids(count) => {
                write!(f, "the count is {count}, but another grid starts here")
            }
            Self::BlankInsideGrid(start) => {
                write!(
                    f,
                    "a blank line cuts short the grid that starts on line {start}"
                )
            }
            Self::OtherLayout => f.write_str(
                "this line is not split like the one above; \
                 give both the same separators and edges",
            ),
            Self::RuleOrCells => write!(
                f,
                "this line could be a rule or empty cells; put a blank line in the place of a rule \
                 between grids, and remove one inside a grid, or, if it is cells, \
                 write . for every empty cell, and {COUNT}"
            ),
            Self::TitleRuleOrCells => or_cells(
                f,
                "a rule under the title",
                "put a blank line in the rule's place",
            ),
            Self::DividerOrCells => {
                or_cells(f, "a divider", "put a blank line in each divider's place")
            }
            Self::DashedRuleOrCells => or_cells(f, "a rule", "draw each rule as -+-+-"),
            Self::ShortRuleOrCells => f.write_str(
                "this line could be Markdown's rule or empty cells; draw the rule as \
                 |---|---|---|, or, if it is cells, write . for every empty cell",
            ),
            Self::TallRowOrCells => or_cells(
                f,
                "part of a tall row",
                "keep only the middle line of each tall row",
            ),
            Self::GapOrCells => or_cells(f, "a gap", "put a blank line in each gap's place"),
            Self::TotalOrCells => or_cells(f, "a total, a heading", "remove this line"),
            Self::SideBySide => write!(
                f,
                "this line could be a row of boards side by side; put one board below another, \
                 or, only if each line is one grid, join its rows with / or {COUNT}"
            ),
            Self::OnlyTitles => {
                f.write_str("the input has no grid, only a title or header, or comments")
            }
            Self::LateTitle => f.write_str(
                "this line is not cells, and a title may only stand above the first grid, \
                 like a comment; remove it",
            ),
            Self::SecondHeader => f.write_str(
                "this line could be a header, which may give the columns below it another order; \
                 read the part that starts with this line on its own, or, only if it is a total \
                 or a title, remove it",
            ),
            Self::MarkInTitle => f.write_str(
                "this line is not cells, and a title may not hold a mark as a word, \
                 or a word made of cells such as Box; reword the title, or remove it",
            ),
            Self::NotRecord => f.write_str(
                "this line is not a record of the table; put one cell in each of the grid's \
                 9 columns, or, if it is a title, a total, a border or a fence, remove it",
            ),
            Self::CommentOrRecord => f.write_str(
                "this line could be a comment or a record; remove it, or, if it is a record, \
                 remove the # that starts it",
            ),
            Self::CommentOrHeader(record) => write!(
                f,
                "this comment has enough fields to be the header, but line {record} has another \
                 number of them; give both lines the same columns, or, only if the comment does \
                 not name the columns, remove it"
            ),
            Self::CrowdedField => {
                f.write_str("this field is in the grid, but holds more than one cell")
            }
            Self::GridInField => f.write_str(
                "this grid is in one field beside others, which is not read; \
                 keep only the column of the grids",
            ),
            Self::OtherWidth { found, expected } => other_width(f, found, expected),
            Self::CellOutside => write!(
                f,
                "this field could be a cell, but is outside the grid's 9 columns; if an extra cell \
                 has pushed it there, remove the extra one, and otherwise, {NAME_SQUARES}"
            ),
            Self::SpareValue => f.write_str(
                "this field is in a column with no name after the grid; if an extra cell has \
                 pushed it there, remove the extra one, and otherwise name the column note \
                 in the header",
            ),
            Self::SeveralFit => {
                write!(
                    f,
                    "more than one run of 9 columns could be the grid; {NAME_SQUARES}"
                )
            }
            Self::ColumnsOutOfOrder => f.write_str(
                "this name shows that the grid's columns are out of order; rename each of the 9 \
                 for the square that it holds, such as top-left or center, or, only if they are \
                 numbered row by row, sort the columns by number, each with its cells",
            ),
            Self::OddName => f.write_str(
                "this name does not fit the others, so a square's column may be missing; first add \
                 a column of empty cells for any square that has none, and then rename each of \
                 the 9 for the square that it holds, such as top-left or center",
            ),
            Self::LostOrder => f.write_str(
                "this line names the squares in another order, but is not the header of a table; \
                 make it the only header, with all 9 names and no stray quote, and put commas \
                 between its names and between the cells below, or, only if it says nothing of \
                 their order, remove it",
            ),
            Self::LegendOutOfOrder => f.write_str(
                "this line is part of a legend that names the squares in another order; in the \
                 place of all its lines and any header, put one line that names every column in \
                 the order of the cells, with commas between the names and between the cells, or, \
                 only if the legend says nothing of their order, remove all its lines",
            ),
            Self::ThreeOutOfOrder => f.write_str(
                "these 3 names of rows or columns are out of order; put them in order, each with \
                 its cells, or, only if they say nothing of the cells below, remove this line",
            ),
            Self::Aligned => f.write_str(
                "columns aligned by spaces are not read, since a blank cell leaves no trace there; \
                 save the table with commas, or, only if each line is a row of a grid, \
                 remove the names above",
            ),
            Self::MoreWordsThanCells(line) => write!(
                f,
                "columns aligned by spaces are not read under more words than cells, since it is \
                 unclear which words name the squares; save the table with commas, or, only if \
                 line {line} says nothing of the columns, remove it"
            ),
            Self::RepeatedWord => f.write_str(
                "this line repeats one word, and is neither cells nor a header; if the header has \
                 several lines, keep only the one that names the squares, and if the word is a \
                 cell, write the letter X or O, or . for empty",
            ),
            Self::RowLabels => f.write_str(
                "labels on a grid's rows and columns are not read; first put the rows in order \
                 from top to bottom, and the columns from left to right, each with its cells; \
                 then remove the number before each row, with its separator, and any labels above \
                 the grid",
            ),
            Self::NoRun => write!(
                f,
                "the header leaves no run of 9 columns for the grid, since one with no name, \
                 or with a name such as id or winner, is never a square; {NAME_SQUARES}"
            ),
            Self::OpenQuote => f.write_str(
                "this quote is not closed on its line; put a space in the place of each line \
                 break inside a quoted field, or remove a stray quote",
            ),
        }
    }
}

/// The message for a line that could be `what` or cells, with the cure for each.
fn or_cells(f: &mut fmt::Formatter<'_>, what: &str, cure: &str) -> fmt::Result {
    write!(
        f,
        "this line could be {what} or empty cells; {cure}, or, if it is cells, {COUNT}"
    )
}

fn other_width(f: &mut fmt::Formatter<'_>, found: usize, expected: usize) -> fmt::Result {
    let s = plural(found == 1);
    let cure = if found < expected {
        "add each missing field in its own column"
    } else {
        "remove each field that does not belong, or, if it is a column of its own, \
         add that column in the same place on every line"
    };
    write!(
        f,
        "this record has {found} field{s}, but the table has {expected} columns; {cure}"
    )
}
