//! The English words for the rows and the columns.

pub(super) struct Direction {
    /// The words that an exact name may have, whole or as their initials.
    pub exact: &'static [&'static str],
    /// The others that are looked for. With spaces around it, one is found only as a whole word.
    pub loose: &'static [&'static str],
}

impl Direction {
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.exact.iter().chain(self.loose).copied()
    }
}

/// The direction of each row, or of each column.
pub(super) type Directions = [Direction; 3];

pub(super) const ROWS: Directions = [TOP, CENTER, BOTTOM];
pub(super) const COLUMNS: Directions = [LEFT, CENTER, RIGHT];

pub(super) const TOP: Direction = Direction {
    exact: &["top"],
    loose: &["upper", "north", " up "],
};
pub(super) const BOTTOM: Direction = Direction {
    exact: &["bottom"],
    loose: &["bot", "lower", "south", " down "],
};
pub(super) const LEFT: Direction = Direction {
    exact: &["left"],
    loose: &["west"],
};
pub(super) const RIGHT: Direction = Direction {
    exact: &["right"],
    loose: &["east"],
};
pub(super) const CENTER: Direction = Direction {
    exact: &["middle", "center", "centre", "mid"],
    loose: &[],
};

/// The initial of left is also that of low, as in `T,M,L`.
pub(super) const LOW_INITIAL: &str = "l";

/// The points of the compass, row by row.
pub(super) const COMPASS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];
