//! Games in progress, history, the clock, statistics, settings and the save.
//!
//! [`Service`] is the way in. It and the data folder are the only parts that meet the outside world.

mod app;
mod calendar;
mod clock;
mod dealer;
mod game;
mod history;
mod job;
mod message;
mod paste;
mod profile;
pub mod protocol;
mod save;
mod service;
mod statistics;
mod table;

pub use clock::{Clock, Now, SystemClock, TestClock};
pub use message::Message;
pub use save::{
    BACKUP_FILE, Document, PENDING_FILE, PlainFile, SAVE_FILE, SIZE_LIMIT, WritePending, WriteStep,
    read_backup,
};
pub use service::{Options, REQUEST_LIMIT, Service};
