//! The boards whose outcome is proven.

use super::board::{Board, Draw, STOCK_BITS, within_reach};
use crate::budget::Meter;

const FIRST_SIZE: usize = 256;
/// An entry is a key under a tag: one of the two below, or for a Draw 3 loss
/// 1 + [`Board::out_of_step`].
const TAG_SHIFT: u32 = 56;
const DRAW_ONE_WIN: u64 = 0xFE << TAG_SHIFT;
const DRAW_ONE_LOSS: u64 = 0xFF << TAG_SHIFT;
const KEY_BITS: u64 = (1 << TAG_SHIFT) - 1;

/// Open addressing, in which the entries that can answer for each other share a slot.
pub(super) struct Table {
    slots: Vec<u64>,
    used: usize,
    bytes: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        Table {
            slots: vec![0; FIRST_SIZE],
            used: 0,
            bytes,
        }
    }

    fn slot(&self, entry: u64) -> usize {
        let shared = if entry >= DRAW_ONE_WIN {
            KEY_BITS & !STOCK_BITS
        } else {
            KEY_BITS
        };
        let hash = (entry & shared).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ (hash >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        (hash >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    fn neighbours(&self, entry: u64) -> impl Iterator<Item = u64> {
        let mask = self.slots.len() - 1;
        (self.slot(entry)..)
            .map(move |slot| self.slots[slot & mask])
            .take_while(|&other| other != 0)
    }

    /// Of two Draw 1 boards that differ only in that one has more of its loose cards still in the
    /// stock, that one is no worse: it can build them and become the other.
    pub fn wins_draw_one(&self, board: &Board) -> Option<bool> {
        let (loss, win) = (board.key | DRAW_ONE_LOSS, board.key | DRAW_ONE_WIN);
        let covers = |more: u64, fewer: u64| more & (fewer | !STOCK_BITS) == fewer;
        self.neighbours(loss)
            .find(|&other| covers(other, loss) || covers(win, other))
            .map(|other| other < DRAW_ONE_LOSS)
    }

    /// The places of the Draw 3 stock from which the next card is known not to win. What follows a
    /// stock card does not depend on how it was reached, so boards that differ only in the size of
    /// the waste pool what they know. `None` if the board is new.
    pub fn tried(&self, board: &Board) -> Option<u32> {
        self.neighbours(board.key)
            .filter(|&other| other & KEY_BITS == board.key && other < DRAW_ONE_WIN)
            .map(|other| within_reach(board.stock_size(), (other >> TAG_SHIFT) as u8 - 1))
            .reduce(|all, places| all | places)
    }

    pub fn add_loss(&mut self, board: &Board, draw: Draw, meter: &Meter) {
        let tag = match draw {
            Draw::One => DRAW_ONE_LOSS,
            Draw::Three => u64::from(board.out_of_step() + 1) << TAG_SHIFT,
        };
        self.add(board.key | tag, meter);
    }

    pub fn add_draw_one_win(&mut self, board: &Board, meter: &Meter) {
        self.add(board.key | DRAW_ONE_WIN, meter);
    }

    fn add(&mut self, entry: u64, meter: &Meter) {
        // The old slots and the new are held together while the table grows.
        let can_grow = size_of_val(&self.slots[..]) * 3 <= self.bytes;
        if can_grow && self.used * 2 >= self.slots.len() {
            self.grow(meter);
        }
        if self.used * 4 < self.slots.len() * 3 {
            return self.insert(entry);
        }
        // Forgetting an entry costs only the time to prove it again.
        let mask = self.slots.len() - 1;
        let home = self.slot(entry);
        if self.slots[home] == 0 {
            // The end of a cluster can go without hiding any other entry.
            let mut slot = home;
            while self.slots[slot] == 0 || self.slots[(slot + 1) & mask] != 0 {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = 0;
        }
        self.slots[home] = entry;
    }

    fn insert(&mut self, entry: u64) {
        let slot = self.slot(entry) + self.neighbours(entry).count();
        let mask = self.slots.len() - 1;
        self.slots[slot & mask] = entry;
        self.used += 1;
    }

    fn grow(&mut self, meter: &Meter) {
        let larger = vec![0; self.slots.len() * 2];
        let old = std::mem::replace(&mut self.slots, larger);
        self.used = 0;
        for chunk in old.chunks(4096).take_while(|_| !meter.is_exhausted()) {
            for &entry in chunk.iter().filter(|&&entry| entry != 0) {
                self.insert(entry);
            }
        }
    }
}
