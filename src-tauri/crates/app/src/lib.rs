//! Games in progress, history, the clock, statistics, settings and the save.

pub mod protocol;
