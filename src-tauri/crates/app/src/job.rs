//! A question for the solver, made to be answered on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use spiderette_rules::{Move, Position};
use spiderette_solver::{Coach, Outlook, Rewind};

use crate::protocol::{Hint, Question, Solution, Verdict};
use crate::table::table;

/// Shared by a job and the app that waits for it.
pub struct Ticket {
    pub question: Question,
    pub stop: AtomicBool,
    pub percent: AtomicU8,
}

pub struct Job {
    pub ticket: Arc<Ticket>,
    pub position: Position,
    /// For a rewind, every position from the deal to this one.
    pub history: Vec<Position>,
}

pub enum Answer {
    Verdict(Verdict),
    Hint(Hint),
    Rewind(Rewind),
    Solution(Solution),
}

impl Job {
    pub fn run(&self, coach: &mut Coach) -> Answer {
        let Ticket {
            question,
            stop,
            percent,
        } = &*self.ticket;
        match question {
            Question::Verdict => Answer::Verdict(verdict(coach.outlook(&self.position, stop))),
            Question::Hint => {
                let hint = coach.hint(&self.position, stop);
                Answer::Hint(Hint {
                    verdict: verdict(hint.outlook),
                    play: hint.play.as_ref().map(Move::to_string),
                    reason: hint.reason.map(|reason| reason.code().to_owned()),
                    trap: hint.trap.as_ref().map(Move::to_string),
                })
            }
            Question::Rewind => Answer::Rewind(coach.rewind(&self.history, stop, &mut |done| {
                percent.store(done, Relaxed)
            })),
            Question::Solution => {
                Answer::Solution(solution(&self.position, coach.line(&self.position, stop)))
            }
        }
    }
}

fn verdict(outlook: Outlook) -> Verdict {
    match outlook {
        Outlook::Won => Verdict::Won,
        Outlook::Lost => Verdict::Lost,
        Outlook::Unknown => Verdict::Unknown,
    }
}

fn solution(start: &Position, found: spiderette_solver::Verdict) -> Solution {
    let without_line = |verdict| Solution {
        verdict,
        variant: start.variant(),
        moves: Vec::new(),
        tables: Vec::new(),
    };
    let line = match found {
        spiderette_solver::Verdict::Won(line) => line,
        spiderette_solver::Verdict::Lost => return without_line(Verdict::Lost),
        spiderette_solver::Verdict::Unknown => return without_line(Verdict::Unknown),
    };
    let mut position = start.clone();
    let later = line
        .iter()
        .map_while(|&play| position.play(play).ok().map(|()| table(&position)));
    Solution {
        tables: [table(start)].into_iter().chain(later).collect(),
        moves: line.iter().map(Move::to_string).collect(),
        ..without_line(Verdict::Won)
    }
}
