fn main() {
    // The page is built into the app, and Tauri does not notice a file that is new.
    println!("cargo::rerun-if-changed=../ui");
    tauri_build::build();
}
