//! A quick proof that a position without stock is lost.
//!
//! Call a card *open* once it has been part of the last run of its column. An open card that has
//! moved lies on an open card one rank higher, or at the foot of a column that was cleared. So
//! however play goes, the moved cards of a rank that outnumber the open cards of the next rank
//! each take up a cleared column. That count depends only on how deep each column has been dug,
//! which leaves a far smaller game: dig one run at a time, while the count allows it. Every real
//! line is a line of this game until its first run is finished, and that needs a whole suit open.
//! If no order of digging opens one, the position is lost.

use spiderette_rules::COLUMNS;

use super::index::mix;
use super::layout::Layout;
use super::piles::{EMPTY, PileId, Piles};

/// After this many steps the test gives up, and claims nothing.
const PATIENCE: u32 = 100;
const SLOTS: usize = 256;

#[derive(Clone, Copy)]
struct Site {
    /// What is left of each column, with its open run.
    columns: [PileId; COLUMNS],
    /// Runs dug from each column, six bits each.
    depths: u64,
    /// For each rank, its open cards less the moved cards that want one. Kings want rank 14.
    places: [i8; 16],
    /// Cleared columns, less the cards that have no other place.
    spaces: i8,
    open: u64,
}

impl Site {
    #[inline]
    fn settle(&mut self, high: u8) {
        let places = &mut self.places[usize::from(high + 1) & 15];
        self.spaces -= i8::from(*places <= 0);
        *places -= 1;
    }

    #[inline]
    fn uncover(&mut self, column: usize, id: PileId, piles: &Piles) {
        let pile = &piles[id];
        let places = &mut self.places[usize::from(pile.run.low) & 15];
        self.spaces += i8::from(*places < 0);
        *places += 1;
        self.open |= pile.run.cards();
        self.columns[column] = id;
        // A run at the foot of a column is as good as moved there.
        if pile.below == EMPTY {
            self.columns[column] = EMPTY;
            self.spaces += 1;
            self.settle(pile.run.high);
        }
    }

    #[inline]
    fn can_dig(&self, column: usize, piles: &Piles) -> bool {
        let id = self.columns[column];
        id != EMPTY
            && (self.spaces > 0 || self.places[usize::from(piles[id].run.high + 1) & 15] > 0)
    }

    #[inline]
    fn dig(&mut self, column: usize, piles: &Piles) {
        let pile = &piles[self.columns[column]];
        self.settle(pile.run.high);
        self.uncover(column, pile.below, piles);
        self.depths += 1 << (6 * column);
    }

    #[inline]
    fn has_whole_suit(&self) -> bool {
        // Ranks take bits 1 to 13, so only a whole suit carries into bit 14.
        (self.open + 0x0002_0002_0002_0002) & 0x4000_4000_4000_4000 != 0
    }
}

pub struct Digger {
    /// The depths met, each stamped with the test that met them.
    seen: [u64; SLOTS],
    stamp: u64,
    steps: u32,
}

impl Digger {
    pub fn new() -> Digger {
        Digger {
            seen: [0; SLOTS],
            stamp: 0,
            steps: 0,
        }
    }

    pub fn is_lost(&mut self, layout: &Layout, piles: &Piles) -> bool {
        let mut site = Site {
            columns: [EMPTY; COLUMNS],
            depths: 0,
            places: [0; 16],
            spaces: 0,
            open: 0,
        };
        for (column, &id) in layout.columns.iter().enumerate() {
            match id {
                EMPTY => site.spaces += 1,
                _ => site.uncover(column, id, piles),
            }
        }
        self.stamp = self.stamp.wrapping_add(1 << (6 * COLUMNS));
        if self.stamp == 0 {
            self.seen.fill(u64::MAX);
        }
        self.steps = 0;
        !self.may_finish(site, piles)
    }

    fn may_finish(&mut self, site: Site, piles: &Piles) -> bool {
        self.steps += 1;
        if site.has_whole_suit() || self.steps > PATIENCE {
            return true;
        }
        let mut choices = 0u8;
        for column in 0..COLUMNS {
            if site.can_dig(column, piles) {
                let pile = &piles[site.columns[column]];
                // This gives back the place it takes, so it can spoil no other order.
                if pile.run.fits(piles[pile.below].run) {
                    choices = 1 << column;
                    break;
                }
                choices |= 1 << column;
            }
        }
        while choices != 0 {
            let mut next = site;
            next.dig(choices.trailing_zeros() as usize, piles);
            choices &= choices - 1;
            let mark = self.stamp | next.depths;
            let slot = &mut self.seen[(mix(next.depths) >> 32) as usize % SLOTS];
            if std::mem::replace(slot, mark) != mark && self.may_finish(next, piles) {
                return true;
            }
        }
        false
    }
}
