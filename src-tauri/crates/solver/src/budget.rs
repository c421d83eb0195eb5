//! How much a search may spend.

use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Positions expanded.
    pub positions: u64,
    /// Bytes held at any one time.
    pub bytes: usize,
}

impl Budget {
    /// What a hint gets, and what every deal of the pool is solved within.
    pub const HINT: Budget = Budget {
        positions: 1_500_000,
        bytes: 56 << 20,
    };

    /// For callers that end the search through the stop flag.
    pub const UNTIL_STOPPED: Budget = Budget {
        positions: u64::MAX,
        ..Budget::HINT
    };
}

/// Counts positions against a budget and watches the stop flag.
pub(crate) struct Meter<'a> {
    pub budget: Budget,
    pub spent: u64,
    stop: &'a AtomicBool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, stop: &'a AtomicBool) -> Meter<'a> {
        Meter {
            budget,
            spent: 0,
            stop,
        }
    }

    /// Pays for one position. `false` means that the search must end.
    #[inline]
    pub fn spend(&mut self) -> bool {
        if self.is_exhausted() {
            return false;
        }
        self.spent += 1;
        true
    }

    /// Pays for work already done.
    #[inline]
    pub fn charge(&mut self, positions: u64) {
        self.spent = self
            .spent
            .saturating_add(positions)
            .min(self.budget.positions);
    }

    #[inline]
    pub fn is_exhausted(&self) -> bool {
        self.spent >= self.budget.positions || self.stop.load(Ordering::Relaxed)
    }
}
