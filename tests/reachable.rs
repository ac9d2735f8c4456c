//! Which boards a game reaches, and why not the others.

mod oracle;
mod support;

use oracle::Grid;
use support::{STARTERS, board, board_of, cell};
use tictactoe_lookup::{Board, Player, Position, Reason, Unreachable, is_reachable};

#[test]
fn every_grid_agrees_with_both_oracles() {
    for grid in oracle::grids() {
        let board = board_of(grid);
        for (first, player) in STARTERS {
            let reachable = board.validate_started_by(player).is_ok();
            assert_eq!(reachable, oracle::reachable_by_counting(grid, first));
            assert_eq!(reachable, oracle::reachable_backwards(grid, first));
        }
        assert_eq!(is_reachable(&board), board.validate().is_ok());
        assert_eq!(board.validate(), board.validate_started_by(Player::X));
        assert_eq!(board.validate(), Position::try_from(board));
    }
}

#[test]
fn a_position_keeps_its_board_and_starter() {
    for (position, grid, first) in support::positions() {
        assert_eq!(Board::from(position), board_of(grid));
        assert_eq!(Some(position.first_player()), cell(first));
        assert_eq!(position.to_string(), board_of(grid).to_string());
    }
    assert_eq!(Board::EMPTY.validate(), Ok(Position::default()));
    assert_eq!(
        format!("{:?}", board("O../.../...").validate_started_by(Player::O)),
        "Ok(Position { board: Board(O../.../...), first: O })",
    );
}

fn expected_reason(grid: Grid, first: char) -> Reason {
    let marks = |mark| u8::try_from(oracle::count(grid, mark)).unwrap();
    let lead = marks(first).checked_sub(marks(oracle::other(first)));
    if !matches!(lead, Some(0 | 1)) {
        let (x, o) = (marks('X'), marks('O'));
        Reason::TurnOrder { x, o }
    } else if oracle::has_won(grid, 'X') && oracle::has_won(grid, 'O') {
        Reason::BothWon
    } else {
        let winner = oracle::result(grid).and_then(cell).unwrap();
        Reason::MovedAfterWin { winner }
    }
}

#[test]
fn every_refusal_gives_the_first_reason_that_applies() {
    for grid in oracle::grids() {
        for (first, player) in STARTERS {
            if let Err(error) = board_of(grid).validate_started_by(player) {
                assert_eq!(error.reason(), expected_reason(grid, first));
            }
        }
    }
}

#[test]
fn a_board_and_its_turn_settle_the_starter() {
    let mut positions = 0;
    for grid in oracle::grids() {
        let board = board_of(grid);
        for (first, player) in STARTERS {
            let turn = cell(oracle::mover(grid, first)).unwrap();
            let found = board.validate_with_turn(turn);
            let expected = if oracle::reachable_by_counting(grid, first) {
                Ok((board, player, turn))
            } else {
                Err(expected_reason(grid, first))
            };
            let parts =
                |found: Position| (found.board(), found.first_player(), found.next_player());
            assert_eq!(found.map(parts).map_err(Unreachable::reason), expected);
            assert_eq!(found.ok(), board.validate_started_by(player).ok());
            positions += usize::from(found.is_ok());
        }
    }
    assert_eq!(positions, 10_956);
}

#[test]
fn the_counts_are_the_known_ones() {
    let mut by_marks = [0; 10];
    let mut by_reason = [0; 4];
    for board in Board::all() {
        match board.validate().map_err(Unreachable::reason) {
            Ok(_) => by_marks[board.cells().iter().flatten().count()] += 1,
            Err(Reason::TurnOrder { .. }) => by_reason[0] += 1,
            Err(Reason::BothWon) => by_reason[1] += 1,
            Err(Reason::MovedAfterWin { winner: Player::X }) => by_reason[2] += 1,
            Err(Reason::MovedAfterWin { winner: Player::O }) => by_reason[3] += 1,
        }
    }
    assert_eq!(by_marks, [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]);
    assert_eq!(by_reason, [13_637, 156, 316, 96]);

    let by_o = |board: &Board| board.validate_started_by(Player::O).is_ok();
    let either = Board::all().filter(|board| is_reachable(board) || by_o(board));
    assert_eq!(either.count(), 8533);
    assert_eq!(Board::all().filter(is_reachable).filter(by_o).count(), 2423);
}

