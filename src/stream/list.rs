//! A list: rows, drawings or whole grids on each line, in one layout and one sign for empty.

use core::mem;
use std::{collections::VecDeque, string::String};

use super::{count::Tally, plain, record::Record, rhythm::Rhythm, title};
use crate::parse_error::{BoardFault, ParseError, Parsed, Place, StreamFault};
use crate::text::cells::{self, BLANK, DASH, DOT, MARK, UNDERSCORE, WRITTEN};
use crate::text::line::{self, Line};
use crate::text::{abreast, grid::Grid, markdown, sign_rule::SignRule};

/// What the previous line was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Above {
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

#[derive(Default)]
pub(super) struct List {
    /// It keeps the layout and the sign.
    grid: Grid,
    above: Above,
    rhythm: Rhythm,
    /// The lines that may yet be a board under a blank Markdown header, with their numbers.
    held: VecDeque<(String, u64)>,
    /// The number of the latest line that was the third row under such a header.
    third_row: u64,
}

impl List {
    /// A list in the layout and the sign of its first cells.
    pub fn new(first: &Line) -> Parsed<Self> {
        let mut list = Self::default();
        list.grid.admit_cells(first)?;
        for ((_, sign), place) in first.cells() {
            list.grid.signs.admit(sign, || place)?;
        }
        match first.check() {
            Err(error) if first.len == 0 && !cells::is_blank(first.text) => Err(error),
            _ => Ok(list),
        }
    }

    pub fn line(&mut self, text: &str, number: u64, tally: &mut Tally) -> Parsed {
        let line = Line::read(text, number);
        if self.held.is_empty() && !markdown::fits(0, &line) {
            return self.read(&line, tally);
        }
        self.held.push_back((text.into(), number));
        loop {
            let fits = |&(index, (text, _)): &(usize, &(String, u64))| {
                markdown::fits(index, &Line::read(text, 0))
            };
            let fitting = self.held.iter().enumerate().take_while(fits).count();
            if !self.grid.is_open() {
                if fitting > markdown::BOARD_LINES {
                    self.held.drain(..markdown::HEADER_LINES);
                } else if fitting == self.held.len() {
                    return Ok(());
                } else if fitting == markdown::BOARD_LINES && !self.grid.signs.is_written() {
                    self.third_row = self.held[fitting - 1].1;
                }
            }
            let Some((text, number)) = self.held.pop_front() else {
                return Ok(());
            };
            self.read(&Line::read(&text, number), tally)?;
        }
    }

    pub fn finish(&mut self, tally: &mut Tally) -> Parsed {
        if self.held.len() == markdown::BOARD_LINES {
            self.held.drain(..markdown::HEADER_LINES);
        }
        while let Some((text, number)) = self.held.pop_front() {
            self.read(&Line::read(&text, number), tally)?;
        }
        self.end_block(None)
    }

    fn read(&mut self, line: &Line, tally: &mut Tally) -> Parsed {
        let text = line.text;
        if self.is_gap(line) {
            return self.end_block(Some(line.start()));
        }
        let may_be_border = line.fault.is_some() && !self.grid.is_open();
        let is_strokes = !line.has_mark() && !line.layout.drawn && line::looks_like_rule(text);
        let is_rule = is_strokes && (self.grid.layout.drawn || may_be_border);
        self.settle_above(line, is_rule)?;
        if is_rule {
            return self.rule(line);
        }
        let strokes = is_strokes.then(|| Above::Strokes(line.start()));
        let touches = mem::replace(&mut self.above, strokes.unwrap_or(Above::Cells)) != Above::Gap;
        if tally.count.is_none() && line.len > 0 {
            self.expect_no_divider(line)?;
            if line.has_grids() && abreast::is_wide_apart(line) {
                self.above = Above::WideApart(line.start());
                self.doubt().filter(|_| touches).map_or(Ok(()), Err)?;
            }
            self.rhythm.note(line);
        }
        self.cells(line, tally)
    }

    /// The fast path skips every check here, so it may only follow a plain grid in no doubt.
    pub fn plain_grids(&mut self, text: &[u8], tally: &mut Tally) -> Option<plain::Taken> {
        let (layout, has_gaps) = (self.grid.layout, self.above == Above::Gap);
        let is_plain = layout.separator.is_none()
            && !layout.drawn
            && !self.grid.is_open()
            && self.held.is_empty();
        if !is_plain || !(has_gaps || self.above == Above::Cells) || self.doubt().is_some() {
            return None;
        }
        let (bytes, lines) = plain::read(text, (layout.join, has_gaps), tally)?;
        if !has_gaps {
            self.rhythm.rule_out(false);
        }
        if text[..bytes].contains(&b'.') {
            self.grid.signs.admit(DOT, || self.grid.start).ok()?;
        }
        Some((bytes, lines))
    }

    pub fn doubt(&self) -> Option<ParseError> {
        match self.above {
            Above::WideApart(place) => Some(StreamFault::SideBySide.at(place)),
            _ if (self.grid.start.line, !self.grid.is_open()) < (self.third_row, true)
                && self.third_row > 0 =>
            {
                Some(BoardFault::MissingRows(1).at(Place {
                    line: self.third_row,
                    offset: 0,
                }))
            }
            _ => self.rhythm.doubt(|_| true),
        }
    }

