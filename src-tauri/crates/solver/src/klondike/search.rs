//! Depth first, with restarts.

use super::board::{Board, Draw, Layout, Step, within_reach};
use super::cards::index;
use super::losses::Losses;
use super::moves::{Exit, Family};
use crate::budget::Meter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Won,
    Lost,
    Unknown,
}

pub(super) struct Searcher<'a, 'b> {
    layout: &'a Layout,
    meter: &'a mut Meter<'b>,
    losses: Losses,
    family: Family,
    /// The untried exits of every board on the path, with their merit.
    exits: Vec<(i32, Exit, Board)>,
    /// After a win, its boards and exits, last first.
    path: Vec<(Board, Exit)>,
    /// The meter's reading at which this attempt gives up.
    limit: u64,
    noise: u32,
    random: u64,
}

impl<'a, 'b> Searcher<'a, 'b> {
    pub fn new(layout: &'a Layout, meter: &'a mut Meter<'b>) -> Self {
        Searcher {
            layout,
            losses: Losses::new(meter.budget.bytes / 8 * 7),
            meter,
            family: Family::new(),
            exits: Vec::new(),
            path: Vec::new(),
            limit: 0,
            noise: 0,
            random: 1,
        }
    }

    pub fn run(&mut self, mut board: Board, draw: Draw) -> Outcome {
        board.settle(self.layout, draw, |_| {});
        let mut allowance = 500;
        while !self.meter.is_exhausted() {
            if draw == Draw::Three && self.noise > 0 {
                self.limit = self.meter.spent + allowance / 2;
                let mut relaxed = board;
                relaxed.settle(self.layout, Draw::One, |_| {});
                if self.visit(relaxed, Draw::One, 0) == Outcome::Lost {
                    return Outcome::Lost;
                }
                self.path.clear();
            }
            self.limit = self.meter.spent + allowance;
            match self.visit(board, draw, 0) {
                Outcome::Unknown => {}
                outcome => return outcome,
            }
            allowance += allowance / 8;
            self.noise = 100;
        }
        Outcome::Unknown
    }

    /// The steps of the win that [`Searcher::run`] found from `board`.
    pub fn steps(&mut self, mut board: Board, draw: Draw) -> Vec<Step> {
        let mut steps = Vec::new();
        board.settle(self.layout, draw, |step| steps.push(step));
        for &(first, exit) in self.path.iter().rev() {
            self.family.gather(self.layout, first);
            self.family.trace(exit.member, &mut steps);
            board = self.family.members[usize::from(exit.member)];
            exit.for_each_step(|step| {
                board.play(self.layout, step);
                steps.push(step);
            });
            board.settle(self.layout, draw, |step| steps.push(step));
        }
        steps
    }

    fn visit(&mut self, board: Board, draw: Draw, mut tried: u32) -> Outcome {
        if board.is_won() {
            return Outcome::Won;
        }
        if self.meter.spent >= self.limit || !self.meter.spend() {
            return Outcome::Unknown;
        }
        let layout = self.layout;
        let mut reach = board.stock;
        if draw == Draw::Three {
            let places = within_reach(board.stock_size(), board.waste);
            if let Some(known) = self.losses.tried(&board) {
                tried |= known;
                if places & !tried == 0 {
                    return Outcome::Lost;
                }
            }
            reach = board.stock_at(layout, places & !tried);
        } else if self.losses.lost_in_draw_one(&board) {
            return Outcome::Lost;
        }
        let start = self.exits.len();
        self.family.gather(layout, board);
        self.family.exits(layout, draw, reach, |from, exit| {
            self.random = self
                .random
                .wrapping_mul(6364136223846793005)
                .wrapping_add(1);
            let noise = ((self.random >> 32) * u64::from(self.noise)) >> 32;
            self.exits
                .push((merit(layout, from, exit) + noise as i32, exit, *from));
        });
        self.exits[start..].sort_by_key(|&(merit, ..)| merit);
        while self.exits.len() > start {
            let Some((_, exit, mut next)) = self.exits.pop() else {
                break;
            };
            exit.for_each_step(|step| next.play(layout, step));
            next.settle(layout, draw, |_| {});
            let tried = if next.stock == board.stock { tried } else { 0 };
            let outcome = self.visit(next, draw, tried);
            if outcome != Outcome::Lost {
                if outcome == Outcome::Won {
                    self.path.push((board, exit));
                }
                self.exits.truncate(start);
                return outcome;
            }
        }
        self.losses.add(&board, draw, self.meter);
        Outcome::Lost
    }
}

fn merit(layout: &Layout, board: &Board, exit: Exit) -> i32 {
    let card = exit.step.card();
    let mut merit = -5 * (exit.ladder | exit.run).count_ones() as i32;
    if card & board.pinned != 0 {
        merit += 50 + 8 * i32::from(layout.depth[index(card)]);
    }
    match exit.step {
        Step::Home(_) if card & board.spent() != 0 => merit + 40,
        Step::Home(_) => merit + 5,
        Step::Build(_) if card & board.home != 0 => merit - 50,
        Step::Build(_) => merit,
    }
}
