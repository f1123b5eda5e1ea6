//! The games that are known by name.
use super::{Error, ErrorKind};
use crate::game::{self, Board, PRESETS, Rules};

/// A game that `--rules` knows by name.
///
/// ```
/// use samegame::{Preset, Rules};
///
/// let former = Preset::all().find(|preset| preset.name() == "former").unwrap();
/// assert_eq!((former.size(), former.colours()), ((9, 7), 4));
/// assert_eq!(Some(former.rules()), Rules::named("former"));
/// assert!(former.summary().contains("fewest moves"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset(&'static game::Preset);

impl Preset {
    /// Every preset, the default first.
    pub fn all() -> impl Iterator<Item = Preset> {
        PRESETS.iter().map(Preset)
    }

    /// The name that [`Rules::named`] takes.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its scoring in one line, for people to read. The wording may change.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The rows and columns of its usual board. The rules take any.
    pub fn size(self) -> (usize, usize) {
        (self.0.shape.rows, self.0.shape.columns)
    }

    /// Whether the game has boards of this size. A preset that is only a way of scoring, such as `squares`, fits none.
    ///
    /// ```
    /// let fitting = samegame::Preset::all().filter(|preset| preset.fits(10, 10)).map(|preset| preset.name());
    /// assert_eq!(Vec::from_iter(fitting), ["brick-pop", "popstar"]);
    /// ```
    pub fn fits(self, rows: usize, columns: usize) -> bool {
        self.0.fits(rows, columns)
    }

    /// The number of colours on its usual board.
    pub fn colours(self) -> usize {
        self.0.shape.colours
    }

    /// How it is played and scored.
    pub fn rules(self) -> Rules {
        self.0.rules()
    }
}

impl Board {
    /// The rules for a board whose game nobody has named: the contest's. A board from a screenshot has none, and the
    /// error names the games whose boards have its size.
    pub fn default_rules(&self) -> Result<Rules, Error> {
        game::Preset::default_for(self).map(game::Preset::rules).map_err(|cause| Error::new(ErrorKind::Rules, cause))
    }
}
