//! What makes a position look good. These numbers order the search and never decide a verdict.

use spiderette_rules::{KING, Variant};

use super::piles::{Pile, Run};

#[derive(Clone)]
pub struct Weights(pub [i16; 24]);

impl Weights {
    pub fn of(variant: Variant) -> &'static Weights {
        const W: Weights = Weights([
            14, 15, 10, 3, 0, 16, 12, -12, 44, 12, 3, 1, 1, 1, 1, 12, 7, -3, -3, 0, 0, 0, 0, 0,
        ]);
        let _ = variant;
        &W
    }

    pub fn cost(&self, run: Run, base: &Pile) -> i16 {
        let w = &self.0;
        if base.height == 0 {
            return w[5] - if run.high == KING { w[6] } else { 0 }
                + w[18] * i16::from(KING - run.high) / 8;
        }
        if run.joins(base.run) {
            return w[15];
        }
        if run.fits(base.run) {
            return w[0] + if base.buried != 0 { w[16] } else { 0 };
        }
        w[1] + if run.high >= base.run.low { w[2] } else { 0 }
            + if run.high == KING { w[3] } else { 0 }
            + if base.ranks >> (run.high + 1) & 1 != 0 {
                w[4]
            } else {
                0
            }
            + if base.buried == 0 { w[7] } else { 0 }
            + w[17] * i16::from(base.height) / 8
    }
}
