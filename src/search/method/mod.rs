//! How to search: an algorithm, its parameters and a kernel.
mod playout;

use super::Algorithm;
use super::params::Settings;
use crate::game::groups::MoveCode;
use crate::game::kernel::KernelChoice;
use crate::game::named::Named;
pub use playout::Playout;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Method {
    pub algorithm: Algorithm,
    pub settings: Settings,
    pub kernel: KernelChoice,
    pub playout: Playout,
    pub move_code: MoveCode,
}

impl Method {
    /// The method that makes the most of a millisecond.
    pub fn quickest(kernel: KernelChoice) -> Method {
        Method { algorithm: Algorithm::Anneal, kernel, ..Method::default() }
    }
}

impl Display for Method {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "algo={},kernel={}", self.algorithm, self.kernel.name())?;
        if self.playout != Playout::default() {
            write!(f, ",playout={}", self.playout.name())?;
        }
        if self.move_code != MoveCode::default() {
            write!(f, ",move_code={}", self.move_code.name())?;
        }
        self.settings.iter().try_for_each(|(name, value)| write!(f, ",{name}={value}"))
    }
}
