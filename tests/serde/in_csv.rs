//! CSV, which flattens what it writes and guesses at what it reads.

use std::{collections::BTreeMap, fmt::Debug};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, value::U64Deserializer},
};
use tictactoe_lookup::{
    Board, Evaluation, OneLine, Outcome, Player, Position, Square, SquareSet, read_boards,
};

use crate::{
    BOARD, Either, Flattened, Saved, Tagged, forms, oracle,
    support::{self, board_of},
};

fn first_record<T: for<'de> Deserialize<'de>>(table: &str) -> csv::Result<T> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    reader.deserialize().next().unwrap()
}

fn table_of<T: Serialize>(values: &[T], has_headers: bool) -> csv::Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .has_headers(has_headers)
        .from_writer(Vec::new());
    for value in values {
        writer.serialize(value)?;
    }
    Ok(String::from_utf8(writer.into_inner().unwrap()).unwrap())
}

/// The value as a record, with no header.
fn written(value: impl Serialize) -> csv::Result<String> {
    table_of(&[value], false)
}

/// The same with any header, which is the default.
fn written_by_default(value: impl Serialize) -> csv::Result<String> {
    table_of(&[value], true)
}

/// The values after a trip through a writer and a reader that agree on whether there is a header.
fn round_trip<T: Serialize + DeserializeOwned>(
    values: &[T],
    has_headers: bool,
) -> csv::Result<Vec<T>> {
    let table = table_of(values, has_headers)?;
    let reader = csv::ReaderBuilder::new()
        .has_headers(has_headers)
        .from_reader(table.as_bytes());
    reader.into_deserialize().collect()
}

/// The same with a header, which is the default.
fn read_back<T: Serialize + DeserializeOwned>(values: &[T]) -> Vec<T> {
    round_trip(values, true).unwrap()
}

/// The records of a file that has no header, and perhaps several widths.
fn records<T: DeserializeOwned>(table: &str) -> Vec<T> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader
        .has_headers(false)
        .flexible(true)
        .from_reader(table.as_bytes());
    reader.into_deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_number_in_csv_is_refused_and_each_cure_works() {
    let numbered = "id,a1,a2,a3,b1,b2,b3,c1,c2,c3\n7,x,b,o,o,o,b,x,x,x\n";
    let mut errors = vec![first_record::<Board>(numbered).unwrap_err()];
    for number in ["000010000", "100020000", "9712", "-1"] {
        let table = format!("board\n{number}\n");
        errors.extend([
            first_record::<Board>(&table).unwrap_err(),
            first_record::<Position>(&table).unwrap_err(),
            first_record::<Flattened<Saved<Board>>>(&table).unwrap_err(),
        ]);
    }
    let seven = U64Deserializer::<csv_async::DeserializeError>::new(7);
    let in_async = Board::deserialize(seven).unwrap_err().to_string();
    for error in errors.iter().map(csv::Error::to_string).chain([in_async]) {
        let cures = ["read_boards", "OneLine", "u16 and Board::from_code"];
        assert!(cures.iter().all(|cure| error.contains(cure)), "{error}");
    }
    assert!(read_boards(numbered.as_bytes()).eq([Ok(BOARD)]));
    assert_eq!(
        Board::from_code(first_record("board\n9712\n").unwrap()),
        Some(BOARD)
    );
    let text = "board\nX.O/OO./XXX\n";
    assert_eq!(first_record(text).ok(), Some(OneLine(BOARD)));
    assert_eq!(first_record(text).ok(), Some(BOARD));
}

#[test]
fn a_flattened_option_or_an_untagged_enum_swallows_the_refusal_of_a_number() {
    let table = "board\n9712\n";
    let flattened: Flattened<Option<Saved<Board>>> = first_record(table).unwrap();
    assert_eq!(flattened.inner, None);
    assert_eq!(
        first_record(table).ok(),
        Some(Either::<Board, u16>::Last(9712))
    );
}

