//! The data folder. A kill at any moment leaves a whole save or a whole backup in it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Contents, Document, SIZE_LIMIT, read_backup, read_document};
use crate::Message;

pub const SAVE_FILE: &str = "save.json";
pub const BACKUP_FILE: &str = "save.backup.json";
pub const PENDING_FILE: &str = "save.pending.json";

/// The steps of a save, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteStep {
    WritePending,
    SyncPending,
    KeepBackup,
    Replace,
    SyncFolder,
}

/// The one part of saving in which the app and `serve` differ.
pub trait WritePending: Send {
    fn write(&mut self, path: &Path, document: &Document) -> io::Result<()>;

    /// Lets tests fail a step, and benchmarks time one.
    fn before(&mut self, _step: WriteStep) -> io::Result<()> {
        Ok(())
    }
}

/// Writes the pending file without the store plugin.
pub struct PlainFile;

impl WritePending for PlainFile {
    fn write(&mut self, path: &Path, document: &Document) -> io::Result<()> {
        fs::write(path, serde_json::to_vec_pretty(document)?)
    }
}

/// A damaged file that must be out of harm's way before the next save.
struct Rescue {
    name: &'static str,
    /// Most of it is good, so it stays in place as well.
    copy: bool,
}

pub struct Folder {
    path: PathBuf,
    pending: Box<dyn WritePending>,
    rescues: Vec<Rescue>,
    /// Why the files here must not be written over.
    locked: Option<Message>,
}

pub struct Opened {
    pub folder: Folder,
    pub contents: Contents,
    pub notices: Vec<Message>,
    /// The save itself was read, and all of it.
    pub intact: bool,
}

impl Folder {
    /// Loads the save, else the backup, and never the pending file. Changes nothing on disk.
    pub fn open(path: PathBuf, pending: Box<dyn WritePending>) -> Opened {
        let mut folder = Folder {
            path,
            pending,
            rescues: Vec::new(),
            locked: None,
        };
        let mut notices = Vec::new();
        for name in [SAVE_FILE, BACKUP_FILE] {
            match folder.read(name) {
                Ok(None) => {}
                Ok(Some(contents)) => {
                    notices.extend((!folder.rescues.is_empty()).then_some(Message::Recovered));
                    if contents.dropped {
                        folder.rescues.push(Rescue { name, copy: true });
                        notices.push(Message::GameDropped);
                    }
                    let intact = name == SAVE_FILE && !contents.dropped;
                    return Opened {
                        folder,
                        contents,
                        notices,
                        intact,
                    };
                }
                Err(Message::FileNewer) => folder.locked = Some(Message::SaveNewer),
                // The file may be perfectly good, and readable at the next launch.
                Err(Message::ReadFailed { cause }) => {
                    folder.locked = Some(Message::SaveUnreadable { cause })
                }
                Err(fault) => {
                    folder.rescues.push(Rescue { name, copy: false });
                    if let Message::FileTooLarge { limit } = fault {
                        notices.push(Message::SaveTooLarge { limit });
                    }
                }
            }
            if folder.locked.is_some() {
                return Opened {
                    folder,
                    contents: Contents::default(),
                    notices: Vec::new(),
                    intact: false,
                };
            }
        }
        notices.extend((!folder.rescues.is_empty()).then_some(Message::StartedAfresh));
        Opened {
            folder,
            contents: Contents::default(),
            notices,
            intact: false,
        }
    }

    fn read(&self, name: &str) -> Result<Option<Contents>, Message> {
        let path = self.path.join(name);
        match fs::metadata(&path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Ok(metadata) if !metadata.is_file() => Err(Message::FileForeign),
            _ => {
                let file = File::open(path).map_err(|error| Message::ReadFailed {
                    cause: cause(&error),
                })?;
                read_document(&read_backup(file)?).map(Some)
            }
        }
    }

    pub fn locked(&self) -> Option<&Message> {
        self.locked.as_ref()
    }

    /// Saves, or gives the cause of the failure.
    pub fn save(&mut self, document: &Document) -> Result<(), String> {
        self.prepare()
            .and_then(|()| self.write(document))
            .map_err(|error| cause(&error))
    }

    /// Keeps a document under a name that nothing will write over.
    pub fn keep(&mut self, label: &str, document: &Document) -> Result<(), String> {
        self.prepare()
            .and_then(|()| self.write_aside(label, &serde_json::to_vec_pretty(document)?))
            .map_err(|error| cause(&error))
    }

    fn prepare(&mut self) -> io::Result<()> {
        if self.locked.is_some() {
            return Err(io::Error::other("the save here must not be written over"));
        }
        fs::create_dir_all(&self.path)?;
        while let Some(rescue) = self.rescues.last() {
            let path = self.path.join(rescue.name);
            unless_missing(match rescue.copy {
                true => fs::read(path).and_then(|bytes| self.write_aside("damaged", &bytes)),
                false => fs::rename(path, self.unused_name("damaged")),
            })?;
            self.rescues.pop();
        }
        Ok(())
    }

    fn write(&mut self, document: &Document) -> io::Result<()> {
        let [pending, save, backup] =
            [PENDING_FILE, SAVE_FILE, BACKUP_FILE].map(|name| self.path.join(name));
        self.pending.before(WriteStep::WritePending)?;
        self.pending.write(&pending, document)?;

        self.pending.before(WriteStep::SyncPending)?;
        // Windows syncs only a file that is open for writing.
        let file = File::options().write(true).open(&pending)?;
        if file.metadata()?.len() > SIZE_LIMIT as u64 {
            return Err(io::Error::other("the save has outgrown its size limit"));
        }
        file.sync_all()?;
        drop(file);

        self.pending.before(WriteStep::KeepBackup)?;
        unless_missing(fs::rename(&save, backup))?;
        self.pending.before(WriteStep::Replace)?;
        fs::rename(pending, save)?;
        self.pending.before(WriteStep::SyncFolder)?;
        sync_folder(&self.path)
    }

    fn write_aside(&self, label: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.unused_name(label);
        let mut file = File::create_new(&path)?;
        file.write_all(bytes)
            .and_then(|()| file.sync_all())
            .inspect_err(|_| {
                // On a full disk each retry would otherwise leave another stump.
                let _ = fs::remove_file(&path);
            })
    }

    fn unused_name(&self, label: &str) -> PathBuf {
        let name = |number: u32| self.path.join(format!("save.{label}-{number}.json"));
        name(
            (1..)
                .find(|&number| name(number).symlink_metadata().is_err())
                .unwrap_or(0),
        )
    }
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| {
        if error.kind() == ErrorKind::NotFound {
            Ok(())
        } else {
            Err(error)
        }
    })
}

fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(not(unix)) {
        return Ok(());
    }
    File::open(path)?
        .sync_all()
        .or_else(|error| match error.kind() {
            // Some file systems cannot sync a folder at all.
            ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
            _ => Err(error),
        })
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the storage is full".to_owned(),
        ErrorKind::ReadOnlyFilesystem => "the storage is read-only".to_owned(),
        ErrorKind::PermissionDenied => "the app is denied access to its data folder".to_owned(),
        _ => error.to_string(),
    }
}
