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
    spreadsheet::NAMES,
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
        Some(("note", ["", "", "check"])),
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
    );
    parts.prop_map(
        |(grids, (delimiter, empty), before, after, has_after, values)| {
            let after = after.filter(|_| has_after && after != before);
            let mut file = File::new(&grids, delimiter, empty);
            let [first, last] = [before, after].map(|column| column.map(|(name, _)| name));
            let header = first.into_iter().chain(NAMES.split(',')).chain(last);
            file.lines.push(header.map(String::from).collect());
            for (grid, picks) in grids.iter().zip(values.chunks(2)) {
                let value = |column: Option<(_, [_; 3])>, pick: usize| Some(column?.1[pick]);
                file.push(value(before, picks[0]), grid, value(after, picks[1]));
            }
            file
        },
    )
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
            let read: Result<Vec<_>, _> = tictactoe_lookup::read_boards(text.as_bytes()).collect();
            prop_assert!(read.is_err() || read.as_ref() == Ok(&file.boards), "{text:?}: {read:?}");
        }
    }
}
