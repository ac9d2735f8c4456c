//! What programs may rely on beyond the answers: traits, sizes, and use in a `const`.

use std::{collections::BTreeMap, error::Error, fmt::Debug, hash::Hash};

use tictactoe_lookup::{
    Board, Evaluation, IllegalMove, OneLine, Outcome, ParseError, ParseNameError, Player, Position,
    Reason, Square, SquareSet, Symmetry, TransitionError, Unreachable,
};

fn value<T: Copy + Debug + Eq + Hash + Send + Sync>() -> usize {
    size_of::<T>()
}

fn error<T: Copy + Error + Eq + Send + Sync + 'static>() -> usize {
    size_of::<T>()
}

#[test]
fn types_are_small_plain_values() {
    let sizes = [
        value::<Player>(),
        value::<Square>(),
        value::<SquareSet>(),
        value::<Board>(),
        value::<OneLine>(),
        value::<Position>(),
        value::<Outcome>(),
        value::<Evaluation>(),
        value::<Reason>(),
        value::<Symmetry>(),
        error::<Unreachable>(),
        error::<IllegalMove>(),
        error::<ParseNameError>(),
        error::<TransitionError>(),
    ];
    assert!(sizes.iter().all(|&size| size <= 8), "{sizes:?}");
    assert!(error::<ParseError>() <= 40);
}

/// Each `expect` is an error unless the compiler warns there.
#[test]
#[deny(unfulfilled_lint_expectations)]
fn a_changed_copy_cannot_be_dropped_without_a_warning() -> Result<(), IllegalMove> {
    let (position, board, set) = (Position::START, Board::EMPTY, SquareSet::EMPTY);
    #[expect(unused_must_use)]
    position.play(Square::Center)?;
    #[expect(unused_must_use)]
    position.play(Square::Center).unwrap();
    #[expect(unused_must_use)]
    position.transform(Symmetry::Rotate90);
    #[expect(unused_must_use)]
    board.with(Square::Center, Some(Player::X));
    #[expect(unused_must_use)]
    set.with(Square::Center);
    assert_eq!(position.legal_moves(), SquareSet::FULL);
    Ok(())
}

#[test]
#[deny(unused_must_use)]
fn a_check_that_is_bound_to_nothing_gives_no_warning() {
    fn check(board: Board) -> Result<(), Unreachable> {
        let _ = board.validate()?;
        Ok(())
    }

    assert!(check(Board::EMPTY).is_ok());
    assert!(check(Board::from_ascii(b"XX.......").unwrap()).is_err());
}

#[test]
fn unwrap_and_main_print_the_cause() {
    let board = |text: &[u8]| Board::from_ascii(text).unwrap();
    let cause = r#"reason: MovedAfterWin { winner: X }, message: "O moved after X had won""#;
    for (verdict, claim) in [
        (
            board(b"XXX/OO./O..").validate(),
            "Board(XXX/OO./O..), first: X",
        ),
        (
            board(b"XXX/OO./OO.").validate_with_turn(Player::X),
            "Board(XXX/OO./OO.), turn: X",
        ),
    ] {
        assert_eq!(
            format!("{:?}", verdict.unwrap_err()),
            format!("Unreachable {{ board: {claim}, {cause} }}"),
        );
    }
    assert_eq!(
        format!("{:?}", "X.O".parse::<Board>().unwrap_err()),
        "ParseError(line 1, column 1: the grid that starts here has 1 row, not 3)",
    );
    assert_eq!(
        format!("{:?}", "0".parse::<Player>().unwrap_err()),
        "ParseNameError(a player is X or O)",
    );
}

#[test]
fn outcomes_can_key_a_sorted_map() {
    let mut tally = BTreeMap::new();
    for outcome in Position::all().filter_map(Position::outcome) {
        *tally.entry(outcome).or_insert(0) += 1;
    }
    let [x, o] = [Player::X, Player::O].map(Outcome::Win);
    assert_eq!(
        Vec::from_iter(tally),
        [(x, 626), (o, 316), (Outcome::Draw, 16)]
    );
}

#[test]
fn a_whole_game_can_be_played_in_a_const() {
    const END: Position = {
        let corner = Board::EMPTY.with(Square::TopLeft, Some(Player::O));
        let Ok(mut position) = corner.validate_started_by(Player::O) else {
            panic!("O may start in a corner");
        };
        while let Some(square) = position.best_moves().first() {
            let Ok(next) = position.play(square) else {
                panic!("a best move is legal");
            };
            assert!(position.turn().is_some() && position.legal_moves().contains(square));
            assert!(position.move_to(&next.board()).is_ok());
            let empty = position.board().empty_squares().without(square);
            assert!(next.threats(Player::X).difference(empty).is_empty());
            assert!(next.evaluate().score(Player::O) == 0);
            position = next.transform(Symmetry::Rotate90).canonical().0;
        }
        position
    };
    const OUTCOME: Option<Outcome> = END.outcome();
    const LINE: SquareSet = END.winning_squares();
    assert_eq!((OUTCOME, LINE.len()), (Some(Outcome::Draw), 0));
}

#[test]
fn a_grid_and_its_turn_can_be_judged_in_a_const() {
    const X: Option<Player> = Some(Player::X);
    const O: Option<Player> = Some(Player::O);
    const BOARD: Board = Board::from_rows([[X, X, None], [O, O, O], [None; 3]]);
    const ANSWERS: [Option<Player>; 4] = {
        assert!(BOARD.threats(Player::X).is_empty());
        let Ok(position) = BOARD.validate_with_turn(Player::X) else {
            panic!("it is the loser's turn");
        };
        let by_outcome = position.outcome().unwrap().winner();
        [
            position.winner(),
            by_outcome,
            Some(position.next_player()),
            BOARD.rows()[1][2],
        ]
    };
    assert_eq!(ANSWERS, [O, O, X, O]);
}
