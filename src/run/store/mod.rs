//! What is kept on disk.
pub mod answer;
mod board_file;
pub mod checkpoint;
pub mod files;
pub mod fingerprint;
pub mod history;
mod lock;
pub mod log;
pub mod output;
pub mod presence;
mod seal;
mod sharing;
mod upgrade;
