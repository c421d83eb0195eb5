//! The five games on offer.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::notation::{NotationError, excerpt};
use crate::{Card, Suit};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
pub enum Variant {
    #[default]
    #[serde(rename = "spiderette-1")]
    Spiderette1,
    #[serde(rename = "spiderette-2")]
    Spiderette2,
    #[serde(rename = "spiderette-4")]
    Spiderette4,
    #[serde(rename = "klondike-1")]
    Klondike1,
    #[serde(rename = "klondike-3")]
    Klondike3,
}

impl Variant {
    pub const ALL: [Variant; 5] = [
        Variant::Spiderette1,
        Variant::Spiderette2,
        Variant::Spiderette4,
        Variant::Klondike1,
        Variant::Klondike3,
    ];

    pub fn name(self) -> &'static str {
        [
            "spiderette-1",
            "spiderette-2",
            "spiderette-4",
            "klondike-1",
            "klondike-3",
        ][self as usize]
    }

    /// What its deal codes start with.
    pub fn prefix(self) -> &'static str {
        ["S1", "S2", "S4", "K1", "K3"][self as usize]
    }

    pub fn is_klondike(self) -> bool {
        matches!(self, Variant::Klondike1 | Variant::Klondike3)
    }

    pub fn suits(self) -> usize {
        match self {
            Variant::Spiderette1 => 1,
            Variant::Spiderette2 => 2,
            _ => 4,
        }
    }

    /// The most cards that one use of the stock gives.
    pub fn draw(self) -> usize {
        match self {
            Variant::Klondike1 => 1,
            Variant::Klondike3 => 3,
            _ => crate::COLUMNS,
        }
    }

    /// The deck before shuffling. Deal codes depend on this order.
    pub(crate) fn deck(self) -> impl Iterator<Item = Card> {
        (0..4).flat_map(move |set| Card::all_of(Suit::ALL[set % self.suits()]))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Variant, NotationError> {
        Variant::ALL
            .into_iter()
            .find(|variant| variant.name() == text)
            .ok_or_else(|| NotationError::Variant(excerpt(text)))
    }
}