#[test]
fn a_board_is_not_written_and_each_cure_reads_back() {
    let full = Board::from_ascii(b"XOX/XOO/OXX").unwrap();
    for error in [
        written(BOARD).unwrap_err(),
        written(full).unwrap_err(),
        written((7, Some(Board::EMPTY))).unwrap_err(),
        written_by_default(Saved { board: BOARD }).unwrap_err(),
    ] {
        let error = error.to_string();
        let cures = "store a OneLine or an Option<OneLine> as a field of a struct; for nine \
            columns, store the board's cells(), never in an Option, with has_headers(false) on \
            both the writer and the reader";
        assert!(error.ends_with(cures), "{error}");
    }

    let lines = || Board::all().map(OneLine);
    let present: Vec<_> = lines().map(|board| Saved { board }).collect();
    assert!(read_back(&present) == present);
    let optional = [None].into_iter().chain(lines().map(Some));
    let optional: Vec<_> = optional.map(|board| Saved { board }).collect();
    assert!(read_back(&optional) == optional);

    let record = |board: Board| written(board.cells()).unwrap();
    let table: String = Board::all().map(record).collect();
    assert!(Board::all().eq(records(&table).into_iter().map(Board::from_cells)));
}

fn square_sets() -> impl Iterator<Item = SquareSet> {
    (0..512).map(|bits| SquareSet::from_bits(bits).unwrap())
}

#[test]
fn a_square_set_is_not_written_and_its_bits_read_back() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Hint<T> {
        best: Option<T>,
        played: Option<Square>,
    }

    let played = Some(Square::Center);
    for set in square_sets() {
        let best = Some(set);
        for refused in [written(set), written_by_default(Hint { best, played })] {
            let cure = "store its bits() as a field of a struct, \
                and read them with SquareSet::from_bits";
            assert!(refused.unwrap_err().to_string().ends_with(cure));
        }
    }

    let sets = || square_sets().map(Some).chain([None]);
    let hint = |set: Option<SquareSet>| Hint {
        best: set.map(SquareSet::bits),
        played,
    };
    let hints: Vec<_> = sets().map(hint).collect();
    let read = read_back(&hints);
    assert_eq!(read, hints);
    assert!(
        sets().eq(read
            .iter()
            .map(|hint| hint.best.and_then(SquareSet::from_bits)))
    );
}

/// `square_sets.csv` is all 512 sets as a release wrote them: a field for each square, and one
/// blank field for the empty set, or none if the record has other fields.
#[test]
fn every_stored_square_set_opens() {
    let alone = include_str!("square_sets.csv");
    let beside = |template: &str| -> String {
        let record = |set| template.replace('?', set) + "\n";
        let table: String = alone.lines().map(record).collect();
        table.replace("\"\",", "").replace(",\"\"", "")
    };
    let (_, not_empty) = alone.split_once('\n').unwrap();
    assert!(square_sets().skip(1).eq(records::<SquareSet>(not_empty)));
    let last = beside("7,?");
    let (_, not_empty) = last.split_once('\n').unwrap();
    assert!(
        square_sets()
            .skip(1)
            .map(|set| (7_u8, set))
            .eq(records(not_empty))
    );

    for (table, before, after) in [
        (alone.to_owned(), 0, 0),
        (beside("7,?"), 1, 0),
        (beside("?,7"), 0, 1),
    ] {
        let open = |fields: Vec<String>| -> SquareSet {
            let of_set = csv::StringRecord::from(&fields[before..fields.len() - after]);
            let squares: Vec<Option<Square>> = of_set.deserialize(None).unwrap();
            squares.into_iter().flatten().collect()
        };
        assert!(square_sets().eq(records(&table).into_iter().map(open)));
    }
}

/// A board that a release wrote to CSV is nine fields, each `X`, `O` or blank.
#[test]
fn a_stored_board_opens_as_its_cells() {
    let stored = |template| -> String {
        let record = |grid| forms::fill(template, grid, "");
        oracle::grids().into_iter().map(record).collect()
    };
    let boards: Vec<Board> = oracle::grids().into_iter().map(board_of).collect();
    let bare = records(&stored("?,?,?,?,?,?,?,?,?\n"));
    assert!(bare.into_iter().map(Board::from_cells).eq(boards.clone()));

    // `None` is one blank field, so only the width tells it from a board.
    let optional = records(&(stored("7,?,?,?,?,?,?,?,?,?\n") + "8,\n"));
    let open = |(_, cells): (u8, Vec<Option<Player>>)| cells.try_into().ok().map(Board::from_cells);
    assert!(
        optional
            .into_iter()
            .map(open)
            .eq(boards.into_iter().map(Some).chain([None]))
    );
}

