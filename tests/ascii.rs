//! The tiny parser, as `Board::from_ascii` and as the first step of `Board::from_str`.

mod forms;
mod oracle;
mod support;

use forms::{PLAIN_ENDS, PLAIN_JOINS};
use support::{board, board_of};
use tictactoe_lookup::Board;

fn templates() -> impl Iterator<Item = String> {
    let ended = |join| {
        PLAIN_ENDS
            .iter()
            .map(move |end| ["???"; 3].join(join) + end)
    };
    PLAIN_JOINS.iter().copied().flat_map(ended)
}

#[test]
fn every_board_reads_back_in_every_plain_form() {
    for template in templates() {
        for grid in oracle::grids() {
            let text = forms::fill(&template, grid, ".");
            for text in [text.to_lowercase(), text.replace('X', "x"), text] {
                assert_eq!(Board::from_ascii(text.as_bytes()), Some(board_of(grid)));
            }
        }
    }
}

#[test]
fn every_plain_form_in_any_written_signs_is_what_the_general_reader_makes_of_it() {
    const SIGNS: [&str; 5] = [".", "_", "-", "b", "B"];
    let mut rng = fastrand::Rng::with_seed(2361);
    for template in templates() {
        for grid in oracle::grids() {
            let dotted = forms::fill(&template, grid, ".");
            let mut mixed = dotted.clone();
            for (at, _) in dotted.match_indices('.') {
                mixed.replace_range(at..=at, rng.choice(SIGNS).unwrap());
            }
            let alike = SIGNS.map(|sign| dotted.replace('.', sign));
            for text in alike.into_iter().chain([mixed]) {
                // The byte order mark takes the text past the tiny parser.
                let general = format!("\u{feff}{text}").parse();
                assert_eq!([text.parse(), general], [Ok(board_of(grid)); 2], "{text:?}");
                assert_eq!(Board::from_ascii(text.as_bytes()).is_some(), text == dotted);
            }
        }
    }
}

#[test]
fn no_slip_of_one_byte_is_taken_unless_it_gives_a_plain_form() {
    let templates: Vec<String> = templates().collect();
    let is_plain = |text: &[u8]| {
        let fits = |(&byte, wanted)| match wanted {
            b'?' => b"XxOo.".contains(&byte),
            _ => byte == wanted,
        };
        let matches =
            |form: &String| form.len() == text.len() && text.iter().zip(form.bytes()).all(fits);
        templates.iter().any(matches)
    };
    for text in templates
        .iter()
        .flat_map(|form| [".", "O"].map(|cell| form.replace('?', cell)))
    {
        for at in 0..=text.len() {
            for byte in (0..=u8::MAX).map(Some).chain([None]) {
                for end in at..=text.len().min(at + 1) {
                    let mut slip = Vec::from(&*text);
                    slip.splice(at..end, byte);
                    assert_eq!(
                        Board::from_ascii(&slip).is_some(),
                        is_plain(&slip),
                        "{slip:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_board_can_be_a_literal_in_a_constant() {
    const BOARD: Board = Board::from_ascii(b"X.O/OO./XXX").unwrap();
    assert_eq!(BOARD, board("X.O/OO./XXX"));
    for text in ["", "\n", "X.O/OO.\nXXX", "X.O\r\nOO.\nXXX", "X.OOO.XXX\n\n"] {
        assert_eq!(Board::from_ascii(text.as_bytes()), None, "{text:?}");
    }
}
