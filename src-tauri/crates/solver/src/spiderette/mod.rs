//! The Spiderette solver. `docs/solver-spiderette.md` describes the method.

mod dig;
mod index;
mod layout;
mod piles;
mod ranking;
mod search;
mod site;
mod store;
mod tidy;
mod weights;

use spiderette_rules::Position;

use crate::Verdict;
use crate::budget::Meter;
pub(crate) use tidy::tidy;
use weights::WEIGHTS;

pub(crate) fn search(position: &Position, meter: &mut Meter) -> Verdict {
    search::search(position, &WEIGHTS, meter)
}
