//! Rules, by a preset's name or built up.
use crate::arguments::{Whole, bad_value, named};
use pyo3::prelude::*;

/// A preset, with any of its rules changed. A polynomial is a list of terms, constant first: `[4, -4, 1]` is (k-2)^2.
/// Terms may be fractions if the total is always whole: `[0, 0.5, 0.5]` is k(k+1)/2.
#[pyclass(frozen, eq, module = "samegame")]
#[derive(Clone, PartialEq)]
pub struct Rules(pub samegame::Rules);

fn preset(name: &str) -> PyResult<samegame::Rules> {
    samegame::Rules::named(name).ok_or_else(|| {
        bad_value(format!("`{name}` is no preset; the presets are {}", samegame::Rules::preset_names().join(", ")))
    })
}

/// The rules that a `Rules` or a preset's name stands for.
pub fn rules_of(given: &Bound<PyAny>) -> PyResult<samegame::Rules> {
    given.cast::<Rules>().map_or_else(|_| preset(&given.to_string()), |rules| Ok(rules.get().0.clone()))
}

type Terms<'py> = Vec<Bound<'py, PyAny>>;

/// An `int`, a `float` and a `Fraction` all print as the library reads them.
fn with_terms(rules: samegame::Rules, name: &str, terms: Option<Terms>) -> PyResult<samegame::Rules> {
    let Some(terms) = terms else { return Ok(rules) };
    let spell = |term: &Bound<PyAny>| {
        term.extract::<f64>().map(|_| term.to_string()).map_err(|_| bad_value(format!("{term:?} is not a number")))
    };
    rules.with_rule(name, &terms.iter().map(spell).collect::<PyResult<Vec<_>>>()?.join(",")).map_err(bad_value)
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (
        preset = "contest", *, move_score = None, clear_bonus = None, end_bonus = None, deduction = None,
        deduct_per_colour = None, min_group = None, close_columns = None, clear_first = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python's keyword arguments")]
    fn new(
        preset: &str,
        move_score: Option<Terms>,
        clear_bonus: Option<Whole<i64>>,
        end_bonus: Option<Terms>,
        deduction: Option<Terms>,
        deduct_per_colour: Option<bool>,
        min_group: Option<Whole<usize>>,
        close_columns: Option<&str>,
        clear_first: Option<bool>,
    ) -> PyResult<Rules> {
        let mut rules = self::preset(preset)?;
        rules = with_terms(rules, "move_score", move_score)?;
        if let Some(Whole(points)) = clear_bonus {
            rules = rules.with_clear_bonus(points);
        }
        rules = with_terms(rules, "end_bonus", end_bonus)?;
        rules = with_terms(rules, "deduction", deduction)?;
        if let Some(per_colour) = deduct_per_colour {
            rules = rules.with_deduct_per_colour(per_colour);
        }
        if let Some(Whole(tiles)) = min_group {
            rules = rules.with_min_group(tiles);
        }
        if let Some(name) = close_columns {
            rules = rules.with_closing(named(name)?);
        }
        if let Some(clear_first) = clear_first {
            rules = rules.with_clear_first(clear_first);
        }
        Ok(Rules(rules))
    }

    /// Whether fewer tiles left come before a higher score.
    #[getter]
    fn clears_first(&self) -> bool {
        self.0.clears_first()
    }

    /// Reads the text of a rules file.
    #[staticmethod]
    fn from_toml(text: &str) -> PyResult<Rules> {
        samegame::Rules::from_toml(text).map(Rules).map_err(bad_value)
    }

    /// The names of the presets.
    #[staticmethod]
    fn presets() -> Vec<&'static str> {
        samegame::Rules::preset_names()
    }

    fn __repr__(&self) -> String {
        format!("{:?}", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Rules>().getattr("_unpickle")?, (serde_json::to_string(&self.0).map_err(bad_value)?,)))
    }

    #[staticmethod]
    fn _unpickle(json: &str) -> PyResult<Rules> {
        serde_json::from_str(json).map(Rules).map_err(bad_value)
    }
}
