//! Width and alignment for text that is written in pieces, with no buffer to gather it in.
//!
//! It is in `game/` because the `Display`s here need it, and `build.rs` compiles this folder alone.

use core::fmt::{self, Alignment, Write};

/// Writes ASCII text as [`fmt::Formatter::pad`] would, but never cuts it short.
pub(crate) fn pad(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else {
        return write(f);
    };
    let mut spare = Spare(width);
    write(&mut spare)?;
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare.0 / 2,
        Some(Alignment::Right) => spare.0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..spare.0).try_for_each(|_| f.write_char(fill))
}

/// The width that the text leaves unused.
struct Spare(usize);

impl Write for Spare {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_sub(text.len());
        Ok(())
    }
}
