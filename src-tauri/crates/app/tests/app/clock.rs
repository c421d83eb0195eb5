//! When the game's clock runs.

use serde_json::json;

use crate::player::{DAY, NOON, Player, winnable};

const HOUR: u32 = 3_600_000;

#[test]
fn it_starts_at_the_first_move_and_skips_the_background() {
    let player = Player::new();
    player.clock.advance(HOUR);
    player.play("s");
    player.clock.advance(10_000);
    player.service.set_away(true);
    player.service.set_away(true);
    player.clock.advance(HOUR);
    assert_eq!(player.relaunch().view().seconds, 10);
    player.service.set_away(false);
    player.clock.advance(5000);
    assert_eq!(player.view().seconds, 15);
}

#[test]
fn it_ignores_the_system_time() {
    let player = Player::new();
    player.play("s");
    for jump in [NOON + DAY, 0, i64::MIN, i64::MAX] {
        player.clock.set(jump);
        player.statistics();
        assert_eq!(player.view().millis, 0);
    }
}

#[test]
fn it_runs_only_when_every_hold_is_lifted() {
    let player = Player::new();
    player.play("s");
    assert!(player.act("pause").paused);
    player.send(json!({"do": "pause", "hold": "sheet"}));
    player.service.set_away(false);
    assert!(!player.act("resume").running);
    assert!(
        player
            .send(json!({"do": "resume", "hold": "sheet"}))
            .running
    );
}

#[test]
fn no_move_leaves_it_stopped() {
    for hold in ["player", "sheet", "away"] {
        let player = Player::new();
        for request in [
            json!({"do": "move", "move": "s"}),
            json!({"do": "undo"}),
            json!({"do": "redo"}),
        ] {
            player.send(json!({"do": "pause", "hold": hold}));
            let view = player.send(request);
            assert!(view.running && !view.paused);
        }
    }
}

#[test]
fn only_the_game_on_the_table_is_timed() {
    let player = Player::new();
    player.play("s");
    player.clock.advance(2000);
    player.switch("klondike-1");
    player.clock.advance(HOUR);
    assert_eq!(player.switch("spiderette-1").seconds, 2);
}

#[test]
fn it_stops_at_the_win() {
    let player = Player::new();
    let (deal, line) = winnable("spiderette-1", 0);
    let (first, rest) = line.split_once(' ').unwrap();
    player.open(&deal);
    player.play(first);
    player.clock.advance(90_000);
    let won = player.play(rest);
    player.clock.advance(60_000);
    assert_eq!((won.seconds, player.view()), (90, won.clone()));
    assert_eq!(
        player.statistics().variants[&won.variant].records[&won.level].best_time,
        Some(90)
    );
}

#[test]
fn a_pause_outlasts_a_relaunch() {
    let player = Player::new();
    player.play("s");
    player.act("pause");
    let player = player.relaunch();
    player.clock.advance(HOUR);
    assert_eq!((player.view().paused, player.view().millis), (true, 0));
    player.act("resume");
    assert!(player.relaunch().view().running);
}
