//! How small values are shown, and read back.

use std::fmt::Display;

use tictactoe_lookup::{Board, OneLine, Player, Position, Square, SquareSet};

const SQUARES: &str = "top-left, top-center, top-right, middle-left, center, middle-right, \
                       bottom-left, bottom-center, bottom-right";

#[test]
fn sets_list_the_names_of_their_squares() {
    assert_eq!(SquareSet::FULL.to_string(), SQUARES);
    assert_eq!(SquareSet::EMPTY.to_string(), "none");
    let set = SquareSet::from_iter([Square::Center, Square::TopLeft]);
    assert_eq!(format!("{set:?}"), "{TopLeft, Center}");
}

#[test]
fn names_are_read_in_either_case() {
    for (name, square) in SQUARES.split(", ").zip(Square::ALL) {
        assert_eq!(name.parse(), Ok(square));
        assert_eq!(name.to_uppercase().parse(), Ok(square));
    }
    for (name, player) in [("X", Player::X), ("O", Player::O)] {
        assert_eq!(player.to_string(), name);
        assert_eq!(char::from(player).to_string(), name);
        assert_eq!(name.parse(), Ok(player));
        assert_eq!(name.to_lowercase().parse(), Ok(player));
    }
}

#[test]
fn any_other_name_is_refused_with_the_list() {
    for name in ["", "0", "4", "top", "topleft", " center", "XO", "\u{425}"] {
        let square = name.parse::<Square>().unwrap_err().to_string();
        assert_eq!(square, format!("a square is one of {SQUARES}"));
        let player = name.parse::<Player>().unwrap_err().to_string();
        assert_eq!(player, "a player is X or O");
    }
}

#[test]
fn values_are_padded_as_their_text_would_be() {
    fn padded(value: &dyn Display) -> String {
        format!("{value:2}|{value:30}|{value:>20}|{value:·^70}|{value:*<120}")
    }
    let check = |value: &dyn Display| assert_eq!(padded(value), padded(&value.to_string()));

    for board in Board::all() {
        check(&OneLine(board));
        check(&board.marks(Player::X));
        match board.validate().map(Position::evaluate) {
            Ok(value) => check(&value),
            Err(why) => check(&why.reason()),
        }
    }
    check(&Position::START.evaluate().outcome);
    check(&Square::Center);
    check(&Player::O);
}
