//! From a CSV file in memory to its boards. Each time is for all 131,072 records.

use criterion::Criterion;
use csv::{ByteRecord, ReaderBuilder};
use tictactoe_lookup::{Board, read_boards};

use crate::harness::{Group, shuffled};

pub fn bench(criterion: &mut Criterion) {
    let boards = shuffled(Board::all());
    let tables = [boards
        .iter()
        .copied()
        .map(labelled_record)
        .collect::<String>()];
    let codes = [Some(boards.iter().map(|board| board.code()).collect())];

    let mut group = Group::new(criterion, "a table of 131072 records");
    group.race("read_boards", &tables, &codes, |table| {
        let boards = read_boards(table.as_bytes());
        boards.map(|board| board.ok().map(Board::code)).collect()
    });
    group.race("csv byte records", &tables, &codes, |table| by_csv(table));
}

fn labelled_record(board: Board) -> String {
    let cells = board.cells().map(|cell| cell.map_or('b', char::from));
    let fields = cells.map(|cell| cell.to_ascii_lowercase().to_string());
    fields.join(",") + ",unknown\n"
}

/// The rival knows the delimiter and the columns, and checks each record's width and cells.
fn by_csv(table: &str) -> Option<Vec<u16>> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .from_reader(table.as_bytes());
    let mut record = ByteRecord::new();
    let mut codes = Vec::new();
    while reader.read_byte_record(&mut record).ok()? {
        codes.push(code(&record)?);
    }
    Some(codes)
}

fn code(record: &ByteRecord) -> Option<u16> {
    static DIGITS: [Option<u8>; 256] = {
        let mut digits = [None; 256];
        digits[b'b' as usize] = Some(0);
        digits[b'x' as usize] = Some(1);
        digits[b'o' as usize] = Some(2);
        digits
    };
    let mut code = 0;
    for column in (0..9).rev() {
        let &[byte] = record.get(column)? else {
            return None;
        };
        code = 3 * code + u16::from(DIGITS[usize::from(byte)]?);
    }
    Some(code)
}
