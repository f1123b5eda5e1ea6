//! Flags that several commands share.
mod answers;
mod best;
mod boards;
mod files;
mod method;
mod size;
mod spelling;

pub use answers::*;
pub use best::*;
pub use boards::*;
pub use files::*;
pub use method::*;
pub use size::*;
pub use spelling::*;
