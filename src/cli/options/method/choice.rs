//! A method as flags and parameter files give it. A flag goes before a file.
use super::parameter_file::{Kinds, Preamble};
use crate::cli::console::{self, Failure, usage};
use crate::formats::note;
use crate::formats::text::read_with;
use crate::game::kernel::KernelChoice;
use crate::search::{Method, Settings};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct MethodChoice {
    pub flags: Kinds,
    pub kernel: KernelChoice,
    pub settings: Settings,
    pub(super) files: Vec<(PathBuf, Preamble)>,
}

impl MethodChoice {
    pub fn read_file(&mut self, file: &Path) -> Result<(), Failure> {
        let (preamble, notes) = read_with(file, |text| Preamble::parse(text, &mut self.settings)).map_err(usage)?;
        note::messages(file, &notes).iter().for_each(|message| console::note(message));
        self.files.push((file.to_owned(), preamble));
        Ok(())
    }

    pub fn method(&self) -> Method {
        let given = || std::iter::once(&self.flags).chain(self.files.iter().rev().map(|(_, preamble)| &preamble.kinds));
        Method {
            algorithm: given().find_map(|kinds| kinds.algorithm).unwrap_or_default(),
            playout: given().find_map(|kinds| kinds.playout).unwrap_or_default(),
            move_code: given().find_map(|kinds| kinds.move_code).unwrap_or_default(),
            settings: self.settings.clone(),
            kernel: self.kernel,
        }
    }
}
