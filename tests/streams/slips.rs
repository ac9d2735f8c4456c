//! A list or a table with one slip of the hand gives the boards that were meant, or an error.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use tictactoe_lookup::Board;

use crate::{
    forms,
    oracle::{self, Grid},
    reading::read,
    spreadsheet::{NAMES, SQUARES},
    support::board_of,
};

/// A file, as the fields of each line.
#[derive(Clone, Debug)]
struct File {
    lines: Vec<Vec<String>>,
    /// The line and the field of every cell.
    cells: Vec<(usize, usize)>,
    separator: &'static str,
    empty: &'static str,
    boards: Vec<Board>,
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    DeleteCell,
    RepeatCell,
    Type(&'static str),
    DeleteSeparator,
    RepeatSeparator,
    BreakLine,
    CutLine,
}

impl File {
    fn new(grids: &[Grid], separator: &'static str, empty: &'static str) -> Self {
        Self {
            lines: Vec::new(),
            cells: Vec::new(),
            separator,
            empty,
            boards: grids.iter().copied().map(board_of).collect(),
        }
    }

    fn push(&mut self, before: Option<&str>, marks: &[char], after: Option<&str>) {
        let (line, start) = (self.lines.len(), usize::from(before.is_some()));
        self.cells
            .extend((0..marks.len()).map(|n| (line, start + n)));
        let cells = marks
            .iter()
            .map(|mark| mark.to_string().replace('.', self.empty));
        let fields = before.map(String::from).into_iter().chain(cells);
        self.lines
            .push(fields.chain(after.map(String::from)).collect());
    }

    fn text(&self) -> String {
        let lines = self
            .lines
            .iter()
            .map(|line| line.join(self.separator) + "\n");
        lines.collect()
    }

    /// The text with the slip at one cell, unless that is a well-formed file of other grids.
    fn with(mut self, slip: Slip, cell: Index) -> Option<String> {
        let &(number, at) = cell.get(&self.cells);
        let line = &mut self.lines[number];
        match slip {
            Slip::Type("") if self.empty.trim().is_empty() => return None,
            Slip::Type(typo) => line[at] = typo.into(),
            Slip::DeleteCell => drop(line.remove(at)),
            Slip::RepeatCell => line.insert(at, line[at].clone()),
            Slip::RepeatSeparator => line.insert(at, String::new()),
            Slip::DeleteSeparator => {
                let next = line.get(at + 1)?.clone();
                line[at] += &next;
                line.remove(at + 1);
            }
            Slip::BreakLine => {
                let rest = line.split_off(at);
                self.lines.insert(number + 1, rest);
            }
            Slip::CutLine => line.truncate(at),
        }
        // A line with no cell left on it is a gap, a count or a title.
        let has_cell = self.lines[number]
            .iter()
            .any(|field| ["X", "O"].contains(&field.as_str()));
        (has_cell || !matches!(slip, Slip::CutLine)).then(|| self.text())
    }
}

/// Grids with both a mark and an empty cell, so that every line of a table shows its sign.
fn grids() -> impl Strategy<Value = Vec<Grid>> {
    let is_mixed = |grid: &Grid| (1..9).contains(&oracle::count(*grid, '.'));
    prop::collection::vec(
        forms::any_grid().prop_filter("full or empty", is_mixed),
        2..5,
    )
}

fn list() -> impl Strategy<Value = File> {
    let signs = select(&[
        ("", "."),
        ("", "-"),
        (" ", "."),
        (" ", "_"),
        (",", "."),
        (",", ""),
        (";", ""),
        ("\t", "b"),
        (" | ", "."),
        ("|", " "),
    ]);
    let parts = (grids(), signs, select(&[3, 9]), any::<bool>());
    parts.prop_map(|(grids, (separator, empty), cells_a_line, has_count)| {
        let mut file = File::new(&grids, separator, empty);
        if has_count {
            file.push(Some(&grids.len().to_string()), &[], None);
        }
        for grid in grids {
            for marks in grid.chunks(cells_a_line) {
                file.push(None, marks, None);
            }
            if cells_a_line == 3 {
                file.push(None, &[], None);
            }
        }
        file
    })
}

fn table() -> impl Strategy<Value = File> {
    const COLUMNS: &[Option<(&str, [&str; 3])>] = &[
        None,
        Some(("id", ["1", "2", "10"])),
        Some(("", ["0", "1", "2"])),
        Some(("turn", ["X", "O", "X"])),
        Some(("winner", ["X", "O", "draw"])),
        Some(("result", ["X", "O", "-"])),
        Some(("note", ["", "-", "check"])),
        Some(("score", ["0", "1", "-1"])),
    ];
    let signs = (
        select(&[",", ";", "\t", " | "]),
        select(&["b", ".", "-", ""]),
    );
    let values = prop::collection::vec(0..3_usize, 8);
    let parts = (
        grids(),
        signs,
        select(COLUMNS),
        select(&COLUMNS[3..]),
        any::<bool>(),
        values,
        select(&[NAMES, SQUARES]),
    );
    parts.prop_map(
        |(grids, (delimiter, empty), before, after, has_after, values, names)| {
            let after = after.filter(|_| has_after && after != before);
            let mut file = File::new(&grids, delimiter, empty);
            let [first, last] = [before, after].map(|column| column.map(|(name, _)| name));
            let header = first.into_iter().chain(names.split(',')).chain(last);
            file.lines.push(header.map(String::from).collect());
            for (grid, picks) in grids.iter().zip(values.chunks(2)) {
                let value = |column: Option<(_, [_; 3])>, pick: usize| Some(column?.1[pick]);
                file.push(value(before, picks[0]), grid, value(after, picks[1]));
            }
            file
        },
    )
}

/// A sheet with blank cells, in which every record has a number, and a result after its grid.
fn sheet() -> impl Strategy<Value = File> {
    let columns = (
        select(&["id", "game", ""]),
        select(&[NAMES, SQUARES]),
        select(&["class", "score"]),
    );
    (grids(), select(&[",", ";", "\t"]), columns).prop_map(
        |(grids, delimiter, (first, names, last))| {
            let mut file = File::new(&grids, delimiter, "");
            let header = [first].into_iter().chain(names.split(',')).chain([last]);
            file.lines.push(header.map(String::from).collect());
            for (number, grid) in grids.iter().enumerate() {
                file.push(Some(&number.to_string()), grid, Some("1"));
            }
            file
        },
    )
}

#[track_caller]
fn assert_refused_or_reads_as(text: &str, boards: &[Board]) {
    let read: Result<Vec<_>, _> = tictactoe_lookup::read_boards(text.as_bytes()).collect();
    assert!(
        read.is_err() || read.as_deref() == Ok(boards),
        "{text:?}: {read:?}"
    );
}

const SLIPS: &[Slip] = &[
    Slip::DeleteCell,
    Slip::RepeatCell,
    Slip::Type(""),
    Slip::Type("0"),
    Slip::Type("z"),
    Slip::Type("XX"),
    Slip::Type("cross"),
    Slip::DeleteSeparator,
    Slip::RepeatSeparator,
    Slip::BreakLine,
    Slip::CutLine,
];

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn a_slip_is_refused_or_changes_no_board(file in prop_oneof![list(), table()], cell: Index) {
        prop_assert_eq!(read(file.text()), (file.boards.clone(), None));
        for text in SLIPS.iter().filter_map(|&slip| file.clone().with(slip, cell)) {
            assert_refused_or_reads_as(&text, &file.boards);
        }
    }

