//! The save: its format, and the files that hold it. `docs/saves.md` describes both.

mod folder;
mod format;
mod text;

pub use folder::{
    BACKUP_FILE, Folder, Opened, PENDING_FILE, PlainFile, SAVE_FILE, WritePending, WriteStep,
};
pub use format::{Contents, Document, read_document, write_document};
pub use text::{SIZE_LIMIT, read_backup};
