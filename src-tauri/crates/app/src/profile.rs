//! Everything that is kept for the player, and how games come and go in it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use spiderette_rules::{Deal, Variant};

use crate::calendar::Calendar;
use crate::dealer::Dealer;
use crate::game::Game;
use crate::protocol::{SaveSummary, Settings, Unranked, VariantStatistics, Win};

/// Unfinished daily deals that are kept; the one left longest ago goes first.
const DAILY_SLOTS: usize = 30;
const HELPED_DEALS: usize = 100;

/// All but the games.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub settings: Settings,
    pub statistics: BTreeMap<Variant, VariantStatistics>,
    #[serde(default)]
    pub calendar: Calendar,
    #[serde(default, rename = "pool")]
    pub dealer: Dealer,
    /// The reasons for setting no records that the player has been told.
    #[serde(default)]
    pub told: BTreeSet<Unranked>,
    /// The deals that the solver last helped with, so that dealing one again washes nothing out.
    #[serde(default)]
    helped: Vec<String>,
}

impl Ledger {
    /// Whether that was news, and so has to be saved.
    pub fn note_help(&mut self, game: &Game) -> bool {
        let news = !self.had_help(game.position().deal());
        if news {
            self.helped.push(game.name());
            self.helped
                .drain(..self.helped.len().saturating_sub(HELPED_DEALS));
        }
        news
    }

    pub fn had_help(&self, deal: &Deal) -> bool {
        self.helped
            .iter()
            .rev()
            .any(|name| name.parse().as_ref() == Ok(deal))
    }
}

pub struct Profile {
    /// The game on the table.
    pub game: Game,
    /// The others, in the order they were left. No two games share a slot.
    pub shelf: Vec<Game>,
    pub ledger: Ledger,
}

/// Each variant has a slot of its own, and one for each daily deal.
pub type Slot = (Variant, Option<NaiveDate>);

impl Game {
    pub fn slot(&self) -> Slot {
        (self.variant(), self.tally.daily)
    }
}

impl Profile {
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.shelf.iter().chain([&self.game])
    }

    pub fn game_in(&self, slot: Slot) -> Option<&Game> {
        self.games().find(|game| game.slot() == slot)
    }

    /// Takes the game out of a slot that is not on the table.
    pub fn unshelve(&mut self, slot: Slot) -> Option<Game> {
        let place = self.shelf.iter().position(|game| game.slot() == slot)?;
        Some(self.shelf.remove(place))
    }

    /// Puts a game on the table. Gives the game that held its slot, if any.
    pub fn seat(&mut self, game: Game) -> Option<Game> {
        let slot = game.slot();
        let left = std::mem::replace(&mut self.game, game);
        if left.slot() == slot {
            return Some(left);
        }
        let is_daily = |game: &Game| game.tally.daily.is_some();
        if left.is_under_way() || !(left.is_won() || is_daily(&left)) {
            self.shelf.push(left);
        }
        let replaced = self.unshelve(slot);
        if self.shelf.iter().filter(|game| is_daily(game)).count() > DAILY_SLOTS {
            let oldest = self.shelf.iter().position(is_daily)?;
            self.shelf.remove(oldest);
        }
        replaced
    }

    /// Counts the game on the table if it has just been won.
    pub fn count_win(&mut self, today: NaiveDate) {
        let game = &mut self.game;
        if !game.is_won() || game.tally.win.is_some() {
            return;
        }
        game.tally.win = Some(match game.tally.daily {
            Some(date) => {
                // A deal begun before midnight may be finished after it.
                let in_time =
                    today == date || game.tally.on_the_day && (today - date).num_days() <= 1;
                self.ledger.calendar.mark(date, game.variant(), in_time);
                Win {
                    streak: self.ledger.calendar.streak(today),
                    ..Win::default()
                }
            }
            None => {
                let statistics = self.ledger.statistics.entry(game.variant()).or_default();
                let records = statistics.count(game, today);
                Win {
                    streak: statistics.totals.streak,
                    records,
                    unranked: game.tally.unranked,
                }
            }
        });
    }

    pub fn summary(&self) -> SaveSummary {
        let totals = || {
            self.ledger
                .statistics
                .values()
                .map(|statistics| statistics.totals)
        };
        SaveSummary {
            played: totals()
                .map(|totals| totals.played)
                .fold(0, u32::saturating_add),
            won: totals()
                .map(|totals| totals.won)
                .fold(0, u32::saturating_add),
            under_way: self.games().filter(|game| game.is_under_way()).count() as u32,
            daily_wins: self.ledger.calendar.days.len() as u32,
        }
    }
}