#[test]
fn messages_name_the_real_players() {
    let why = |rows, first| {
        board(rows)
            .validate_started_by(first)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        why("XX./.../...", Player::X),
        "X has 2 marks and O has 0, but X starts and so must have as many as O or one more",
    );
    assert_eq!(
        why("X../.../...", Player::O),
        "X has 1 mark and O has 0, but O starts and so must have as many as X or one more",
    );
    assert_eq!(why("XXX/OO./O..", Player::X), "O moved after X had won");
    assert_eq!(why("OOO/XX./X..", Player::O), "X moved after O had won");
    assert_eq!(
        why("XXX/OOO/...", Player::O),
        "both X and O have three in a row, but play stops at the first line",
    );
}

fn why_not_with_turn(board: Board, turn: Player) -> String {
    board.validate_with_turn(turn).unwrap_err().to_string()
}

#[test]
fn a_caller_who_gave_the_turn_is_told_of_no_starter() {
    let why = |rows, turn| why_not_with_turn(board(rows), turn);
    assert_eq!(
        why("X../.../...", Player::X),
        "X has 1 mark and O has 0, so it cannot be X's turn"
    );
    assert_eq!(
        why("OOO/XX./X..", Player::O),
        "O has won, so it cannot be O's turn: after a win it passes to the loser; \
         if the turn is right, X moved after O had won"
    );
    assert_eq!(
        why("XXX/OO./...", Player::X),
        "X has 3 marks and O has 2, so it cannot be X's turn: \
         X has won, and after a win it passes to the loser"
    );
    assert_eq!(
        why("XX./.../...", Player::O),
        "X has 2 marks and O has 0, but the players alternate, \
         so the counts can differ by one at most"
    );
    assert_eq!(why("XXX/OO./OO.", Player::X), "O moved after X had won");
    assert_eq!(
        why("XXX/OO./OO.", Player::O),
        "X has 3 marks and O has 4, so O moved last, but X already had three in a row"
    );
}

#[test]
fn a_message_blames_the_turn_just_where_the_other_would_fit() {
    let mut winners_turns = 0;
    for grid in oracle::grids() {
        let fits = |turn| {
            let is_game = |first| oracle::reachable_by_counting(grid, first);
            let mut starters = ['X', 'O'].into_iter();
            starters.any(|first| is_game(first) && oracle::mover(grid, first) == turn)
        };
        let lead = oracle::count(grid, 'X').abs_diff(oracle::count(grid, 'O'));
        for turn in ['X', 'O'].into_iter().filter(|&turn| !fits(turn)) {
            let message = why_not_with_turn(board_of(grid), cell(turn).unwrap());
            if fits(oracle::other(turn)) {
                let blame = format!(", so it cannot be {turn}'s turn");
                assert!(message.contains(&blame), "{grid:?}: {message}");
                let has_won = oracle::has_won(grid, turn);
                assert_eq!(
                    message.contains("passes to the loser"),
                    has_won,
                    "{message}"
                );
                assert_eq!(
                    message.contains("moved after"),
                    has_won && lead == 0,
                    "{message}"
                );
                winners_turns += usize::from(has_won);
            } else {
                assert!(!message.contains("turn"), "{grid:?}: {message}");
            }
            assert_eq!(message.contains("the counts"), lead > 1, "{message}");
        }
    }
    assert_eq!(winners_turns, 1_884);
}

#[test]
fn after_any_move_the_movers_opponent_or_the_starter_gives_the_position() {
    let mut checked = 0;
    for (position, grid, first) in support::positions() {
        let mover = oracle::mover(grid, first);
        for square in position.legal_moves() {
            let next = board_of(oracle::put(grid, square.index(), mover));
            let played = position.play(square).ok();
            assert_eq!(
                next.validate_with_turn(cell(mover).unwrap().opponent())
                    .ok(),
                played
            );
            assert_eq!(next.validate_started_by(cell(first).unwrap()).ok(), played);
            checked += 1;
        }
    }
    assert_eq!(checked, 2 * 16_167);
}

#[test]
fn validation_works_in_a_const() {
    const BOARD: Board = Board::from_bitboards(0b111, 0b111_000).unwrap();
    const VERDICT: Result<Position, Unreachable> = BOARD.validate();
    assert_eq!(VERDICT.unwrap_err().reason(), Reason::BothWon);
}
