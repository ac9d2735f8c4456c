//! Catches three boards printed side by side, whose lines would each pass for a grid.

use crate::{
    parse_error::{ParseError, Place, StreamFault},
    text::line::Line,
};

/// The latest block of lines such as `X.O  OO.  XXX`: where it starts, and how many it has.
#[derive(Default, PartialEq)]
pub(super) struct SideBySide(Option<(Place, u64)>);

impl SideBySide {
    pub fn note(&mut self, line: &Line) -> Result<(), ParseError> {
        if !(line.has_grids() && rows_stand_apart(line)) {
            return self.end_block();
        }
        self.0.get_or_insert((line.start(), 0)).1 += 1;
        Ok(())
    }

    /// Fails if the block has three lines, as a board does. In any other, each line is one grid.
    pub fn end_block(&mut self) -> Result<(), ParseError> {
        match self.0.take() {
            Some((start, 3)) => Err(StreamFault::SideBySide.at(start)),
            _ => Ok(()),
        }
    }
}

/// Whether white space alone sets the rows apart, and more of it than in `X.O OO. XXX`.
fn rows_stand_apart(line: &Line) -> bool {
    let mut tokens = line.tokens.clone();
    let (Some(second), Some(third), Some(fourth)) = (tokens.nth(1), tokens.next(), tokens.next())
    else {
        return false;
    };
    let is_wider = fourth.offset - third.offset > (third.offset - second.offset).max(2);
    match (third.separator, fourth.separator) {
        (Some('|'), Some(' ')) | (Some(' '), Some('\t')) => true,
        (_, Some(' ')) => is_wider,
        _ => false,
    }
}
