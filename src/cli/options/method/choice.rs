//! A method as flags and parameter files give it. A flag goes before a file.
use super::parameter_file::{Categoricals, Header};
use crate::cli::console::{Failure, usage};
use crate::cli::options::tell_notes;
use crate::cli::values::{self, one_of};
use crate::formats::text::read_with;
use crate::game::kernel::KernelChoice;
use crate::search::{Algorithm, Method, Settings};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct MethodChoice {
    pub flags: Categoricals,
    pub kernel: KernelChoice,
    pub settings: Settings,
    pub(super) files: Vec<(PathBuf, Header)>,
}

/// The names and values in the list of a `--config`.
pub fn config_items(list: &str) -> Result<Vec<(String, String)>, Failure> {
    let items = list.split(',').map(str::trim).filter(|item| !["", "default"].contains(item));
    let item = |item: &str| match one_of::<Algorithm>(item) {
        Ok(_) => Ok(("algo".to_owned(), item.to_owned())),
        Err(_) => values::assignment(item).map_err(|hint| usage(format!("`{item}` in --config: {hint}"))),
    };
    items.map(item).collect()
}

impl MethodChoice {
    /// Takes one of [`config_items`].
    pub fn apply(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        match name.replace('-', "_").as_str() {
            "algo" => self.flags.algorithm = Some(one_of(value).map_err(usage)?),
            "playout" => self.flags.playout = Some(one_of(value).map_err(usage)?),
            "move_code" => self.flags.move_code = Some(one_of(value).map_err(usage)?),
            "kernel" => self.kernel = one_of(value).map_err(usage)?,
            "params" => self.read_file(Path::new(value))?,
            _ => self.settings.set(name, value).map_err(usage)?,
        }
        Ok(())
    }

    pub fn with_config(mut self, list: &str) -> Result<MethodChoice, Failure> {
        config_items(list)?.iter().try_for_each(|(name, value)| self.apply(name, value))?;
        Ok(self)
    }

    pub fn read_file(&mut self, file: &Path) -> Result<(), Failure> {
        let (header, notes) = read_with(file, |text| Header::parse(text, &mut self.settings)).map_err(usage)?;
        tell_notes(file, &notes);
        self.files.push((file.to_owned(), header));
        Ok(())
    }

    pub fn method(&self) -> Method {
        let given = || [self.flags].into_iter().chain(self.files.iter().rev().map(|(_, header)| header.categoricals));
        Method {
            algorithm: given().find_map(|source| source.algorithm).unwrap_or_default(),
            playout: given().find_map(|source| source.playout).unwrap_or_default(),
            move_code: given().find_map(|source| source.move_code).unwrap_or_default(),
            settings: self.settings.clone(),
            kernel: self.kernel,
        }
    }
}
