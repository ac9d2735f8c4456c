//! Catches dividers and rules in the list's own sign for empty, by how regularly they come.

use crate::parse_error::{ParseError, Parsed, Place, StreamFault};
use crate::text::{line::Line, sign::Sign};
use Slot::{BareBars, DashedRule, Dashes, Row, Underscores};

/// Lines that repeat, of which only the rows would be cells.
#[derive(Clone, Copy)]
struct Pattern {
    suspect: Suspect,
    slots: &'static [Slot],
}

const PATTERNS: [Pattern; 8] = [
    Pattern::new(Suspect::Divider, &[Row, Row, Row, Dashes]),
    Pattern::new(Suspect::Divider, &[Row, Row, Row, Underscores]),
    Pattern::new(Suspect::Divider, &[Dashes, Row, Row, Row]),
    Pattern::new(Suspect::Rule, &[Row, DashedRule]),
    Pattern::new(Suspect::Rule, &[DashedRule, Row]),
    Pattern::new(Suspect::Rule, &[Row, DashedRule, Row, DashedRule, Row]),
    Pattern::new(
        Suspect::Rule,
        &[
            DashedRule, Row, DashedRule, Row, DashedRule, Row, DashedRule,
        ],
    ),
    Pattern::new(Suspect::TallRow, &[BareBars, Row, BareBars]),
];

/// What a pattern takes its other lines for. Where two blame one line, the least is named.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suspect {
    Divider,
    Rule,
    TallRow,
}

/// One line of a pattern. Each reads as a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    /// Any three cells.
    Row,
    /// `---`
    Dashes,
    /// `___`
    Underscores,
    /// `-|-|-` or `_|_|_`
    DashedRule,
    /// `  |  |  `
    BareBars,
}

/// The lines so far, as a pattern that still holds takes them.
#[derive(Clone, Copy)]
struct Reading {
    pattern: Pattern,
    rows: usize,
    /// The first line that it takes for no row.
    first_suspect: Option<Place>,
}

/// The lines of cells since the last gap, held against each pattern.
pub(super) struct Rhythm {
    lines: usize,
    /// Whether a line has only marks, and so does not show that a dash is a cell.
    has_full_row: bool,
    /// `None` for a pattern that a line has broken.
    readings: [Option<Reading>; PATTERNS.len()],
}

impl Default for Rhythm {
    fn default() -> Self {
        let readings = PATTERNS.map(|pattern| {
            Some(Reading {
                pattern,
                rows: 0,
                first_suspect: None,
            })
        });
        Self {
            lines: 0,
            has_full_row: false,
            readings,
        }
    }
}

impl Rhythm {
    pub fn note_cells(&mut self, line: &Line) {
        let index = self.lines;
        self.retain(|reading| reading.admit(index, line));
        self.lines += 1;
        self.has_full_row |= line.signs.has_only_marks();
    }

    /// A rule of the usual kind inside a grid shows that the other lines are all rows.
    pub fn note_rule_inside_grid(&mut self) {
        self.retain(|_| false);
    }

    /// So does one after three lines, unless those are one tall row.
    pub fn note_rule_between_grids(&mut self) {
        self.retain(|reading| reading.pattern.suspect == Suspect::TallRow);
    }

    pub fn has_lines(&self) -> bool {
        self.lines > 0
    }

    /// Whether no pattern holds, so that no later line of the block can matter here.
    pub fn is_broken(&self) -> bool {
        self.holding().next().is_none()
    }

    pub fn may_be_tall_rows(&self) -> bool {
        self.holding()
            .any(|reading| reading.pattern.suspect == Suspect::TallRow)
    }

    /// Fails if the lines may be a border, a row and a rule, so that bare bars are the next row.
    pub fn expect_no_bordered_row(&self) -> Parsed {
        let is_one_row =
            |reading: &&Reading| reading.pattern.suspect == Suspect::Rule && reading.rows == 1;
        match blame(self.holding().filter(is_one_row)) {
            Some(error) if self.has_full_row => Err(error),
            _ => Ok(()),
        }
    }

    /// The error for the first line that a pattern suspects, while later lines may yet break it.
    pub fn doubt(&self) -> Option<ParseError> {
        blame(self.holding())
    }

    /// The same once the block has ended. A pattern then counts only if its rows make whole grids.
    pub fn error_at_end(&self) -> Option<ParseError> {
        blame(
            self.holding()
                .filter(|reading| reading.rows > 0 && reading.rows % 3 == 0),
        )
    }

    fn holding(&self) -> impl Iterator<Item = &Reading> {
        self.readings.iter().flatten()
    }

    fn retain(&mut self, mut holds: impl FnMut(&mut Reading) -> bool) {
        for reading in &mut self.readings {
            reading.take_if(|reading| !holds(reading));
        }
    }
}

impl Pattern {
    const fn new(suspect: Suspect, slots: &'static [Slot]) -> Self {
        Self { suspect, slots }
    }
}

impl Slot {
    fn fits(self, line: &Line) -> bool {
        match self {
            _ if !line.is_row() => false,
            Row => true,
            Dashes => line.signs.is_only(Sign::Dash),
            Underscores => line.signs.is_only(Sign::Underscore),
            DashedRule => line.layout.drawn && line.signs.is_one_stroke(),
            BareBars => line.is_bare_bars(),
        }
    }
}

impl Reading {
    /// Takes the line at this index of the block, and says whether the pattern still holds.
    fn admit(&mut self, index: usize, line: &Line) -> bool {
        let slots = self.pattern.slots;
        let slot = slots[index % slots.len()];
        if !slot.fits(line) {
            return false;
        }
        if slot == Row {
            self.rows += 1;
        } else if self.first_suspect.is_none() {
            self.first_suspect = Some(line.start());
        }
        true
    }
}

fn blame<'a>(readings: impl Iterator<Item = &'a Reading>) -> Option<ParseError> {
    let suspects =
        readings.filter_map(|reading| Some((reading.first_suspect?, reading.pattern.suspect)));
    let (place, suspect) = suspects.min()?;
    let fault = match suspect {
        Suspect::Divider => StreamFault::DividerOrCells,
        Suspect::Rule => StreamFault::DashedRuleOrCells,
        Suspect::TallRow => StreamFault::TallRowOrCells,
    };
    Some(fault.at(place))
}