#[test]
fn a_stored_position_opens_as_its_cells_and_starter() {
    let positions = support::positions();
    let record =
        |&(_, grid, first): &_| forms::fill(&format!("?,?,?,?,?,?,?,?,?,{first}\n"), grid, "");
    let table: String = positions.iter().map(record).collect();
    let open = |(cells, first)| Board::from_cells(cells).validate_started_by(first).unwrap();
    let opened = records(&table).into_iter().map(open);
    assert!(opened.eq(positions.iter().map(|&(position, ..)| position)));
}

#[test]
fn a_position_is_a_record_of_its_board_and_starter() {
    let mut table = csv::Writer::from_writer(Vec::new());
    let mut expected = "board,first\n".to_owned();
    for (position, grid, first) in support::positions() {
        table.serialize(position).unwrap();
        expected += &forms::fill(&format!("???/???/???,{first}\n"), grid, ".");
    }
    assert!(table.into_inner().unwrap() == expected.as_bytes());
}

/// Whether every position comes back in this shape: under a header, and with none. Where they do
/// not, each must fail.
#[track_caller]
fn holds<T: Debug + PartialEq + Serialize + DeserializeOwned>(
    shape: fn(Position) -> T,
) -> [bool; 2] {
    let positions = support::positions().into_iter();
    let values: Vec<T> = positions.map(|(position, ..)| shape(position)).collect();
    [true, false].map(|has_headers| {
        let Ok(read) = round_trip(&values, has_headers) else {
            for one in values.chunks(1) {
                let read = round_trip(one, has_headers);
                assert!(read.is_err(), "{one:?} gave {read:?}");
            }
            return false;
        };
        assert!(read == values);
        true
    })
}

#[test]
fn every_position_keeps_its_starter_in_every_shape_that_csv_holds() {
    assert_eq!(holds(|position| position), [true, true]);

    assert_eq!(holds(|board| Saved { board }), [false, true]);
    assert_eq!(holds(|board| Saved { board: Some(board) }), [false, true]);
    assert_eq!(holds(|position| (7, position, 8)), [false, true]);
    assert_eq!(holds(|position| vec![position; 2]), [false, true]);

    assert_eq!(
        holds(|position| BTreeMap::from([(7, position)])),
        [false; 2]
    );
    assert_eq!(holds(|inner| Flattened { inner }), [false; 2]);
    assert_eq!(holds(Tagged::Message), [false; 2]);
}

/// `csv` writes a header for none of these, and its default reader still takes one.
#[test]
fn a_record_that_wraps_a_position_needs_a_reader_with_no_header() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Newtype(Position);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(transparent)]
    struct Transparent(Position);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Game {
        Open(Position),
    }

    #[track_caller]
    fn is_dropped<T: Debug + PartialEq + Serialize + DeserializeOwned>(shape: fn(Position) -> T) {
        assert_eq!(round_trip(&[shape(Position::START)], true).unwrap(), []);
    }

    is_dropped(Some);
    is_dropped(Newtype);
    is_dropped(Game::Open);
    assert_eq!(holds(Transparent), [true, true]);
    assert_eq!(holds(|position| (position,)), [true, true]);

    let positions = support::positions().into_iter();
    let values: Vec<_> = positions.map(|(position, ..)| Some(position)).collect();
    assert!(round_trip(&values, false).unwrap() == values);
    assert!(round_trip(&values, true).is_err());
    let newtype = [Newtype(Position::START)];
    assert_eq!(round_trip(&newtype, false).unwrap(), newtype);
    assert!(round_trip(&[Game::Open(Position::START)], false).is_err());
}

#[test]
fn an_untagged_or_internally_tagged_enum_gets_a_header_but_does_not_read_back() {
    let untagged = Either::<_, u8>::First;
    assert_eq!(
        written_by_default(untagged(Position::START)).unwrap(),
        "board,first\n.../.../...,X\n"
    );
    assert_eq!(
        written_by_default(Tagged::Message(Position::START)).unwrap(),
        "type,board,first\nMessage,.../.../...,X\n"
    );
    assert_eq!(holds(untagged), [false; 2]);
}

