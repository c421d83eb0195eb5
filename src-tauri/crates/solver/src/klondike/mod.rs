//! The Klondike search.

mod board;
mod cards;
mod line;
mod losses;
mod moves;
mod search;

use std::sync::atomic::AtomicBool;

use spiderette_rules::{Move, Position};

use self::board::{Board, Draw};
use self::search::{Outcome, Searcher};
use crate::{Verdict, budget::Meter};

pub(crate) fn search(position: &Position, meter: &mut Meter) -> Verdict {
    let (layout, board) = Board::new(position);
    let draw = Draw::of(position);
    let mut searcher = Searcher::new(&layout, meter);
    match searcher.run(board, draw) {
        Outcome::Won => {
            let line = line::moves(position, &searcher.steps(board, draw));
            debug_assert!(line.is_some(), "the rules refused a step of the search");
            line.map_or(Verdict::Unknown, Verdict::Won)
        }
        Outcome::Lost => Verdict::Lost,
        Outcome::Unknown => Verdict::Unknown,
    }
}

pub(crate) fn tidy(_position: &Position, line: &[Move], _stop: &AtomicBool) -> Vec<Move> {
    line.to_vec()
}
