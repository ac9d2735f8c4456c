//! Writes a table in the ways that spreadsheets save it.

pub fn quoted(table: &str) -> String {
    let quote = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
    table.lines().map(quote).collect::<Vec<_>>().concat()
}

pub fn saved_forms(table: &str) -> Vec<String> {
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
