//! Spiderette's rules, solver and request handler on the command line.

mod input;
mod rules;

use std::{io::ErrorKind, process::ExitCode};

use clap::Parser;

use input::Failure;

/// Spiderette's rules, solver and request handler. Input lines are tab-separated; a deal is a deal
/// line or a code.
#[derive(Parser)]
#[command(name = "spiderette-cli", version)]
enum Command {
    /// Print the deal line of each code
    Deal {
        #[arg(required = true, value_name = "CODE")]
        codes: Vec<String>,
    },
    /// Read "deal, moves" lines; print `won`, the legal moves, or the first illegal one
    Replay,
    /// Read "deal, depth" lines; print the number of move sequences of that length
    Perft,
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Deal { codes } => rules::deal(&codes),
        Command::Replay => input::answer_lines(rules::replay),
        Command::Perft => input::answer_lines(rules::perft),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("spiderette-cli: {failure}");
            ExitCode::from(if matches!(failure, Failure::Malformed(_)) {
                2
            } else {
                1
            })
        }
    }
}
