//! Rules of one's own.
use super::{Error, ErrorKind};
use crate::formats::rules_file::RuleChoices;
use crate::formats::{OwnRules, text};
use crate::game::{Board, Closing, Polynomial, Preset, Rules, UnnamedGame};

/// Each `with_` method changes one rule. Rules that are impossible, or that could overflow a score, are refused when
/// they meet a board.
///
/// ```
/// use samegame::Rules;
///
/// let built = Rules::contest().with_clear_bonus(1000).with_deduct_per_colour(true);
/// assert_eq!(built, Rules::standard());
/// let built = Rules::contest().with_move_score(&[0, -1, 1]).with_deduction(&[]);
/// assert_eq!(Some(built), Rules::named("bubblet"));
/// ```
impl Rules {
    /// Reads a rules file, as `--rules FILE` does.
    ///
    /// ```
    /// # use samegame::Rules;
    /// let rules = Rules::from_toml("preset = 'standard'\nmin_group = 3")?;
    /// assert_eq!(rules, Rules::standard().with_min_group(3));
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn from_toml(toml: &str) -> Result<Rules, Error> {
        let (choices, _) = RuleChoices::parse(&text::decode(toml.as_bytes())).map_err(Error::of_text)?;
        Ok(choices.resolve(&OwnRules::default()))
    }

    /// Changes the rule that a rules file calls `name`, to a `value` as its flag takes it. A polynomial's terms may be
    /// fractions here, if its total is always whole.
    ///
    /// ```
    /// # use samegame::Rules;
    /// let triangular = Rules::contest().with_rule("move_score", "0, 1/2, 1/2")?.with_deduction(&[]);
    /// let answer = samegame::check(&"aaaa".parse()?, &triangular, &samegame::parse_moves("1\n1 1")?)?;
    /// assert_eq!(answer.score(), 10);
    /// assert!(Rules::contest().with_rule("move_score", "0, 0, 0.5").is_err());
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn with_rule(self, name: &str, value: &str) -> Result<Rules, Error> {
        let mut choices = RuleChoices::default();
        choices.set(name, value).map_err(|cause| Error::new(ErrorKind::Rules, cause))?;
        Ok(choices.change(choices.preset.map_or(self, Preset::rules)))
    }

    /// A move's score, as a polynomial in the group's size, constant first: `[4, -4, 1]` is (k−2)².
    pub fn with_move_score(self, terms: &[i64]) -> Rules {
        Rules { move_score: Polynomial::of(terms), ..self }
    }

    /// The points for leaving no tile.
    pub fn with_clear_bonus(self, points: i64) -> Rules {
        Rules { clear_bonus: points, ..self }
    }

    /// The points added at the end, as a polynomial in the number of tiles left. They stop at zero.
    pub fn with_end_bonus(self, terms: &[i64]) -> Rules {
        Rules { end_bonus: Polynomial::of(terms), ..self }
    }

    /// The points taken off at the end, as a polynomial in the number of tiles left.
    pub fn with_deduction(self, terms: &[i64]) -> Rules {
        Rules { deduction: Polynomial::of(terms), ..self }
    }

    /// Whether the deduction is made for each colour that is left, and not once for all tiles.
    pub fn with_deduct_per_colour(self, per_colour: bool) -> Rules {
        Rules { deduct_per_colour: per_colour, ..self }
    }

    /// The smallest group that can be removed, from 1 to 5.
    pub fn with_min_group(self, tiles: usize) -> Rules {
        Rules { min_group: tiles, ..self }
    }

    /// Whether fewer tiles left come before a higher score. The score itself stays as it is.
    pub fn with_clear_first(self, clear_first: bool) -> Rules {
        Rules { clear_first, ..self }
    }

    /// What becomes of empty columns.
    pub fn with_closing(self, closing: Closing) -> Rules {
        Rules { close_columns: closing, ..self }
    }
}

impl Board {
    /// The rules for a board whose game nobody has named: the contest's. A board from a screenshot has none, and the
    /// error names the games whose boards have its size.
    pub fn default_rules(&self) -> Result<Rules, Error> {
        UnnamedGame::of(self).map_or(Ok(Rules::contest()), |cause| Err(Error::new(ErrorKind::Rules, cause)))
    }
}
