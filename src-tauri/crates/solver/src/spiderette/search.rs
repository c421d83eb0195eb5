//! One best-first search that both finds wins and proves losses.
//!
//! Every position met is kept exactly and waits until all its moves are tried, so when nothing
//! waits, the game is lost.

use std::ops::ControlFlow;

use spiderette_rules::{Move, Position};

use super::dig::Digger;
use super::index::mix;
use super::layout::{Layout, Lot, Shift, Stock};
use super::piles::Piles;
use super::store::{NONE, NodeId, Store};
use super::weights::Weights;
use crate::Verdict;
use crate::budget::Meter;

const OUTLINES: usize = 1 << 14;

struct Search<'a> {
    weights: &'a Weights,
    stock: Stock,
    piles: Piles<'a>,
    store: Store,
    digger: Digger,
    /// How many positions of each outline have been met.
    crowds: Vec<u16>,
}

pub fn search(position: &Position, weights: &Weights, meter: &mut Meter) -> Verdict {
    let mut piles = Piles::new(weights);
    let start = Layout::of(position, &mut piles);
    let mut search = Search {
        weights,
        stock: Stock::of(position),
        piles,
        store: Store::new(start.deals),
        digger: Digger::new(),
        crowds: vec![0; OUTLINES],
    };
    search.run(start, meter)
}

impl Search<'_> {
    fn run(&mut self, start: Layout, meter: &mut Meter) -> Verdict {
        if meter.is_exhausted() || self.bytes() > meter.budget.bytes {
            return Verdict::Unknown;
        }
        if self.meet(start, NONE, true).is_break() {
            return Verdict::Won(Vec::new());
        }
        let mut shifts = Vec::new();
        loop {
            let before = meter.spent;
            // A deal makes any position look worse, so each number of deals left has its own turn.
            for deals in (0..=start.deals).rev() {
                for _ in 0..self.weights.0[10 + usize::from(deals)].max(1) {
                    let Some((id, lot, priority)) = self.store.pop(deals) else {
                        break;
                    };
                    if !meter.spend() || !self.make_room(meter) {
                        return Verdict::Unknown;
                    }
                    if let ControlFlow::Break(won) = self.expand(id, lot, priority, &mut shifts) {
                        return self.line(start, won).map_or(Verdict::Unknown, Verdict::Won);
                    }
                }
            }
            if meter.spent == before {
                return Verdict::Lost;
            }
        }
    }

    fn bytes(&self) -> usize {
        self.piles.bytes() + self.store.bytes() + size_of_val(&self.crowds[..])
    }

    #[inline]
    fn make_room(&mut self, meter: &Meter) -> bool {
        let spare = |search: &Search| meter.budget.bytes.saturating_sub(search.bytes());
        (!self.piles.is_crowded() || self.piles.grow(spare(self)))
            && (!self.store.is_crowded() || self.store.grow(spare(self), meter))
    }

    /// Meets the positions that one lot of moves leads to. Breaks with the won one.
    fn expand(
        &mut self,
        id: NodeId,
        lot: Lot,
        priority: i32,
        shifts: &mut Vec<Shift>,
    ) -> ControlFlow<NodeId> {
        let layout = self.store.layout(id);
        let more = layout.shifts(&self.piles, lot, shifts);
        if lot == Lot::Likely {
            if more {
                self.store
                    .push(id, Lot::Unlikely, priority + i32::from(self.weights.0[8]));
            }
            if let Some(next) = layout.dealt(&self.stock, &mut self.piles) {
                self.meet(next, id, true)?;
            }
        }
        for &shift in shifts.iter() {
            let from = usize::from(shift.from);
            let next = layout.after(shift, &mut self.piles);
            let lasting = self.piles[next.columns[from]].run.low != shift.high + 1;
            self.meet(next, id, lasting)?;
        }
        ControlFlow::Continue(())
    }

    /// Keeps and queues a position, unless it is known or lost. Only a `lasting` move, one that
    /// cannot be taken back, can have lost the game.
    #[inline]
    fn meet(&mut self, layout: Layout, parent: NodeId, lasting: bool) -> ControlFlow<NodeId> {
        let key = layout.key();
        let Some(vacancy) = self.store.vacancy(key, layout.deals) else {
            return ControlFlow::Continue(());
        };
        if layout.is_won() {
            return ControlFlow::Break(self.store.add(vacancy, key, 0, parent));
        }
        if lasting && layout.deals == 0 && self.digger.is_lost(&layout, &self.piles) {
            return ControlFlow::Continue(());
        }
        let id = self.store.add(vacancy, key, layout.deals, parent);
        let priority = self.priority(&layout);
        self.store.push(id, Lot::Likely, priority);
        ControlFlow::Continue(())
    }

    #[inline]
    fn priority(&mut self, layout: &Layout) -> i32 {
        let (mut cost, mut outline) = (0, u64::from(layout.deals));
        for &id in &layout.columns {
            cost += i32::from(self.piles[id].cost);
            outline += u64::from(self.piles[id].outline);
        }
        let crowd = &mut self.crowds[(mix(outline) >> 32) as usize % OUTLINES];
        *crowd = crowd.saturating_add(1);
        (cost + i32::from(self.weights.0[9]) * crowd.ilog2() as i32) / 2
    }

    /// The moves from `start` to a stored position. Stored columns may be in another order, so each
    /// move is found again.
    fn line(&mut self, start: Layout, end: NodeId) -> Option<Vec<Move>> {
        let parent = |&id: &NodeId| Some(self.store.parent(id)).filter(|&id| id != NONE);
        let path: Vec<NodeId> = std::iter::successors(Some(end), parent).collect();
        let mut layout = start;
        let mut shifts = Vec::new();
        let step = |&id: &NodeId| {
            let goal = self.store.layout(id);
            if goal.deals < layout.deals {
                layout = layout.dealt(&self.stock, &mut self.piles)?;
                return Some(Move::Stock);
            }
            [Lot::Likely, Lot::Unlikely].into_iter().find_map(|lot| {
                layout.shifts(&self.piles, lot, &mut shifts);
                let leads_there =
                    |&&shift: &&Shift| layout.after(shift, &mut self.piles).key() == goal.key();
                let &shift = shifts.iter().find(leads_there)?;
                let play = layout.as_move(shift, &self.piles);
                layout = layout.after(shift, &mut self.piles);
                Some(play)
            })
        };
        path.iter().rev().skip(1).map(step).collect()
    }
}
