//! Says of each grid in a file whether a real game can reach it.

#![forbid(unsafe_code)]

mod answer;
mod args;

use std::{
    fmt,
    fs::File,
    io::{self, Read, Write},
    path::Path,
    process::ExitCode,
};

use args::{Command, Options};
use tictactoe_lookup::{Board, ReadError, read_boards};

const NAME: &str = env!("CARGO_BIN_NAME");
/// Bounds the memory, since one line of input can hold many thousands of grids.
const MAX_OUTPUT_LEN: usize = 64 << 10;

enum Failure {
    Usage(lexopt::Error),
    Input { name: String, error: ReadError },
    Output(io::Error),
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe has all the answers that they want.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            // `eprintln!` would panic if standard error has failed too.
            let _ = writeln!(io::stderr(), "{NAME}: {failure}");
            match failure {
                Failure::Usage(_) => ExitCode::from(2),
                Failure::Input { .. } | Failure::Output(_) => ExitCode::from(1),
            }
        }
    }
}

fn run() -> Result<(), Failure> {
    match args::parse().map_err(Failure::Usage)? {
        Command::Answer(options) if options.explain => {
            answer_all(&options, answer::explained(options.first))
        }
        Command::Answer(options) => answer_all(&options, answer::yes_or_no(options.first)),
        Command::Help => print(args::HELP.as_bytes()),
        Command::Version => print(format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")).as_bytes()),
    }
}

fn answer_all(options: &Options, append: impl Fn(Board, &mut Vec<u8>)) -> Result<(), Failure> {
    let bad_input = |error| {
        let path = options
            .file
            .as_deref()
            .unwrap_or(Path::new("standard input"));
        let name = path.display().to_string();
        Failure::Input { name, error }
    };
    let input: Box<dyn Read> = match &options.file {
        Some(path) => Box::new(File::open(path).map_err(ReadError::Io).map_err(bad_input)?),
        None => Box::new(io::stdin().lock()),
    };

    let mut boards = read_boards(input);
    let mut output = Vec::new();
    while let Some(board) = boards.next() {
        append(board.map_err(bad_input)?, &mut output);
        // Nothing is held back across a read, which may wait, fail or find the end.
        if boards.size_hint().0 == 0 || output.len() >= MAX_OUTPUT_LEN {
            print(&output)?;
            output.clear();
        }
    }
    Ok(())
}

fn print(text: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text).and_then(|()| stdout.flush());
    written.map_err(Failure::Output)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(error) => write!(f, "{}\nTry '{NAME} --help'.", escape(&error.to_string())),
            Self::Input { name, error } => write!(f, "{}: {error}", escape(name)),
            Self::Output(error) => write!(f, "standard output: {error}"),
        }
    }
}

/// Spells out control characters, which a terminal would obey.
fn escape(text: &str) -> String {
    let spell = |symbol: char| {
        if symbol.is_control() {
            symbol.escape_debug().to_string()
        } else {
            symbol.to_string()
        }
    };
    text.chars().map(spell).collect()
}
