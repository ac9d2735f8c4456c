//! Tells dividers such as `---` from empty cells, by the signs that the rest of the stream uses.

use crate::{
    parse_error::{ParseError, Place, StreamFault},
    text::cells::{BLANK, DASH, MARK, Signs, UNDERSCORE},
};

/// A line of nothing but these may be a divider.
const DIVIDER_SIGNS: [Signs; 3] = [BLANK, DASH, UNDERSCORE];

#[derive(Default)]
pub(super) struct Dividers {
    rows: SignUse,
    grids: SignUse,
}

/// The signs in lines of one kind: single rows, or whole grids.
#[derive(Default)]
struct SignUse {
    used: Signs,
    /// The signs seen beside a mark, `.` or `b`, as `-` is in `X--`. Such a line is surely cells.
    shown: Signs,
    /// Where each of the [`DIVIDER_SIGNS`] was first used.
    first_uses: [Option<Place>; DIVIDER_SIGNS.len()],
}

impl Dividers {
    pub fn note(&mut self, is_row: bool, signs: Signs, place: Place) {
        let sign_use = if is_row {
            &mut self.rows
        } else {
            &mut self.grids
        };
        sign_use.note(signs, place);
    }

    /// Whether some line of whole grids has written a sign for an empty cell.
    pub fn grids_spell_out_empty(&self) -> bool {
        self.grids.used & !(MARK | BLANK) != 0
    }

    /// Fails at the first line that may have been a divider. Only the end of the text can tell.
    pub fn check(&self) -> Result<(), ParseError> {
        let suspects = self
            .rows
            .suspects(&self.grids)
            .chain(self.grids.suspects(&self.rows));
        suspects
            .min()
            .map_or(Ok(()), |place| Err(StreamFault::DividerOrCells.at(place)))
    }
}

impl SignUse {
    fn note(&mut self, signs: Signs, place: Place) {
        self.used |= signs;
        if signs & !DIVIDER_SIGNS.iter().sum::<Signs>() != 0 {
            self.shown |= signs;
        }
        for (sign, first_use) in DIVIDER_SIGNS.iter().zip(&mut self.first_uses) {
            if signs & sign != 0 {
                first_use.get_or_insert(place);
            }
        }
    }

    /// The first use of each sign that was never shown. None is suspect in a stream that has only
    /// this kind of line and this sign for empty, such as `XXX`, `---`, `OOO`.
    fn suspects(&self, other_kind: &Self) -> impl Iterator<Item = Place> {
        let uses = DIVIDER_SIGNS.into_iter().zip(self.first_uses);
        uses.filter_map(|(sign, first_use)| {
            let is_only_form = self.used & !MARK == sign && other_kind.used == 0;
            first_use.filter(|_| self.shown & sign == 0 && !is_only_form)
        })
    }
}
