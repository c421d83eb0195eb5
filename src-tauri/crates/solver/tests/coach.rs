//! Hints, verdicts and rewind, as the app uses them.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use spiderette_rules::{Card, DealCode, Move, Position, Variant, parse_moves};
use spiderette_solver::pool::{self, Level};
use spiderette_solver::{Budget, Coach, Outlook, Reason, Verdict, find, wins};

static GO: AtomicBool = AtomicBool::new(false);
static STOPPED: AtomicBool = AtomicBool::new(true);

const QUICK: [Variant; 4] = [
    Variant::Spiderette1,
    Variant::Spiderette2,
    Variant::Klondike1,
    Variant::Klondike3,
];

fn dice(seed: u8) -> impl FnMut(usize) -> usize {
    let mut stream = ChaCha8Rng::from_seed([seed; 32]);
    move |bound| stream.next_u32() as usize % bound
}

/// `count` pool deals of each level.
fn sample(variant: Variant, count: usize, seed: u8) -> Vec<Position> {
    let mut below = dice(seed);
    let levels = Level::ALL.into_iter().cycle().take(3 * count);
    levels
        .map(|level| pool::numbers(variant, level))
        .map(|numbers| DealCode {
            variant,
            number: numbers[below(numbers.len())],
        })
        .map(|code| Position::new(code.deal()))
        .collect()
}

fn faces(position: &Position) -> (Vec<Vec<Card>>, usize) {
    let piles = position
        .columns()
        .iter()
        .map(|column| column.cards())
        .chain([position.stock(), position.waste()]);
    let faces = piles.map(|pile| pile.iter().map(|&id| position.card(id)).collect());
    (faces.collect(), position.hidden())
}

fn send_safe_home(position: &mut Position) {
    while let Some(play) = position.safe_move_home() {
        position.play(play).unwrap();
    }
}

/// Follows hints to a win, with `app` acting after each. Gives the moves hinted.
fn win_by_hints(
    coach: &mut Coach,
    mut position: Position,
    mut app: impl FnMut(&mut Coach, &mut Position),
) -> Vec<Move> {
    let deal = *position.deal();
    let mut seen = HashSet::new();
    let mut moves = Vec::new();
    while !position.is_won() {
        assert!(seen.insert(faces(&position)), "a loop in {deal}");
        let hint = coach.hint(&position, &GO);
        assert_eq!(hint.outlook, Outlook::Won, "{deal}");
        assert!(hint.reason.is_some() && hint.trap != hint.play);
        moves.extend(hint.play);
        position.play(hint.play.unwrap()).unwrap();
        app(coach, &mut position);
    }
    moves
}

fn random_game(
    start: &Position,
    length: usize,
    below: &mut impl FnMut(usize) -> usize,
) -> Vec<Position> {
    let next = |position: &Position| {
        let moves = position.legal_moves();
        position.after(*moves.get(below(moves.len().max(1)))?).ok()
    };
    std::iter::successors(Some(start.clone()), next)
        .take(length + 1)
        .collect()
}

fn verdict(position: &Position) -> Verdict {
    find(position, Budget::HINT, &GO).verdict
}

#[test]
fn hints_alone_win_pool_deals_without_wandering() {
    for variant in Variant::ALL {
        for start in sample(variant, 7, 1) {
            let moves = win_by_hints(&mut Coach::default(), start, |_, _| ());
            assert!(moves.len() < 300, "{variant}: {}", moves.len());
        }
    }
}

#[test]
fn hints_win_when_the_app_sends_cards_home_and_finishes() {
    for variant in [Variant::Klondike1, Variant::Klondike3] {
        for start in sample(variant, 15, 2) {
            win_by_hints(&mut Coach::default(), start, |coach, position| {
                send_safe_home(position);
                // No search is needed: the app has only moved along the line.
                assert_eq!(coach.outlook(position, &STOPPED), Outlook::Won);
                if let Some(finish) = position.finish().filter(|_| position.stock().is_empty()) {
                    position.play_all(&finish).unwrap();
                }
            });
        }
    }
}

#[test]
fn stopped_requests_and_other_deals_change_no_hint() {
    let mut coach = Coach::default();
    for variant in QUICK {
        for start in sample(variant, 1, 3) {
            let undisturbed = win_by_hints(&mut Coach::default(), start.clone(), |_, _| ());
            assert_ne!(coach.hint(&start, &STOPPED).outlook, Outlook::Lost);
            coach.rewind(std::slice::from_ref(&start), &STOPPED, &mut |_| ());
            let disturbed = win_by_hints(&mut coach, start, |coach, position| {
                coach.hint(position, &STOPPED);
                coach.line(position, &STOPPED);
            });
            assert_eq!(disturbed, undisturbed);
        }
    }
}

#[test]
fn undoing_and_asking_again_gives_the_same_hints() {
    for variant in Variant::ALL {
        let start = sample(variant, 1, 4).remove(0);
        let mut coach = Coach::default();
        let first = win_by_hints(&mut coach, start.clone(), |_, _| ());
        assert_eq!(win_by_hints(&mut coach, start, |_, _| ()), first);
    }
}

