//! Times the program on a judge file beside `wc -l`, which only has to read it.
//!
//! Set `GRIDS` to change the size of the file from 10 million grids.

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

/// Writes random grids, and returns the answers to them.
fn write_judge_file(path: &Path, grids: usize, line_end: &str) -> io::Result<Vec<u8>> {
    let cases: Vec<(String, &str)> = Board::all()
        .map(|board| {
            let answer = if is_reachable(&board) {
                "yes\n"
            } else {
                "no\n"
            };
            (format!("{board}\n\n").replace('\n', line_end), answer)
        })
        .collect();
    let mut rng = fastrand::Rng::with_seed(2361);
    // Large writes make the cached file faster to read, which favors `wc`.
    let mut file = BufWriter::with_capacity(16 << 20, File::create(path)?);
    let mut answers = Vec::new();
    write!(file, "{grids}{line_end}")?;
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
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-file.txt");
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe-lookup"));
    let mut wc = Command::new("wc");
    program.arg(&path);
    wc.arg("-l").arg(&path);

    let mut criterion = Criterion::default().configure_from_args();
    for (name, line_end) in [("LF", "\n"), ("CRLF", "\r\n")] {
        let answers = write_judge_file(&path, grids, line_end)?;
        let lines = format!("{} ", 1 + 4 * grids).into_bytes();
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
