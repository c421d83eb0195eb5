//! The boards that are proven lost.

use super::board::{Board, Draw, STOCK_BITS, within_reach};
use crate::budget::Meter;

const FIRST_SIZE: usize = 256;
/// An entry is a key under one byte: this for Draw 1, else 1 + [`Board::out_of_step`].
const DRAW_ONE: u64 = 0xFF << TAG_SHIFT;
const TAG_SHIFT: u32 = 56;
const KEY_BITS: u64 = (1 << TAG_SHIFT) - 1;

/// Open addressing, in which the entries that can answer for each other share a slot.
pub(super) struct Losses {
    slots: Vec<u64>,
    used: usize,
    bytes: usize,
}

impl Losses {
    pub fn new(bytes: usize) -> Losses {
        Losses {
            slots: vec![0; FIRST_SIZE],
            used: 0,
            bytes,
        }
    }

    fn slot(&self, entry: u64) -> usize {
        let shared = if entry >= DRAW_ONE {
            !STOCK_BITS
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

    /// A board is lost in Draw 1 if the same board with more of its loose cards still in the stock
    /// is, because that one can build them and become this one.
    pub fn lost_in_draw_one(&self, board: &Board) -> bool {
        let entry = board.key | DRAW_ONE;
        self.neighbours(entry)
            .any(|other| other & (entry | !STOCK_BITS) == entry)
    }

    /// The places of the Draw 3 stock from which the next card is known not to win. What follows a
    /// stock card does not depend on how it was reached, so boards that differ only in the size of
    /// the waste pool what they know. `None` if the board is new.
    pub fn tried(&self, board: &Board) -> Option<u32> {
        self.neighbours(board.key)
            .filter(|&other| other & KEY_BITS == board.key && other < DRAW_ONE)
            .map(|other| within_reach(board.stock_size(), (other >> TAG_SHIFT) as u8 - 1))
            .reduce(|all, places| all | places)
    }

    pub fn add(&mut self, board: &Board, draw: Draw, meter: &Meter) {
        let entry = match draw {
            Draw::One => board.key | DRAW_ONE,
            Draw::Three => board.key | (u64::from(board.out_of_step() + 1) << TAG_SHIFT),
        };
        // The old slots and the new are held together while the table grows.
        let can_grow = size_of_val(&self.slots[..]) * 3 <= self.bytes;
        if can_grow && self.used * 2 >= self.slots.len() {
            self.grow(meter);
        }
        if self.used * 4 < self.slots.len() * 3 {
            return self.insert(entry);
        }
        // Forgetting a loss costs only the time to prove it again.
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
