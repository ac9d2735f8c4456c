//! The program, run as a process.

mod forms;
mod oracle;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

const SAMPLE: &str = "2\nX.O\nOO.\nXXX\n\nO.X\nXX.\nOOO\n";

/// The exit status, standard output and standard error.
type Ending = (i32, String, String);

fn start(args: &[&str], stdout: impl Into<Stdio>) -> Child {
    Command::new(env!("CARGO_BIN_EXE_tictactoe-lookup"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &str) -> Ending {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn run(args: &[&str], input: &str) -> Ending {
    finish(start(args, Stdio::piped()), input)
}

fn success(stdout: &str) -> Ending {
    (0, stdout.to_owned(), String::new())
}

fn file(name: &str, contents: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path.display().to_string()
}

/// Every grid as a judge file, and the oracle's answers.
fn every_grid(first: char) -> (String, String) {
    let (mut input, mut answers) = (String::from("19683\n"), String::new());
    for grid in oracle::grids() {
        input += &forms::fill("???\n???\n???\n\n", grid, ".");
        answers += if oracle::reachable_by_counting(grid, first) {
            "yes\n"
        } else {
            "no\n"
        };
    }
    (input, answers)
}

#[test]
fn reads_a_file_or_standard_input() {
    assert_eq!(run(&[], SAMPLE), success("yes\nno\n"));
    assert_eq!(run(&["-"], SAMPLE), success("yes\nno\n"));
    assert_eq!(
        run(&[&file("sample.txt", SAMPLE)], ""),
        success("yes\nno\n")
    );
    assert_eq!(run(&[], "0\n"), success(""));
}

#[test]
fn explains_the_endgames_alike_in_any_order_of_columns() {
    let is_endgame = |grid: &oracle::Grid| {
        oracle::reachable_by_counting(*grid, 'X') && oracle::result(*grid).is_some()
    };
    let mut table = vec!["TL,TM,TR,ML,MM,MR,BL,BM,BR,class".to_owned()];
    for grid in oracle::grids().into_iter().filter(is_endgame) {
        let cells = forms::fill("?,?,?,?,?,?,?,?,?", grid, "b");
        table.push(format!("{cells},{}", oracle::has_won(grid, 'X')));
    }
    let (_, in_order, _) = run(&["--explain"], &table.join("\n"));
    assert_eq!(in_order.matches("yes\t").count(), 958);

    let shuffle = |line: &String| {
        let mut fields: Vec<&str> = line.split(',').collect();
        fastrand::Rng::with_seed(2361).shuffle(&mut fields);
        fields.join(",")
    };
    let shuffled: Vec<String> = table.iter().map(shuffle).collect();
    assert_ne!(shuffled, table);
    assert_eq!(
        run(&["--explain"], &shuffled.join("\n")),
        success(&in_order)
    );
}

#[test]
fn answers_every_grid() {
    for (args, first) in [
        (&[][..], 'X'),
        (&["--first", "x"], 'X'),
        (&["--first=O"], 'O'),
    ] {
        let (input, answers) = every_grid(first);
        assert!(run(args, &input) == success(&answers), "{args:?}");

        let (_, explained, _) = run(&[args, &["--explain"]].concat(), &input);
        let verdicts = explained
            .lines()
            .map(|line| line.split('\t').next().unwrap());
        assert!(verdicts.eq(answers.lines()), "{args:?}");
    }
}

#[test]
fn explains_in_the_names_of_the_real_players() {
    let input = ".../.../...\nOO./XX./...\nOOO/XX./...\nOOO/XX./X..\n";
    let lines = [
        "yes\tO to move, draw in 9 moves with best play\tplayed: none\tbest: top-left, top-center, \
         top-right, middle-left, center, middle-right, bottom-left, bottom-center, bottom-right\n",
        "yes\tO to move, O wins in 1 move with best play\t\
         played: top-center, center, top-left, middle-left\tbest: top-right\n",
        "yes\tgame over, O wins\t\
         played: top-right, center, top-center, middle-left, top-left\tbest: none\n",
        "no\tX moved after O had won\n",
    ];
    assert_eq!(
        run(&["--explain", "--first", "o"], input),
        success(&lines.concat())
    );
}

#[test]
fn bad_input_gives_the_answers_so_far_and_one_message() {
    let input = SAMPLE.replacen('2', "1", 1);
    let path = file("miscounted.txt", &input);
    for (argument, name) in [("-", "standard input"), (&path, &path)] {
        let cause = "line 6, column 1: the count is 1, but another grid starts here";
        let message = format!("tictactoe-lookup: {name}: {cause}\n");
        assert_eq!(run(&[argument], &input), (1, "yes\n".to_owned(), message));
    }
}

#[test]
fn a_missing_file_or_a_directory_is_named() {
    for path in ["no-such-file.txt", env!("CARGO_TARGET_TMPDIR")] {
        let cause = fs::read(path).unwrap_err();
        let message = format!("tictactoe-lookup: {path}: {cause}\n");
        assert_eq!(run(&[path], ""), (1, String::new(), message));
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for (args, culprit) in [
        (&["--fast"][..], "--fast"),
        (&["a.txt", "b.txt"], "b.txt"),
        (&["--first"], "--first"),
        (&["--first", "0"], "x or o"),
    ] {
        let (status, stdout, stderr) = run(args, SAMPLE);
        assert_eq!((status, stdout.as_str()), (2, ""));
        assert!(
            stderr.contains(culprit) && stderr.contains("--help"),
            "{stderr}"
        );
    }
}

#[test]
fn control_characters_in_arguments_are_shown_escaped() {
    for args in [
        &["\u{1b}[2J\né\u{9b}"][..],
        &["--\u{1b}[2J\né\u{9b}"],
        &["--first", "\u{1b}[2J\né\u{9b}"],
        &["--explain=\u{1b}[2J\né\u{9b}"],
        &["-", "\u{1b}[2J\né\u{9b}"],
    ] {
        let (_, _, stderr) = run(args, "");
        assert!(stderr.contains(r"\u{1b}[2J\né\u{9b}"), "{stderr:?}");
    }
}

#[test]
fn prints_help_and_version() {
    let version = format!("tictactoe-lookup {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"], ""), success(&version));
    assert_eq!(run(&["-V"], ""), success(&version));
    let (_, help, _) = run(&["-h"], "");
    assert!(help.contains("Usage: tictactoe-lookup [OPTIONS] [FILE]"));
    assert_eq!(run(&["--help"], ""), success(&help));

    let (_, example) = help.split_once("echo '").unwrap();
    let (input, _) = example
        .split_once("' | tictactoe-lookup --explain")
        .unwrap();
    assert!(run(&["--explain"], input).1.starts_with("yes\tX to move"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&[], Stdio::piped());
    drop(child.stdout.take());
    assert_eq!(finish(child, &every_grid('X').0), success(""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for args in [&[][..], &["--help"]] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let (status, _, stderr) = finish(start(args, full), SAMPLE);
        assert_eq!(status, 1);
        assert!(
            stderr.starts_with("tictactoe-lookup: standard output: "),
            "{stderr}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_answers_to_a_long_line_do_not_pile_up() {
    let path = file("long-line.txt", &".".repeat((4 << 20) / 9 * 9));
    let mut child = start(&["--explain", &path], Stdio::piped());
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().starts_with("yes"));

    // The pipe is full, so the program is still running.
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let peak_kibibytes: u32 = words.nth(1).unwrap().parse().unwrap();
    drop(answers);
    assert_eq!(finish(child, ""), success(""));
    assert!(peak_kibibytes < 12 << 10, "{peak_kibibytes} KiB");
}

#[test]
fn each_answer_comes_before_the_next_grid_is_sent() {
    let mut child = start(&[], Stdio::piped());
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        stdout
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });

    for (grid, answer) in [
        ("X.O\nOO.\nXXX\n", "yes"),
        ("\nO.X\nXX.\nOOO\n", "no"),
        ("X..\r...\r...\r", "yes"),
        ("....X....\nO", "yes"),
        ("../.../...\r\n", "no"),
    ] {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(grid.as_bytes())
            .unwrap();
        // The limit only turns a deadlock into a failure.
        assert_eq!(
            answers.recv_timeout(Duration::from_secs(30)).as_deref(),
            Ok(answer)
        );
    }
    assert_eq!(finish(child, ""), success(""));
}