    /// Ends a block of lines at a gap, or at the end. It may not end in a loose rule, be whole grids
    /// without its dividers too, or cut a grid short, since that would shift the later ones.
    fn end_block(&mut self, gap: Option<Place>) -> Parsed {
        let dividers = self.rhythm.doubt(|rows| rows > 0 && rows % 3 == 0);
        let cut_short = StreamFault::BlankInsideGrid(self.grid.start.line);
        match (self.above, dividers, gap) {
            (Above::Border(error), ..) | (_, Some(error), _) => return Err(error),
            (.., Some(gap)) if self.grid.is_open() => return Err(cut_short.at(gap)),
            _ => self.grid.expect_closed()?,
        }
        (self.above, self.rhythm) = Default::default();
        Ok(())
    }

    /// Whether the line is in the list's layout. Its edges matter only where blank may mean empty.
    fn has_layout_of(&self, line: &Line) -> bool {
        let mut layout = self.grid.layout;
        let is_written = (self.grid.signs.used | line.signs) & WRITTEN != 0;
        if is_written || matches!(layout.separator, None | Some(' ')) {
            layout.trimmed = line.layout.trimmed;
        }
        layout == line.layout
    }

    /// Where the sign is written, a spreadsheet's `,,` between grids is as good as a blank line.
    fn is_gap(&self, line: &Line) -> bool {
        let is_separators = line.signs == BLANK && cells::is_only_separators(line.text);
        let may_be_gap = is_separators && self.grid.signs.is_written() && !self.grid.is_open();
        self.grid.is_blank(line) || may_be_gap && (line.len == 0 || self.has_layout_of(line))
    }

    /// A rule stands straight under a row of a drawing, or straight above one.
    fn rule(&mut self, line: &Line) -> Parsed {
        let or_cells = StreamFault::RuleOrCells.at(line.start());
        self.above = match self.above {
            Above::Cells if self.grid.layout.drawn => Above::Strokes(line.start()),
            Above::Strokes(_) if self.grid.layout.drawn && line.len == 0 => self.above,
            _ => Above::Border(line.check().err().unwrap_or(or_cells)),
        };
        self.rhythm.rule_out(!self.grid.is_open());
        self.grid.admit_rule(line)
    }

    /// Settles what the previous line was, now that this one touches it.
    fn settle_above(&self, line: &Line, is_rule: bool) -> Parsed {
        // Under `+---+`, a line such as `| X | 0 |` is a drawing with a typo, and gets the blame.
        let may_be_drawn = || !is_rule && !line.has_grids() && line.text.contains('|');
        let is_other_kind = line.len > 0 && !is_rule && line.layout.drawn != self.grid.layout.drawn;
        match self.above {
            Above::WideApart(place) => Err(StreamFault::SideBySide.at(place)),
            _ if line.underlined && !is_rule => Err(BoardFault::RowOrGrid.at(line.start())),
            Above::Border(error) if !may_be_drawn() => Err(error),
            Above::Strokes(place) if is_other_kind => Err(StreamFault::RuleOrCells.at(place)),
            _ => Ok(()),
        }
    }

    /// A line without a mark must keep the layout, and a line of strokes the sign too. Blank fields
    /// straight after a grid may be a gap, unless rules mark off the rows.
    fn expect_no_divider(&self, line: &Line) -> Parsed {
        let (grid, shown) = (&self.grid, self.grid.signs.used & !MARK);
        let is_unshown = shown & line.signs == 0 && (shown != 0 || line.has_grids());
        let is_new_layout = !grid.is_open() && !self.has_layout_of(line);
        let follows_grid = !grid.is_open() && self.rhythm.lines > 0 && !grid.ruled;
        let fault = match line.signs {
            DASH | UNDERSCORE if shown == BLANK => StreamFault::RuleOrCells,
            DASH | UNDERSCORE if is_unshown => StreamFault::DividerOrCells,
            BLANK if line.layout.drawn && follows_grid && self.rhythm.may_be_tall() => {
                StreamFault::TallRowOrCells
            }
            BLANK if is_new_layout || line.is_row() && follows_grid => StreamFault::GapOrCells,
            _ if is_new_layout && !line.has_mark() => StreamFault::DividerOrCells,
            _ => return Ok(()),
        };
        Err(fault.at(line.start()))
    }

    /// The layout may change only between two grids, and the sign then starts afresh. New edges
    /// alone, as in `x,,o/o,o,/x,,x,`, are more likely a slip.
    fn keep_layout(&mut self, line: &Line) -> Parsed {
        if line.len == 0 || self.has_layout_of(line) {
            return Ok(());
        }
        let has_new_edges = line.has_grids() && line.layout.is_split_like(self.grid.layout);
        if has_new_edges || line.is_row() && self.grid.is_open() {
            return Err(StreamFault::OtherLayout.at(line.start()));
        }
        self.grid.signs = SignRule::default();
        Ok(())
    }

    fn cells(&mut self, line: &Line, tally: &mut Tally) -> Parsed {
        self.keep_layout(line)?;
        self.grid.admit_cells(line)?;
        for (cell, place) in line.cells() {
            tally.expect_room(|| place)?;
            if let Some(board) = self.grid.push(cell, place)? {
                tally.push(board);
            }
        }
        let is_title = || title::is_title(Record::split(line.text, line.number));
        match line.check() {
            Err(_) if is_title() => Err(StreamFault::LateTitle.at(line.start())),
            checked => checked,
        }
    }
}
