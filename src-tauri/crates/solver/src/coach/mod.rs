//! Hints, verdicts and rewind.

mod choose;
mod follow;
mod guess;
mod key;
mod line;
mod memory;
pub(crate) mod natural;
mod reason;
mod rewind;
pub(crate) mod stuck;

use std::sync::atomic::{AtomicBool, Ordering};

use spiderette_rules::{Deal, Move, Position};

use crate::{Budget, Verdict, tidy};
use choose::{Doubts, choose};
use guess::Guesses;
use line::Line;
use memory::{Memory, in_order};
pub use reason::Reason;
pub use stuck::is_stuck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// A winning line is known.
    Won,
    /// Proven.
    Lost,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub outlook: Outlook,
    /// Checked to win if the outlook is won, and a guess if it is unknown. There is none in a game
    /// that is lost or over, or when there is nothing to guess.
    pub play: Option<Move>,
    pub reason: Option<Reason>,
    /// The obvious move, if it is proven to lose.
    pub trap: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewind {
    /// The last position of the history that is known to be winnable.
    pub to: Option<usize>,
    /// A winning move from there.
    pub saving: Option<Move>,
    /// The first later position that is proven lost.
    pub lost_at: Option<usize>,
}

/// Remembers the lines and verdicts of the deal it was last asked about.
#[derive(Default)]
pub struct Coach {
    deal: Option<Deal>,
    memory: Memory,
    doubts: Doubts,
    guesses: Guesses,
}

impl Coach {
    pub fn outlook(&mut self, position: &Position, stop: &AtomicBool) -> Outlook {
        self.turn_to(position.deal());
        self.memory.decide(position, Budget::HINT.positions, stop)
    }

    pub fn hint(&mut self, position: &Position, stop: &AtomicBool) -> Hint {
        self.turn_to(position.deal());
        // One budget pays for both the verdict and the choice of move.
        let limit = self.memory.spent + Budget::HINT.positions;
        let outlook = self.outlook(position, stop);
        let (play, trap) = match outlook {
            Outlook::Won => self.winning_move(position, limit, stop).unzip(),
            Outlook::Lost => (None, None),
            Outlook::Unknown => (self.guesses.guess(position), None),
        };
        let then = self
            .memory
            .recall(position)
            .and_then(|at| self.memory.lines[0].steps().get(at + 1));
        Hint {
            outlook,
            play,
            reason: play.map(|play| Reason::of(position, play, then.map(|step| step.play))),
            trap: trap.flatten(),
        }
    }

    /// A tidy winning line to show.
    pub fn line(&mut self, position: &Position, stop: &AtomicBool) -> Verdict {
        match self.outlook(position, stop) {
            Outlook::Won => Verdict::Won(match self.memory.recall(position) {
                Some(at) => tidy(position, self.memory.lines[0].moves(at), stop),
                None => Vec::new(),
            }),
            Outlook::Lost => Verdict::Lost,
            Outlook::Unknown => Verdict::Unknown,
        }
    }

    /// `history` runs from the deal to now. `progress` is told a rising percentage.
    pub fn rewind(
        &mut self,
        history: &[Position],
        stop: &AtomicBool,
        progress: &mut dyn FnMut(u8),
    ) -> Rewind {
        if let Some(first) = history.first() {
            self.turn_to(first.deal());
        }
        let mut gap = rewind::narrow(&mut self.memory, history, stop, progress);
        let mut saving = None;
        while let Some(to) = gap.start.checked_sub(1) {
            saving = self.hint(&history[to], stop).play;
            // The hint's line may show that the player was right for a while longer.
            gap.recall(&self.memory, history);
            if gap.start == to + 1 {
                break;
            }
        }
        progress(100);
        Rewind {
            to: gap.start.checked_sub(1),
            saving,
            lost_at: (gap.end < history.len()).then_some(gap.end),
        }
    }

    fn turn_to(&mut self, deal: &Deal) {
        if self.deal.as_ref() != Some(deal) {
            *self = Coach {
                deal: Some(*deal),
                ..Coach::default()
            };
        }
    }

    /// The hint from a position on a known line, and its trap.
    fn winning_move(
        &mut self,
        position: &Position,
        limit: u64,
        stop: &AtomicBool,
    ) -> Option<(Move, Option<Move>)> {
        let mut at = self.memory.recall(position)?;
        if !self.memory.lines[0].tidy {
            let rough = self.memory.lines[0].moves(at);
            let tidied = in_order(position, &tidy(position, rough.clone(), stop));
            if stop.load(Ordering::Relaxed) {
                return Some((rough[0], None));
            }
            let mut line = Line::new(position, &tidied.unwrap_or(rough));
            line.tidy = true;
            self.memory.keep(line);
            at = 0;
        }
        if !self.memory.lines[0].steps()[at].settled {
            choose(
                &mut self.memory,
                &mut self.doubts,
                at,
                position,
                limit,
                stop,
            );
        }
        let step = &self.memory.lines[0].steps()[at];
        Some((step.play, step.trap))
    }
}