#[test]
fn most_moves_off_the_line_need_no_search() {
    for variant in Variant::ALL {
        let (mut rejoined, mut tried) = (0, 0);
        for mut position in sample(variant, 1, 5) {
            let mut coach = Coach::default();
            while let Some(hinted) = coach.hint(&position, &GO).play {
                if let Some(other) = position
                    .legal_moves()
                    .into_iter()
                    .find(|&play| play != hinted)
                {
                    let off = position.after(other).unwrap();
                    tried += 1;
                    if let Verdict::Won(line) = coach.line(&off, &STOPPED) {
                        assert!(wins(&off, &line));
                        rejoined += 1;
                    }
                }
                position.play(hinted).unwrap();
                assert!(tried < 2000);
            }
        }
        assert!(2 * rejoined > tried, "{variant}: {rejoined} of {tried}");
    }
}

#[test]
fn hints_seldom_deal_while_a_card_can_be_turned_up_and_traps_do_lose() {
    let (mut deals, mut early, mut traps) = (0, 0, 0);
    for mut position in sample(Variant::Spiderette1, 15, 6) {
        let mut coach = Coach::default();
        while !position.is_won() {
            let hint = coach.hint(&position, &GO);
            let next = position.after(hint.play.unwrap()).unwrap();
            let turns_up = |play| position.after(play).unwrap().hidden() < position.hidden();
            match hint.reason.unwrap() {
                Reason::Deals => {
                    deals += 1;
                    early += usize::from(position.legal_moves().into_iter().any(turns_up));
                }
                Reason::TurnsUp => assert!(next.hidden() < position.hidden()),
                Reason::CompletesRun => assert!(next.cards_home() > position.cards_home()),
                Reason::EmptiesColumn => {
                    assert!(next.columns().iter().any(|column| column.is_empty()))
                }
                reason => assert_eq!(reason == Reason::Wins, next.is_won()),
            }
            if let Some(trap) = hint.trap {
                traps += 1;
                assert_eq!(verdict(&position.after(trap).unwrap()), Verdict::Lost);
            }
            position = next;
        }
    }
    assert!(10 * early < deals, "{early} of {deals}");
    assert!(traps > 0);
}

#[test]
fn no_hint_contradicts_a_known_position() {
    let cases = include_str!("../../../../tests/cases/positions.tsv");
    let decided = cases
        .lines()
        .filter(|case| !case.ends_with("unknown") && !case.starts_with("spiderette-4"));
    for case in decided.step_by(5) {
        let fields: Vec<&str> = case.split('\t').collect();
        let mut position = Position::new(fields[0].parse().unwrap());
        position.play_all(&parse_moves(fields[1]).unwrap()).unwrap();
        let mut coach = Coach::default();
        let hint = coach.hint(&position, &GO);
        match (coach.line(&position, &GO), hint.outlook, fields[2]) {
            (Verdict::Won(line), Outlook::Won, "won") => {
                assert!(wins(&position, &line));
                win_by_hints(&mut coach, position, |_, position| send_safe_home(position));
            }
            (Verdict::Lost, Outlook::Lost, "lost") => assert_eq!(hint.play, None),
            (Verdict::Unknown, Outlook::Unknown, _) => {}
            other => panic!("{other:?} for {case}"),
        }
    }
}

#[test]
fn guesses_come_to_an_end_without_a_loop() {
    for variant in Variant::ALL {
        for (game, mut position) in sample(variant, 5, 7).into_iter().enumerate() {
            let mut coach = Coach::default();
            let mut seen = HashSet::new();
            while let Some(play) = coach.hint(&position, &STOPPED).play {
                assert!(
                    seen.insert(faces(&position)) && seen.len() < 600,
                    "{}",
                    position.deal()
                );
                position.play(play).unwrap();
                if variant.is_klondike() && game % 2 == 0 {
                    send_safe_home(&mut position);
                }
            }
            assert!(seen.len() >= 4, "{}", position.deal());
            assert!(variant.is_klondike() || position.stock().is_empty());
        }
    }
}

#[test]
fn rewind_stops_where_hints_win_and_claims_only_what_is_so() {
    let mut below = dice(8);
    let mut named = 0;
    for variant in QUICK {
        for start in sample(variant, 2, 8) {
            let history = random_game(&start, 100, &mut below);
            let mut coach = Coach::default();
            let mut told = Vec::new();
            let rewind = coach.rewind(&history, &GO, &mut |percent| told.push(percent));
            assert!(told.is_sorted() && told.last() == Some(&100));
            let to = rewind.to.unwrap();
            if let Some(lost_at) = rewind.lost_at {
                assert!(to < lost_at);
                assert_eq!(verdict(&history[lost_at]), Verdict::Lost);
                named += usize::from(lost_at == to + 1);
            }
            if let Some(next) = history.get(to + 1) {
                assert!(!matches!(verdict(next), Verdict::Won(_)));
            }
            let moves = win_by_hints(&mut coach, history[to].clone(), |_, _| ());
            assert_eq!(rewind.saving, moves.first().copied());
        }
    }
    assert!(named >= 8, "{named}");
}

#[test]
fn rewind_has_nowhere_to_go_in_a_lost_deal_or_an_empty_history() {
    let start = Position::new("S2-1".parse().unwrap());
    let history = random_game(&start, 10, &mut dice(9));
    let rewind = Coach::default().rewind(&history, &GO, &mut |_| ());
    assert_eq!(
        (rewind.to, rewind.saving, rewind.lost_at),
        (None, None, Some(0))
    );
    let rewind = Coach::default().rewind(&history, &STOPPED, &mut |_| ());
    assert_eq!((rewind.to, rewind.saving), (None, None));
    let rewind = Coach::default().rewind(&[], &GO, &mut |_| ());
    assert_eq!(
        (rewind.to, rewind.saving, rewind.lost_at),
        (None, None, None)
    );
}
