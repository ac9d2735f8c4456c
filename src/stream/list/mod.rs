//! A list: rows, drawings or whole grids on each line.
//!
//! Between two grids a line may change the layout, and the sign for empty then starts afresh. With
//! no count that takes a line with a mark, since any other could be a [`divider`].

mod above;
mod blank_header;
mod divider;
mod plain;
mod rhythm;
mod short_rule;

use super::{grid_field, record::Record, row_label, tally::Tally, title, top::LostOrder};
use crate::parse_error::{ParseError, Parsed, StreamFault};
use crate::text::{
    grid::Grid, line::Line, sign::Sign, sign_rule::SignRule, symbols, wide_apart::is_wide_apart,
};
use above::Above;
use blank_header::BlankHeader;
use divider::expect_no_divider;
use plain::{PlainLayout, Taken};
use rhythm::Rhythm;
use short_rule::ShortRule;

enum Kind {
    Gap,
    Rule,
    /// Cells, or a slip.
    Cells,
}

#[derive(Default)]
pub(super) struct List {
    /// It keeps the layout and the sign.
    grid: Grid,
    above: Above,
    rhythm: Rhythm,
    blank_header: BlankHeader,
    short_rule: ShortRule,
    /// Kept since rows may give way to whole grids.
    lost_order: LostOrder,
}

impl List {
    /// A list in the layout and the sign of its first cells, which it has yet to read.
    pub fn new(first: &Line, lost_order: LostOrder) -> Parsed<Self> {
        let mut list = Self {
            lost_order,
            ..Self::default()
        };
        list.grid.admit_cells(first)?;
        for (sign, place) in first.cells() {
            list.grid.signs.admit(sign, || place)?;
        }
        if first.is_unreadable() && !symbols::is_blank(first.text) {
            expect_no_labels(first)?;
            first.expect_no_fault()?;
        }
        Ok(list)
    }

