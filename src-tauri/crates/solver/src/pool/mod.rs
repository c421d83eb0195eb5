//! The deals that ship with the app, all of them winnable.

mod list;

use std::ops::Range;
use std::sync::{OnceLock, atomic::AtomicBool};

use spiderette_rules::{DealCode, Position, Variant};

use crate::{Budget, Verdict, find};
pub use list::{read_list, write_list};

/// The pool and the daily list draw on separate numbers, so they never share a deal.
pub const POOL_NUMBERS: Range<u32> = 1..1_000_000;
pub const DAILY_NUMBERS: Range<u32> = 1_000_000..2_000_000;

/// Ten years. Changing it would change the deal of every day.
pub const DAILY_CYCLE: usize = 3653;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

macro_rules! lists {
    ($($variant:literal),*) => {
        [$([
            include_str!(concat!("../../data/", $variant, "-easy.txt")),
            include_str!(concat!("../../data/", $variant, "-medium.txt")),
            include_str!(concat!("../../data/", $variant, "-hard.txt")),
            include_str!(concat!("../../data/", $variant, "-daily.txt")),
        ]),*]
    };
}

const DAILY: usize = Level::ALL.len();

fn shipped(variant: Variant, list: usize) -> &'static [u32] {
    static TEXTS: [[&str; 4]; 5] = lists!(
        "spiderette-1",
        "spiderette-2",
        "spiderette-4",
        "klondike-1",
        "klondike-3"
    );
    static READ: [[OnceLock<Vec<u32>>; 4]; 5] = [const { [const { OnceLock::new() }; 4] }; 5];
    READ[variant as usize][list].get_or_init(|| {
        read_list(TEXTS[variant as usize][list]).expect("the tests read every shipped list")
    })
}

/// A level's deal numbers, rising. New ones are only ever appended, since saves keep a cursor.
pub fn numbers(variant: Variant, level: Level) -> &'static [u32] {
    shipped(variant, level as usize)
}

pub fn level_of(code: DealCode) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| {
        numbers(code.variant, level)
            .binary_search(&code.number)
            .is_ok()
    })
}

/// One cycle of daily deals, starting with that of 1970-01-01.
pub fn daily_numbers(variant: Variant) -> &'static [u32] {
    shipped(variant, DAILY)
}

/// The deal of a day, counted from 1970-01-01.
pub fn daily(variant: Variant, day: i32) -> DealCode {
    let numbers = daily_numbers(variant);
    DealCode {
        variant,
        number: numbers[day.rem_euclid(numbers.len() as i32) as usize],
    }
}

/// What a deal must be won within to be let in. It is a small part of a hint's budget, so that the
/// first hint is quick on a phone and a changed solver has room to spare.
pub const ADMISSION: Budget = Budget {
    positions: 50_000,
    ..Budget::HINT
};

/// Whether the solver wins a deal within `budget`.
pub fn is_proven(code: DealCode, budget: Budget) -> bool {
    let search = find(&Position::new(code.deal()), budget, &AtomicBool::new(false));
    matches!(search.verdict, Verdict::Won(_))
}
