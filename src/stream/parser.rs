//! Gives each line to the top or to the form, and holds boards back while the form doubts them.

use super::{form::Form, saved_line::SavedLine, tally::Tally, top::Top};
use crate::parse_error::{BoardFault, Parsed, Place, StreamFault};

/// Bounds the memory that doubted boards take. Beyond this many, the doubt is an error.
const MAX_HELD_BACK: u16 = 1 << 12;

#[derive(Default)]
pub(super) struct Parser {
    top: Top,
    /// `None` until the first cells.
    form: Option<Form>,
    pub tally: Tally,
    /// How many lines have been read.
    lines: u64,
}

impl Parser {
    /// Reads the next line, without its line end.
    pub fn line(&mut self, text: &str) -> Parsed {
        self.lines += 1;
        if !matches!(self.form, Some(Form::Table(_))) {
            self.top.expect_no_aligned_record(text, self.lines)?;
        }
        let parsed = match &mut self.form {
            Some(form) => form.line(text, self.lines, &mut self.tally),
            None => self.line_at_top(text),
        };
        // Even a line with a fault may have had boards before it.
        self.release_boards()?;
        parsed
    }

    /// Reads the plain grids that `text` starts with by the fast path, and gives the rest.
    pub fn plain_grids<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        let Some(Form::List(list)) = &mut self.form else {
            return text;
        };
        while let Some(taken) = list.plain_grids(text, &mut self.tally) {
            text = &text[taken.bytes..];
            self.lines += taken.lines as u64;
            self.tally.release_all();
        }
        text
    }

    /// Checks that the text may end here.
    pub fn finish(&mut self) -> Parsed {
        if let Some(stand_in) = self.top.stand_in() {
            self.open_form(&stand_in)?;
        }
        if let Some(form) = &mut self.form {
            form.finish(&mut self.tally)?;
        }
        self.tally.release_all();
        self.tally.expect_count_reached()?;
        self.expect_grid_or_count()
    }

    pub fn next_line(&self) -> Place {
        let line = self.lines + 1;
        Place { line, offset: 0 }
    }

    fn line_at_top(&mut self, text: &str) -> Parsed {
        let Some(first) = self.top.line(text, self.lines, &mut self.tally)? else {
            return Ok(());
        };
        self.open_form(&first)?;
        if let Some(form) = &mut self.form {
            form.line(&first.text, first.number, &mut self.tally)?;
        }
        Ok(())
    }

    /// The first cells choose the form, which reads the lines that waited above them.
    fn open_form(&mut self, first: &SavedLine) -> Parsed {
        let form = Form::choose(first, &self.top, &self.tally)?;
        let form = self.form.insert(form);
        form.catch_up(self.top.take_waiting(), first, &mut self.tally)
    }

    fn release_boards(&mut self) -> Parsed {
        match self.form.as_ref().and_then(Form::doubt) {
            None => self.tally.release_all(),
            Some(doubt) if self.tally.held_back() > MAX_HELD_BACK.into() => {
                return Err(doubt.at_limit(MAX_HELD_BACK));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Only a count of 0 allows no grid.
    fn expect_grid_or_count(&self) -> Parsed {
        if self.tally.found > 0 || self.tally.has_count() {
            Ok(())
        } else if self.top.has_title() {
            Err(StreamFault::OnlyTitles.at(Place::START))
        } else {
            Err(BoardFault::NoCells.at(Place::START))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::format;

    use super::*;

    /// A list that misses the fast path gives the same boards, so no other test would notice.
    #[test]
    fn a_plain_list_reaches_the_fast_path_whatever_stands_above_it() {
        for top in ["", "5\n", "Games\n", "Games\n5\n\n"] {
            for grid in [
                "X.O\nOO.\nXXX\n\n",
                "X.O\nOO.\nXXX\n",
                "X.O/OO./XXX\n",
                "X.OOO.XXX\n",
            ] {
                let start = format!("{top}{grid}{grid}");
                let mut parser = Parser::default();
                for line in start.lines() {
                    parser.line(line).unwrap();
                }
                let rest = grid.repeat(3);
                assert_eq!(parser.plain_grids(rest.as_bytes()), b"", "{start:?}");
                assert_eq!(parser.tally.found, 5);
            }
        }
    }
}