    pub fn line(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed {
        let line = Line::read(text, number);
        if !self.blank_header.wants(&line) {
            return self.read(&line, tally);
        }
        self.blank_header.hold(&line);
        while let Some(held) = self.blank_header.release(&self.grid)? {
            self.read(&Line::read(&held.text, held.number), tally)?;
        }
        Ok(())
    }

    /// Reads the plain grids that `text` starts with, past every check here. All that they can
    /// tell the list is its sign for empty.
    pub fn plain_grids(&mut self, text: &[u8], tally: &mut Tally) -> Option<Taken> {
        let taken = plain::read(text, self.steady_layout(tally)?, tally)?;
        if text[..taken.bytes].contains(&b'.') {
            // A plain layout has no blank fields, so this cannot fail.
            let _ = self.grid.signs.admit(Sign::Dot, || self.grid.start);
        }
        Some(taken)
    }

    pub fn doubt(&self) -> Option<ParseError> {
        self.above
            .doubt()
            .or_else(|| self.blank_header.doubt(&self.grid))
            .or_else(|| self.rhythm.doubt())
            .or_else(|| self.short_rule.doubt())
    }

    /// Checks that the list may end here.
    pub fn finish(&mut self, tally: &mut Tally) -> Parsed {
        for held in self.blank_header.finish(&self.grid)? {
            self.read(&Line::read(&held.text, held.number), tally)?;
        }
        self.expect_block_may_end(false)?;
        self.grid.expect_closed()
    }

    /// The list's layout, if it is plain and one more such grid would leave the list as it is.
    fn steady_layout(&self, tally: &Tally) -> Option<PlainLayout> {
        if self.grid.is_open() || self.blank_header.is_holding() {
            return None;
        }
        let needs_rhythm = !tally.has_count() && !self.rhythm.is_broken();
        match self.above {
            Above::Gap => PlainLayout::with_gaps(self.grid.layout),
            Above::Cells if !needs_rhythm => PlainLayout::without_gaps(self.grid.layout),
            _ => None,
        }
    }

    fn read(&mut self, line: &Line, tally: &mut Tally) -> Parsed {
        match self.kind(line) {
            Kind::Gap => self.gap(line),
            Kind::Rule => self.rule(line),
            Kind::Cells => self.cells(line, tally),
        }
    }

    fn kind(&self, line: &Line) -> Kind {
        if self.grid.is_blank(line) || self.is_gap_of_separators(line) {
            Kind::Gap
        } else if self.grid.is_rule(line) || self.is_top_border(line) {
            Kind::Rule
        } else {
            Kind::Cells
        }
    }

    /// Where the sign is written, a spreadsheet's `,,` between grids is as good as a blank line.
    fn is_gap_of_separators(&self, line: &Line) -> bool {
        let is_separators = line.signs.is_only(Sign::Blank)
            && line.text.chars().all(symbols::is_separator_or_padding);
        is_separators
            && self.grid.signs.is_written()
            && !self.grid.is_open()
            && (line.is_unreadable() || self.grid.has_layout_of(line))
    }

    /// Between grids of any layout, strokes that cannot be cells may start a drawing.
    fn is_top_border(&self, line: &Line) -> bool {
        !self.grid.is_open() && line.is_faulty() && line.may_be_rule()
    }

    /// A gap may not cut a grid short, since that would shift the later ones.
    fn gap(&mut self, line: &Line) -> Parsed {
        self.expect_block_may_end(line.is_bare_bars())?;
        if self.grid.is_open() {
            return Err(StreamFault::BlankInsideGrid(self.grid.start.line).at(line.start()));
        }
        if line.is_bare_bars() {
            self.rhythm.expect_no_bordered_row()?;
        }
        self.above = Above::Gap;
        self.rhythm = Rhythm::default();
        self.short_rule = ShortRule::default();
        Ok(())
    }

    /// A block may not end in a border, or be whole grids without its dividers or its short rule too.
    fn expect_block_may_end(&self, is_at_bare_bars: bool) -> Parsed {
        self.above.expect_no_border()?;
        match self.rhythm.error_at_end() {
            Some(error) => Err(error),
            None => self.short_rule.expect_end(is_at_bare_bars),
        }
    }

    fn rule(&mut self, line: &Line) -> Parsed {
        self.above = self.above.then_rule(line, self.grid.layout)?;
        if self.grid.is_open() {
            self.rhythm.note_rule_inside_grid();
        } else {
            self.rhythm.note_rule_between_grids();
        }
        self.short_rule = ShortRule::default();
        self.grid.admit_rule(line)
    }

    fn cells(&mut self, line: &Line, tally: &mut Tally) -> Parsed {
        let touches_above = self.above != Above::Gap;
        self.above = self.above.then_cells(line, self.grid.layout)?;
        if line.is_unreadable() {
            self.grid.admit_cells(line)?;
            return self.expect_no_fault(line);
        }
        if line.has_grids() {
            self.lost_order.expect_none_above_grids()?;
        }
        // A count declares the number of grids, so no divider can pass for one in the end.
        if !tally.has_count() {
            expect_no_divider(line, &self.grid, &self.rhythm)?;
            self.expect_not_side_by_side(line, touches_above)?;
            self.rhythm.note_cells(line);
        }
        self.follow_layout(line)?;
        self.short_rule.note_cells(line, &self.grid);
        self.push_cells(line, tally)?;
        self.expect_no_fault(line)
    }

    /// A faulty line that would be a header or a title at the top is told so.
    fn expect_no_fault(&self, line: &Line) -> Parsed {
        if !line.is_faulty() {
            return Ok(());
        }
        let record = Record::split(line.text, line.number);
        if title::is_second_header(record) {
            return Err(StreamFault::SecondHeader.at(line.start()));
        }
        if title::is_title(record) || (!self.grid.is_open() && title::is_caption(record)) {
            return Err(StreamFault::LateTitle.at(line.start()));
        }
        expect_no_labels(line)?;
        line.expect_no_fault()
    }

    /// A grid whose rows are set wide apart may touch no line, above it or below.
    fn expect_not_side_by_side(&mut self, line: &Line, touches_above: bool) -> Parsed {
        if line.has_grids() && is_wide_apart(line) {
            self.above = Above::WideApart(line.start());
            if touches_above {
                return Err(StreamFault::SideBySide.at(line.start()));
            }
        }
        Ok(())
    }

    /// The layout may change only between two grids, and the sign then starts afresh. New edges
    /// alone, as in `x,,o/o,o,/x,,x,`, are more likely a slip.
    fn follow_layout(&mut self, line: &Line) -> Parsed {
        if self.grid.has_layout_of(line) {
            return Ok(());
        }
        let has_new_edges = line.has_grids() && line.layout.is_split_like(self.grid.layout);
        let is_inside_grid = line.is_row() && self.grid.is_open();
        if has_new_edges || is_inside_grid {
            return Err(StreamFault::OtherLayout.at(line.start()));
        }
        self.grid.signs = SignRule::default();
        Ok(())
    }

    fn push_cells(&mut self, line: &Line, tally: &mut Tally) -> Parsed {
        self.grid.admit_cells(line)?;
        for (sign, place) in line.cells() {
            tally.expect_room(|| place)?;
            if let Some(board) = self.grid.push(sign, place)? {
                tally.push(board);
            }
        }
        Ok(())
    }
}

fn expect_no_labels(line: &Line) -> Parsed {
    let error = row_label::error(line).or_else(|| grid_field::error(line.text, line.number));
    error.map_or(Ok(()), Err)
}