#[test]
fn a_flattened_position_is_read_but_not_written() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Game {
        id: u32,
        #[serde(flatten)]
        position: Position,
    }

    for (position, grid, first) in support::positions() {
        let game = Game { id: 7, position };
        let record = forms::fill(&format!("7,???/???/???,{first}"), grid, ".");
        let read: Game = first_record(&format!("id,board,first\n{record}\n")).unwrap();
        assert_eq!(read, game);
        assert!(written_by_default(&game).is_err() && written(&game).is_err());
    }
    assert!(written(BTreeMap::from([(7, Position::START)])).is_err());
}

#[test]
fn a_column_that_mixes_none_with_positions_needs_flexible_records() {
    let games = [(1, Some(Position::started_by(Player::O))), (2, None)];
    assert!(round_trip(&games, false).is_err());

    let mut writer = csv::WriterBuilder::new();
    let mut writer = writer
        .has_headers(false)
        .flexible(true)
        .from_writer(Vec::new());
    for game in games {
        writer.serialize(game).unwrap();
    }
    let table = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    assert_eq!(records::<(u8, Option<Position>)>(&table), games);

    let in_two_fields = games.map(|(id, game)| {
        let board = game.map(|game| OneLine(game.board()));
        (id, board, game.map(Position::first_player))
    });
    assert_eq!(round_trip(&in_two_fields, false).unwrap(), in_two_fields);
}

#[test]
fn a_stored_turn_is_no_starter() {
    let stored = "board,turn\nXO./.../...,O\n";
    let (board, turn): (OneLine, Player) = first_record(stored).unwrap();
    let meant = board.0.validate_with_turn(turn).unwrap();
    assert_eq!(meant.first_player(), Player::O);

    assert!(first_record::<Position>(stored).is_err());
    let flattened: Flattened<Position> = first_record(stored).unwrap();
    assert_eq!(flattened.inner.first_player(), Player::X);
}

#[test]
fn nine_stored_fields_read_as_an_option_are_none_if_the_first_is_empty() {
    assert_eq!(records::<Option<Board>>(",,,,X,,,,\n"), [None]);
    assert_eq!(records::<Option<Position>>(",,,,X,,,,,X\n"), [None]);
}

#[test]
fn a_wider_record_holds_a_position_in_parts() {
    #[derive(Serialize, Deserialize)]
    struct Parts {
        board: OneLine,
        first: Player,
        turn: Player,
    }

    for (position, ..) in support::positions() {
        let stored = Parts {
            board: OneLine(position.board()),
            first: position.first_player(),
            turn: position.next_player(),
        };
        let Parts { board, first, turn } = read_back(&[stored]).remove(0);
        assert_eq!(board.0.validate_started_by(first), Ok(position));
        assert_eq!(board.0.validate_with_turn(turn), Ok(position));
    }
}

#[test]
fn an_outcome_reads_back() {
    for (outcome, field) in [
        (Outcome::Win(Player::X), "X"),
        (Outcome::Win(Player::O), "O"),
        (Outcome::Draw, "Draw"),
    ] {
        let record = (7, outcome, Some(outcome), None::<Outcome>);
        let text = format!("7,{field},{field},\n");
        assert_eq!(written(record).unwrap(), text);
        assert!([record].into_iter().eq(
            records::<(u8, Outcome, Option<Outcome>, Option<Outcome>)>(&text)
        ));
    }
    let values: Vec<_> = Position::all().map(Position::evaluate).collect();
    let table: String = values.iter().map(|value| written(value).unwrap()).collect();
    assert!(values == records::<Evaluation>(&table));
}

#[test]
fn no_other_format_takes_a_bare_winner_for_an_outcome() {
    assert!(serde_json::from_str::<Outcome>(r#""X""#).is_err());
    assert!(postcard::from_bytes::<Outcome>(&[2]).is_err());
    let packed = rmp_serde::to_vec_named(&Saved { board: Player::X }).unwrap();
    assert!(rmp_serde::from_slice::<Saved<Outcome>>(&packed).is_err());
    // serde buffers this, and then calls the format readable.
    assert!(rmp_serde::from_slice::<Flattened<Saved<Outcome>>>(&packed).is_err());
}
