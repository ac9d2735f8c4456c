//! The count of grids that may open a stream.

use crate::text::{Fault, ParseError, cells, parser::Parser};

/// Gives the parser the count that the line starts with, if any, and turns it into spaces so that
/// the rest of the line keeps its columns.
pub(super) fn take(line: &mut [u8], parser: &mut Parser) -> Result<(), ParseError> {
    let start = cells::unpadded(line).start;
    let mut words = line[start..].split(|&byte| cells::is_padding(byte));
    let word = words.next().unwrap_or_default();
    // `000000000` is somebody's empty board, and must not pass for a count of none.
    let has_leading_zero = matches!(word, [b'0', _, ..]);
    if word.is_empty() || has_leading_zero || !word.iter().all(u8::is_ascii_digit) {
        return Ok(());
    }

    let place = parser.place(start);
    let count = word.iter().try_fold(0_u64, |count, digit| {
        count.checked_mul(10)?.checked_add((digit - b'0').into())
    });
    parser.expect_count(count.ok_or(Fault::HugeCount.at(place))?, place);

    // A tab after the count is not the edge of a blank field.
    let end = line.len().min(start + word.len() + 1);
    let end = if cells::is_blank(&line[end..]) {
        line.len()
    } else {
        end
    };
    line[..end].fill(b' ');
    Ok(())
}
