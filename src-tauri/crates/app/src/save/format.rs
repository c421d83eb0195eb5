//! The JSON document that a save and a backup both hold.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use spiderette_rules::{Deal, DealCode, Variant};

use super::text::{SIZE_LIMIT, too_large};
use crate::game::{Game, Tally};
use crate::history::History;
use crate::message::{Message, complaint};
use crate::profile::{Ledger, Profile};

/// Rises when an older app would lose data by rewriting the file.
const VERSION: u64 = 1;
const APP: &str = "spiderette";

pub type Document = Map<String, Value>;

/// What a document held.
#[derive(Default)]
pub struct Contents {
    pub ledger: Ledger,
    pub variant: Variant,
    /// The game on the table, unless it was dropped.
    pub game: Option<Game>,
    pub shelf: Vec<Game>,
    /// A game did not replay.
    pub dropped: bool,
}

#[derive(Deserialize)]
struct Outline {
    variant: Variant,
    /// Read one by one, so that a bad game costs only itself.
    game: Value,
    shelf: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    deal: String,
    #[serde(default)]
    code: Option<String>,
    steps: String,
    cursor: usize,
    #[serde(flatten)]
    tally: Tally,
}

impl SavedGame {
    fn of(game: &Game) -> SavedGame {
        SavedGame {
            deal: game.position().deal().to_string(),
            code: game.code.map(|code| code.to_string()),
            steps: game.history.written().to_owned(),
            cursor: game.history.cursor(),
            tally: game.tally.clone(),
        }
    }

    fn replay(value: Value) -> Option<Game> {
        let saved = SavedGame::deserialize(value).ok()?;
        let deal: Deal = saved.deal.parse().ok()?;
        let code = saved
            .code
            .map(|code| code.parse::<DealCode>())
            .transpose()
            .ok()?;
        let game = Game {
            history: History::read(deal, &saved.steps, saved.cursor)?,
            code,
            tally: saved.tally,
        };
        let consistent = code.is_none_or(|code| code.deal() == deal)
            && game.is_won() == game.tally.win.is_some();
        consistent.then_some(game)
    }
}

pub fn write_document(profile: &Profile) -> Document {
    let Value::Object(mut document) = json!(profile.ledger) else {
        unreachable!("a struct is written as an object");
    };
    let shelf: Vec<SavedGame> = profile.shelf.iter().map(SavedGame::of).collect();
    document.insert("app".into(), APP.into());
    document.insert("version".into(), VERSION.into());
    document.insert("variant".into(), json!(profile.game.variant()));
    document.insert("game".into(), json!(SavedGame::of(&profile.game)));
    document.insert("shelf".into(), json!(shelf));
    document
}

pub fn read_document(text: &str) -> Result<Contents, Message> {
    let document = parse(text)?;
    let damaged = |error| Message::FileDamaged {
        cause: complaint(&error),
    };
    let ledger = Ledger::deserialize(&document).map_err(damaged)?;
    let outline = Outline::deserialize(document).map_err(damaged)?;

    let saved = outline.shelf.len();
    let game = SavedGame::replay(outline.game);
    let mut slots: std::collections::BTreeSet<_> = game.iter().map(Game::slot).collect();
    let replayed = outline.shelf.into_iter().filter_map(SavedGame::replay);
    let shelf: Vec<Game> = replayed.filter(|game| slots.insert(game.slot())).collect();
    let dropped = game.is_none() || shelf.len() < saved;
    Ok(Contents {
        ledger,
        variant: outline.variant,
        game,
        shelf,
        dropped,
    })
}

/// The JSON of a document that is ours and no newer than we are.
fn parse(text: &str) -> Result<Value, Message> {
    if text.len() > SIZE_LIMIT {
        return Err(too_large());
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Err(Message::FileEmpty);
    }
    let document: Value =
        serde_json::from_str(text).map_err(|error| match text.starts_with('{') {
            true if error.is_eof() => Message::FileCut,
            true if text.contains(APP) => Message::FileDamaged {
                cause: complaint(&error),
            },
            _ => Message::FileForeign,
        })?;
    let app = document.get("app");
    match document.get("version").and_then(Value::as_u64) {
        // A newer format may have changed anything but its version.
        Some(version) if version > VERSION && app.is_none_or(|app| app == APP) => {
            Err(Message::FileNewer)
        }
        _ if app.is_none_or(|app| app != APP) => Err(Message::FileForeign),
        Some(VERSION) => Ok(document),
        _ => Err(Message::FileDamaged {
            cause: "it has no valid version".to_owned(),
        }),
    }
}
