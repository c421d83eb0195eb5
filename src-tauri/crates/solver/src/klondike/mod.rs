//! The Klondike search.

mod board;
mod cards;
mod deadlock;
mod family;
mod line;
mod search;
mod table;
mod tidy;

use std::sync::atomic::AtomicBool;

use spiderette_rules::{Move, Position};

use self::board::{Board, Draw};
use self::search::{Outcome, Searcher};
use crate::{Verdict, budget::Meter};

pub(crate) fn search(position: &Position, meter: &mut Meter) -> Verdict {
    let (layout, board) = Board::new(position);
    let mut searcher = Searcher::new(&layout, Draw::of(position), meter);
    match searcher.run(board) {
        Outcome::Won => {
            let line = line::moves(position, &searcher.steps(board));
            debug_assert!(line.is_some(), "the rules refused a step of the search");
            line.map_or(Verdict::Unknown, Verdict::Won)
        }
        Outcome::Lost => Verdict::Lost,
        Outcome::Unknown => Verdict::Unknown,
    }
}

pub(crate) fn tidy(position: &Position, line: &[Move], stop: &AtomicBool) -> Vec<Move> {
    tidy::tidy(position, line, stop)
        .filter(|tidied| tidied.len() <= line.len())
        .unwrap_or_else(|| line.to_vec())
}
