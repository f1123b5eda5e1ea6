//! Every search parameter, declared once. `samegame params`, `--set`, parameter files, warnings and the tuner all read
//! this table.
mod declared;
mod settings;
mod table;

pub use declared::*;
pub use settings::Settings;
#[cfg(feature = "cli")]
pub use table::DECLARED;
pub use table::Params;
