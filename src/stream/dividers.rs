//! Tells dividers such as `---` from empty cells, by the signs that the rest of the stream uses.

use crate::{
    parse_error::{ParseError, Place, StreamFault},
    text::cells::{BLANK, DASH, MARK, Signs, UNDERSCORE},
};

/// A line of nothing but these may be a divider.
const DOUBTFUL: [Signs; 3] = [BLANK, DASH, UNDERSCORE];

#[derive(Default)]
pub(super) struct Dividers {
    rows: Tally,
    grids: Tally,
}

/// The signs in one kind of line.
#[derive(Default)]
struct Tally {
    used: Signs,
    /// Those used in a line that is surely cells.
    shown: Signs,
    first_uses: [Option<Place>; DOUBTFUL.len()],
}

impl Dividers {
    pub fn note(&mut self, is_row: bool, signs: Signs, place: Place) {
        let tally = if is_row {
            &mut self.rows
        } else {
            &mut self.grids
        };
        tally.note(signs, place);
    }

    /// Whether some line of whole grids has written a sign for an empty cell.
    pub fn grids_spell_out_empty(&self) -> bool {
        self.grids.used & !(MARK | BLANK) != 0
    }

    pub fn check(&self) -> Result<(), ParseError> {
        let doubts = self
            .rows
            .doubts(&self.grids)
            .chain(self.grids.doubts(&self.rows));
        doubts
            .min()
            .map_or(Ok(()), |place| Err(StreamFault::DividerOrCells.at(place)))
    }
}

impl Tally {
    fn note(&mut self, signs: Signs, place: Place) {
        self.used |= signs;
        if signs & !DOUBTFUL.iter().sum::<Signs>() != 0 {
            self.shown |= signs;
        }
        for (sign, first_use) in DOUBTFUL.iter().zip(&mut self.first_uses) {
            if signs & sign != 0 {
                first_use.get_or_insert(place);
            }
        }
    }

    /// The first use of each sign that was never shown, unless the stream is all in that one form.
    fn doubts(&self, other_kind: &Self) -> impl Iterator<Item = Place> {
        let uses = DOUBTFUL.into_iter().zip(self.first_uses);
        uses.filter_map(|(sign, first_use)| {
            let is_only_form = self.used & !MARK == sign && other_kind.used == 0;
            first_use.filter(|_| self.shown & sign == 0 && !is_only_form)
        })
    }
}
