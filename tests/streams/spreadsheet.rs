//! Writes a table in the ways that spreadsheets save it.

use crate::reading::reads;

pub const NAMES: &str = "a1,a2,a3,b1,b2,b3,c1,c2,c3";
pub const SQUARES: &str = "top-left,top-center,top-right,middle-left,center,middle-right,\
    bottom-left,bottom-center,bottom-right";
pub const FIRST_CELLS: &str = "x,b,o,o,o,b,x,x,x";
pub const SECOND_CELLS: &str = "o,b,x,x,x,b,o,o,o";

pub fn quoted(table: &str) -> String {
    let quote = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
    table.lines().map(quote).collect::<Vec<_>>().concat()
}

/// The table with these of its columns, in this order.
pub fn reordered(table: &str, order: &[usize]) -> String {
    let reorder = |line: &str| {
        let fields: Vec<&str> = line.split(',').collect();
        let fields: Vec<&str> = order.iter().map(|&column| fields[column]).collect();
        fields.join(",") + "\n"
    };
    table.lines().map(reorder).collect()
}

/// As a pivot lists the squares of one game.
pub fn in_order_of_play(table: &str) -> String {
    reordered(table, &[4, 0, 8, 2, 1, 7, 3, 5, 6])
}

/// The table with its columns in the order of their names.
pub fn sorted(table: &str) -> String {
    let names: Vec<&str> = table.lines().next().unwrap().split(',').collect();
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&column| names[column]);
    reordered(table, &order)
}

/// Each column to the right, and as wide as its name.
pub fn aligned(table: &str) -> String {
    let names = || table.lines().next().unwrap().split(',');
    let pad = |(field, name): (&str, &str)| format!("{field:>0$}", name.len().max(1));
    let line = |line: &str| {
        line.split(',')
            .zip(names())
            .map(pad)
            .collect::<Vec<_>>()
            .join("  ")
            + "\n"
    };
    table.lines().map(line).collect()
}

/// The header as a title, above a list of the records. Its `?` takes the names.
pub fn titled(table: &str, (title, between): (&str, &str)) -> String {
    let (names, records) = table.split_once('\n').unwrap();
    let title = title.replace('?', &names.replace(',', between));
    format!("{title}\n{}", records.replace(',', ""))
}

#[track_caller]
pub fn reads_however_saved(table: &str, rows: &[&str]) {
    for form in saved_forms(table) {
        reads(&form, rows);
    }
}

fn saved_forms(table: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for table in [table.to_owned(), quoted(table)] {
        for separator in [",", ";", "\t", ", ", ",\t"] {
            let table = table.replace(',', separator);
            let windows = format!("\u{feff}{}", table.replace('\n', "\r\n"));
            forms.extend([
                table.to_uppercase(),
                table.trim_end_matches('\n').to_owned(),
                windows,
                table,
            ]);
        }
    }
    forms
}
