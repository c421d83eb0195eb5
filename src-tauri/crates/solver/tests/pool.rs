//! The shipped deals, and the players that rate them.

use std::collections::HashSet;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use spiderette_rules::{DealCode, Position, Variant};
use spiderette_solver::pool::{self, DAILY_CYCLE, DAILY_NUMBERS, Level, POOL_NUMBERS};
use spiderette_solver::{Budget, rating};

fn sample(variant: Variant, numbers: &[u32], count: usize) -> Vec<DealCode> {
    let mut dice = ChaCha8Rng::from_seed([variant as u8; 32]);
    let mut pick = || numbers[dice.next_u32() as usize % numbers.len()];
    (0..count)
        .map(|_| DealCode {
            variant,
            number: pick(),
        })
        .collect()
}

/// FNV-1a over whole numbers.
fn checksum(numbers: impl Iterator<Item = u32>) -> u64 {
    numbers.fold(0xcbf2_9ce4_8422_2325, |sum, number| {
        (sum ^ u64::from(number)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn every_level_has_a_thousand_deals_of_its_own() {
    for variant in Variant::ALL {
        let mut seen = HashSet::new();
        for level in Level::ALL {
            let numbers = pool::numbers(variant, level);
            assert!(numbers.len() >= 1000, "{variant} {level:?}");
            assert!(numbers.is_sorted());
            for &number in numbers {
                assert!(POOL_NUMBERS.contains(&number) && seen.insert(number));
                assert_eq!(pool::level_of(DealCode { variant, number }), Some(level));
            }
        }
        for number in (0..2000).filter(|number| !seen.contains(number)) {
            assert_eq!(pool::level_of(DealCode { variant, number }), None);
        }
    }
}

/// Saves keep a cursor into each level, so what has shipped must stay where it is.
#[test]
fn the_pool_only_grows() {
    let shipped = Variant::ALL.into_iter().flat_map(|variant| {
        Level::ALL
            .into_iter()
            .flat_map(move |level| pool::numbers(variant, level)[..1000].iter().copied())
    });
    assert_eq!(checksum(shipped), 0x5cc0_8d53_6b98_168c);
}

#[test]
fn the_daily_deals_never_change() {
    let days = Variant::ALL.into_iter().flat_map(|variant| {
        (0..DAILY_CYCLE as i32).map(move |day| pool::daily(variant, day).number)
    });
    assert_eq!(checksum(days), 0xc661_fde8_2eba_7f36);
}

#[test]
fn every_day_has_a_deal_from_outside_the_pool() {
    let cycle = DAILY_CYCLE as i32;
    for variant in Variant::ALL {
        let numbers = pool::daily_numbers(variant);
        assert_eq!(numbers.len(), DAILY_CYCLE);
        assert!(numbers.is_sorted_by(|a, b| a < b));
        assert!(numbers[0] >= POOL_NUMBERS.end);
        for day in [i32::MIN, -cycle, -1, 0, cycle - 1, cycle, 20_812, i32::MAX] {
            let code = pool::daily(variant, day);
            assert!(DAILY_NUMBERS.contains(&code.number));
            assert_eq!(code, pool::daily(variant, day % cycle + cycle));
            assert_ne!(code, pool::daily(variant, day % cycle + 1));
        }
    }
}

#[test]
fn a_sample_of_every_list_is_won_within_a_hint() {
    for variant in Variant::ALL {
        let levels = Level::ALL.map(|level| pool::numbers(variant, level));
        for numbers in levels.into_iter().chain([pool::daily_numbers(variant)]) {
            for code in sample(variant, numbers, 25) {
                assert!(pool::is_proven(code, Budget::HINT), "{code}");
            }
        }
    }
}

#[test]
fn a_deal_is_not_proven_without_the_budget_for_it() {
    let budget = Budget {
        positions: 10,
        ..Budget::HINT
    };
    assert!(!pool::is_proven(
        pool::daily(Variant::Spiderette4, 0),
        budget
    ));
}

#[test]
fn rating_a_shipped_deal_again_gives_its_level() {
    for variant in Variant::ALL {
        for level in Level::ALL {
            for code in sample(variant, pool::numbers(variant, level), 10) {
                assert_eq!(rating::level(code), Some(level), "{code}");
            }
        }
    }
}

#[test]
fn a_second_player_finds_the_levels_in_order() {
    for variant in Variant::ALL {
        let [easy, medium, hard] = Level::ALL.map(|level| {
            let codes = sample(variant, pool::numbers(variant, level), 30);
            let play = |code: &DealCode| rating::play_with_undo(&Position::new(code.deal()), 1);
            codes
                .iter()
                .map(|code| rating::reach(&play(code)))
                .sum::<u32>()
        });
        assert!(
            easy > medium && medium > hard,
            "{variant}: {easy} {medium} {hard}"
        );
    }
}

#[test]
fn a_list_reads_back_as_written_and_a_damaged_one_is_refused() {
    let numbers: Vec<u32> = (1..100).map(|n| n * n).chain([u32::MAX]).collect();
    assert_eq!(pool::read_list(&pool::write_list(&numbers)), Ok(numbers));
    assert_eq!(pool::read_list("3 2\r\n1\r\n"), Ok(vec![3, 5, 6]));
    for damaged in ["1 x", "1 -2", "1 0", "4294967295 1"] {
        assert!(pool::read_list(damaged).is_err(), "{damaged}");
    }
}
