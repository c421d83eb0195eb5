//! `solve`: a verdict and a winning line for each position.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use spiderette_rules::{Move, Position, format_moves};
use spiderette_solver::{Budget, Verdict};

use crate::input::{Failure, Row, answer_lines};

#[derive(clap::Args)]
pub struct Options {
    /// Search each position for this many milliseconds, instead of within a hint's budget
    #[arg(long, value_name = "N")]
    ms: Option<u64>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    answer_lines(|row| {
        let position = position_after(row, &row.moves()?)?;
        let (verdict, time) = within(options.ms, |budget, stop| {
            let start = Instant::now();
            (
                spiderette_solver::solve(&position, budget, stop),
                start.elapsed(),
            )
        });
        let (word, line) = match verdict {
            Verdict::Won(line) => ("won", format_moves(&line)),
            Verdict::Lost => ("lost", String::new()),
            Verdict::Unknown => ("unknown", String::new()),
        };
        Ok(format!("{word}\t{:.3}\t{line}", time.as_secs_f64() * 1e3))
    })
}

pub fn position_after(row: &Row, moves: &[Move]) -> Result<Position, Failure> {
    let mut position = row.start()?;
    position.play_all(moves).map_err(|(index, _)| {
        Failure::Malformed(format!("move {} ({}) is illegal", index + 1, moves[index]))
    })?;
    Ok(position)
}

/// Runs a search until `ms` have passed, or without `ms` within a hint's budget.
pub fn within<T>(ms: Option<u64>, search: impl FnOnce(Budget, &AtomicBool) -> T) -> T {
    let stop = &AtomicBool::new(false);
    let Some(ms) = ms else {
        return search(Budget::HINT, stop);
    };
    thread::scope(|scope| {
        // Dropping the sender releases the timer.
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_millis(ms)) == Err(RecvTimeoutError::Timeout) {
                stop.store(true, Ordering::Relaxed);
            }
        });
        search(Budget::UNTIL_STOPPED, stop)
    })
}
