//! A Tauri window with nothing in it, for `tests/bench/window.js` to measure the app against.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/empty/tauri.conf.json"))
}
