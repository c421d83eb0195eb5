//! A real file of each format version. These must open, whole, for ever; never edit one.

use serde_json::{Value, json};
use spiderette_app::SAVE_FILE;
use spiderette_app::protocol::{Theme, Totals};

use crate::player::Player;

const VERSION_1: &str = include_str!("../../../../../tests/fixtures/save-v1.json");

/// Whether `kept` has all that `old` had, and perhaps more.
fn holds_all(kept: &Value, old: &Value) -> bool {
    match (kept, old) {
        (Value::Object(kept), Value::Object(old)) => old
            .iter()
            .all(|(key, old)| kept.get(key).is_some_and(|kept| holds_all(kept, old))),
        (Value::Array(kept), Value::Array(old)) => {
            kept.len() == old.len() && kept.iter().zip(old).all(|(kept, old)| holds_all(kept, old))
        }
        _ => kept == old,
    }
}

fn assert_holds_version_1(player: &Player) {
    let [kept, old] =
        [&player.service.export(), VERSION_1].map(|text| serde_json::from_str(text).unwrap());
    assert!(holds_all(&kept, &old));
}

#[test]
fn version_1_opens_whole_as_a_save() {
    let player = Player::with_files(&[(SAVE_FILE, VERSION_1.as_bytes())]);
    let view = player.view();
    assert!(view.notices.is_empty() && view.can_redo && view.paused);
    assert_eq!(
        (view.code.unwrap().as_str(), view.moves, view.seconds),
        ("S1-646", 7, 13)
    );
    assert_eq!(
        view.legal,
        [
            "2-1", "3-1", "3-4", "4-1", "5-1", "5-1x2", "5-3x2", "5-6", "6-1", "6-3", "7-1",
            "7-1x2"
        ]
    );
    assert_eq!(
        view.stats,
        Totals {
            played: 4,
            won: 3,
            streak: 3,
            best_streak: 3
        }
    );
    assert_eq!(view.settings.theme, Theme::Dark);
    let calendar = player.statistics().calendar;
    assert_eq!((calendar.streak, calendar.under_way.len()), (2, 1));
    assert_holds_version_1(&player);
}

#[test]
fn version_1_imports_as_a_backup() {
    let player = Player::new();
    player.send(json!({"do": "import", "backup": VERSION_1}));
    // An import lifts the pause that the file was saved under.
    player.act("pause");
    assert_holds_version_1(&player);
}