    /// A spreadsheet pads the other lines to the new width.
    #[test]
    fn a_cell_inserted_in_a_sheet_is_refused(mut file in sheet(), cell: Index) {
        prop_assert_eq!(read(file.text()), (file.boards.clone(), None));
        let &(number, at) = cell.get(&file.cells);
        file.lines[number].insert(at, String::new());
        let width = file.lines[number].len();
        for line in &mut file.lines {
            line.resize(width, String::new());
        }
        let (boards, error) = read(file.text());
        prop_assert!(error.is_some() && file.boards.starts_with(&boards), "{:?}", file.text());
    }

    #[test]
    fn a_sum_under_the_last_column_is_no_board(mut file in sheet()) {
        let mut sum = vec![String::new(); 10];
        sum.push(file.boards.len().to_string());
        file.lines.push(sum);
        let (boards, error) = read(file.text());
        prop_assert!(error.is_some() && boards == file.boards, "{:?}", file.text());
    }

    #[test]
    fn the_empty_board_with_no_label_is_never_dropped(
        mut file in table()
            .prop_filter("has an id", |file| !["id", ""].contains(&&*file.lines[0][0])),
        at: Index,
    ) {
        let at = at.index(file.boards.len() + 1);
        let is_square = |field| file.cells.contains(&(1, field));
        let value = |field| if is_square(field) { file.empty } else { "" };
        let record = (0..file.lines[0].len()).map(value).map(String::from).collect();
        file.lines.insert(1 + at, record);
        file.boards.insert(at, Board::EMPTY);
        assert_refused_or_reads_as(&file.text(), &file.boards);
        let counted = format!("{}\n{}", file.boards.len(), file.text());
        prop_assert_eq!(read(counted), (file.boards, None));
    }
}
