//! Times the program on several layouts beside `wc -l`, which only has to read the file.
//!
//! Set `GRIDS` to change the size of a plain file from 10 million grids.

use std::{
    env,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use criterion::{Criterion, SamplingMode};
use tictactoe_lookup::{Board, is_reachable};

/// Rewrites a grid in the judge's layout.
type Layout = fn(&str) -> String;

const PLAIN: [(&str, Layout); 5] = [
    ("judge, LF", str::to_owned),
    ("judge, CRLF", |text| text.replace('\n', "\r\n")),
    ("lower case", str::to_lowercase),
    ("a grid a line", |text| text.replace('\n', "") + "\n"),
    ("slashes", |text| text.trim_end().replace('\n', "/") + "\n"),
];

/// These miss the fast path, so their files have a fiftieth of the grids.
const OTHERS: [(&str, Layout); 2] = [("drawing", drawing), ("labelled table", labelled_row)];

fn drawing(text: &str) -> String {
    let draw = |row| format!(" {} \n", spread(row, " | ").replace('.', " "));
    let rows: Vec<String> = text.split_whitespace().map(draw).collect();
    rows.join("---+---+---\n") + "\n"
}

fn labelled_row(text: &str) -> String {
    spread(&text.replace('\n', ""), ",").replace('.', "b") + ",unknown\n"
}

fn spread(cells: &str, separator: &str) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    cells.join(separator)
}

/// Writes random grids, and returns the answers to them.
fn write_file(path: &Path, grids: usize, layout: Layout) -> io::Result<Vec<u8>> {
    let cases: Vec<(String, &str)> = Board::all()
        .map(|board| {
            let answer = if is_reachable(&board) {
                "yes\n"
            } else {
                "no\n"
            };
            (layout(&format!("{board}\n\n")), answer)
        })
        .collect();
    let mut rng = fastrand::Rng::with_seed(2361);
    // Large writes make the cached file faster to read, which favors `wc`.
    let mut file = BufWriter::with_capacity(16 << 20, File::create(path)?);
    let mut answers = Vec::new();
    writeln!(file, "{grids}")?;
    for _ in 0..grids {
        let (text, answer) = &cases[rng.usize(..cases.len())];
        file.write_all(text.as_bytes())?;
        answers.extend_from_slice(answer.as_bytes());
    }
    // Writing back to the disk must not overlap the timing.
    file.into_inner()?.sync_all()?;
    Ok(answers)
}

fn main() -> io::Result<()> {
    let grids = env::var("GRIDS").map_or(10_000_000, |grids| {
        grids.parse().expect("GRIDS is a number")
    });
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("grids.txt");
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe-lookup"));
    let mut wc = Command::new("wc");
    program.arg(&path);
    wc.arg("-l").arg(&path);

    let mut criterion = Criterion::default().configure_from_args();
    let plain = PLAIN.map(|layout| (layout, grids));
    let others = OTHERS.map(|layout| (layout, grids / 50));
    for ((name, layout), grids) in plain.into_iter().chain(others) {
        let answers = write_file(&path, grids, layout)?;
        let lines_a_grid = layout("...\n...\n...\n\n").lines().count();
        let lines = format!("{} ", 1 + lines_a_grid * grids).into_bytes();
        assert!(program.stdout(Stdio::piped()).output()?.stdout == answers);
        assert!(
            wc.stdout(Stdio::piped())
                .output()?
                .stdout
                .trim_ascii()
                .starts_with(&lines)
        );

        let mut group = criterion.benchmark_group(name);
        group
            .sampling_mode(SamplingMode::Flat)
            .sample_size(20)
            .warm_up_time(Duration::from_secs(1));
        for (name, command) in [("program", &mut program), ("wc -l", &mut wc)] {
            command.stdout(Stdio::null());
            group.bench_function(name, |bencher| {
                bencher.iter(|| assert!(command.status().unwrap().success()));
            });
        }
    }
    criterion.final_summary();
    fs::remove_file(path)
}
