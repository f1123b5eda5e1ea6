//! Every search parameter, declared once. `samegame params`, `--set`, parameter files, warnings and the tuner all read
//! this table.
mod declared;
mod settings;
mod table;

pub use declared::*;
pub use settings::Settings;
pub use table::{DECLARED, Params};
