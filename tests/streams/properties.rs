//! What holds for any input.

use proptest::prelude::*;
use tictactoe_lookup::Board;

use crate::{forms, oracle::Grid, reading::read, support::board_of};

fn marks_of(boards: &[Board]) -> String {
    forms::marks(&boards.iter().map(Board::to_string).collect::<String>())
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn every_form_reads_back(
        (grids, text) in prop::collection::vec(forms::any_grid(), 1..5)
            .prop_flat_map(|grids| (Just(grids.clone()), forms::any_writing(grids)))
    ) {
        let unmarked = text.replace(['X', 'x', 'O', 'o'], "_");
        let has_empty_sides = |grid: &Grid| [0, 2, 3, 5, 6, 8].iter().all(|&i| grid[i] == '.');
        let is_underlined = unmarked.contains("___|___") && grids.iter().any(has_empty_sides);
        prop_assume!(!is_underlined);
        prop_assert_eq!(read(text), (grids.into_iter().map(board_of).collect(), None));
    }

    /// `read` compares whole reads with one byte at a time, where the fast path never has a grid.
    #[test]
    fn the_fast_path_changes_no_board_error_or_line_number(text in forms::nearly_plain_stream()) {
        let (boards, _) = read(&text);
        prop_assert!(forms::marks(&text).starts_with(&marks_of(&boards)));
    }

    #[test]
    fn any_input_without_labels_keeps_its_marks_up_to_the_first_fault(
        bytes in prop_oneof![forms::near_miss().prop_map(String::into_bytes), any::<Vec<u8>>()]
    ) {
        let (boards, error) = read(&bytes);
        let text = String::from_utf8_lossy(&bytes);
        let may_have_label = |line: &str| line.matches([',', ';', '\t']).count() >= 9;
        if text.lines().any(may_have_label) {
            return Ok(());
        }
        let (kept, written) = (marks_of(&boards), forms::marks(&text));
        prop_assert!(written.starts_with(&kept));
        prop_assert!(error.is_some() || kept == written);
    }

    #[test]
    fn the_three_parsers_never_disagree(
        text in prop_oneof![forms::near_miss(), forms::nearly_plain_grid()]
    ) {
        let (one, many) = (text.parse::<Board>(), read(&text));
        if let (Ok(one), (&[only], None)) = (one, (&many.0[..], &many.1)) {
            prop_assert_eq!(one, only);
        }
        if let Some(plain) = Board::from_ascii(text.as_bytes()) {
            prop_assert_eq!(many, (vec![plain], None));
            // The space takes `from_str` past its own call of `from_ascii`.
            prop_assert_eq!((one, format!(" {text}").parse()), (Ok(plain), Ok(plain)));
        }
    }
}
