use super::Position;
use crate::{Symmetry, tables};

impl Position {
    /// The number of positions that differ by more than a [`Symmetry`]: 765.
    ///
    /// To visit one of each, in order of [`class_index`](Self::class_index):
    ///
    /// ```
    /// use tictactoe_lookup::Position;
    ///
    /// let classes = Position::all().filter(|&position| position.canonical().0 == position);
    /// assert!(classes.map(Position::class_index).eq(0..Position::CLASS_COUNT));
    /// ```
    pub const CLASS_COUNT: usize = tables::EVALUATIONS.len();

    /// A number below [`CLASS_COUNT`](Self::CLASS_COUNT), shared by all images of this position.
    ///
    /// It is the rank of the [`canonical`](Self::canonical) image among the canonical positions,
    /// and never changes.
    ///
    /// Two moves are the same up to symmetry if they lead to the same class. A learner such as
    /// MENACE must drop such repeats, which [`canonical`](Self::canonical) alone leaves in.
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use tictactoe_lookup::{Position, SquareSet};
    ///
    /// fn distinct_moves(position: Position) -> SquareSet {
    ///     let mut seen = HashSet::new();
    ///     let moves = position.legal_moves().iter();
    ///     moves.filter(|&square| seen.insert(position.play(square).unwrap().class_index())).collect()
    /// }
    ///
    /// assert_eq!(distinct_moves(Position::START).to_string(), "top-left, top-center, center");
    ///
    /// let classes = || Position::all().filter(|&position| position.canonical().0 == position);
    /// assert_eq!(classes().flat_map(Position::legal_moves).count(), 2_270);
    /// assert_eq!(classes().flat_map(distinct_moves).count(), 2_096);
    /// ```
    #[inline]
    #[must_use]
    pub const fn class_index(self) -> usize {
        tables::CLASSES[self.index()] as usize / Symmetry::COUNT
    }

    /// The image with the least [`index`](Self::index), and the symmetry that takes this position
    /// to it. Where several do, it is the first in [`Symmetry::ALL`].
    ///
    /// A move chosen on the image comes back through the **inverse** of that symmetry.
    ///
    /// ```
    /// use tictactoe_lookup::{Board, Square};
    ///
    /// let position = "..X/O.X/O..".parse::<Board>()?.validate()?;
    /// let (image, symmetry) = position.canonical();
    /// assert_eq!(position.transform(symmetry), image);
    ///
    /// let on_image = image.best_moves().first().unwrap();
    /// assert_eq!(on_image.transform(symmetry.inverse()), Square::BottomRight);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn canonical(self) -> (Self, Symmetry) {
        let symmetry = Symmetry::ALL[tables::CLASSES[self.index()] as usize % Symmetry::COUNT];
        (self.transform(symmetry), symmetry)
    }

    /// The position with every mark moved by the symmetry, and the same starter.
    #[inline]
    #[must_use = "this returns a changed copy, so assign it"]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self {
            mover: self.mover.transform(symmetry),
            waiting: self.waiting.transform(symmetry),
        }
    }
}
