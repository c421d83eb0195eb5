//! Spiderette's score.

use crate::position::SUIT_SIZE;
use crate::{Position, Variant};

const HIDDEN_AT_START: usize = 21;

impl Position {
    /// `None` in Klondike, which has no points.
    pub fn score(&self, moves: u32, seconds: u32) -> Option<u32> {
        // In half points, so that the sum is rounded down once.
        let factor: u64 = match self.variant() {
            Variant::Spiderette1 => 2,
            Variant::Spiderette2 => 3,
            Variant::Spiderette4 => 4,
            Variant::Klondike1 | Variant::Klondike3 => return None,
        };
        let earned = 100 * (self.cards_home() / SUIT_SIZE) + 5 * (HIDDEN_AT_START - self.hidden());
        let spent = 4 * u64::from(moves) + u64::from(seconds);
        let bonus = if self.is_won() {
            (1000 * factor).saturating_sub(spent)
        } else {
            0
        };
        Some(((earned as u64 * factor + bonus) / 2) as u32)
    }
}
