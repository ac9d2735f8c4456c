//! What holds for any input.

use proptest::{prelude::*, sample::select};
use tictactoe_lookup::Board;

use crate::{forms, oracle::Grid, reading::read, support::board_of};

fn marks_of(boards: &[Board]) -> String {
    forms::marks(&boards.iter().map(Board::to_string).collect::<String>())
}

/// Three bands of mostly empty rows, with rules and perhaps gaps. Few drawings that are full could be
/// taken for one with tall rows.
fn sparse_drawings() -> impl Strategy<Value = String> {
    let row = select(&["|   |   |   |\n", "| X |   |   |\n", "|   | O | X |\n"]);
    let filler = || {
        let line = prop_oneof![6 => Just("|   |   |   |\n"), 1 => Just("\n")];
        prop::collection::vec(line, 0..3).prop_map(|lines| lines.concat())
    };
    let band = (filler(), row, filler()).prop_map(|(above, row, below)| above + row + &below);
    let rule = select(&["|---|---|---|\n", "|---|---|---|\n\n", "|-|-|-|\n"]);
    let changes = (any::<[bool; 2]>(), select(&["   ", " - "]));
    (prop::array::uniform3(band), rule, changes).prop_map(|(bands, rule, (borders, empty))| {
        let [top, bottom] = borders.map(|has_border| if has_border { rule } else { "" });
        format!("{top}{}{bottom}", bands.join(rule)).replace("X |   ", &format!("X |{empty}"))
    })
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
    fn text_that_is_one_board_is_never_several(text in sparse_drawings()) {
        if let (Ok(one), (many, None)) = (text.parse::<Board>(), read(&text)) {
            prop_assert_eq!(many, [one], "{}", text);
        }
    }

    #[test]
    fn the_three_parsers_never_disagree(
        text in prop_oneof![forms::near_miss(), forms::nearly_plain_grid()]
    ) {
        let (one, many) = (text.parse::<Board>(), read(&text));
        if let (Ok(one), (boards, None)) = (one, &many) {
            prop_assert_eq!(boards, &[one]);
        }
        if let Some(plain) = Board::from_ascii(text.as_bytes()) {
            prop_assert_eq!(many, (vec![plain], None));
            // The space takes `from_str` past the tiny parser.
            prop_assert_eq!((one, format!(" {text}").parse()), (Ok(plain), Ok(plain)));
        }
    }
}
