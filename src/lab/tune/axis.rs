//! The values at which one parameter is tried.
use crate::search::params::{Declared, Scale};

const STEPS: usize = 40;
/// A stretched scale is about linear below this share of its range's end.
const KNEE: f64 = 0.02;
/// Whole numbers that span less than this factor are evenly spaced.
const WIDE_SPAN: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Range {
    pub declared: &'static Declared,
    pub low: f64,
    pub high: f64,
}

impl Range {
    pub fn whole(declared: &'static Declared) -> Range {
        Range { declared, low: declared.range.0, high: declared.range.1 }
    }

    /// The value on a scale whose equal steps matter about equally, and the way back.
    fn transform(self) -> (impl Fn(f64) -> f64, impl Fn(f64) -> f64) {
        let scale = match self.declared.scale {
            Scale::Whole if self.low > 0.0 && self.high > WIDE_SPAN * self.low => Scale::Logarithmic,
            scale => scale,
        };
        let knee = KNEE * self.declared.range.1;
        let forward = move |value: f64| match scale {
            Scale::Logarithmic => value.ln(),
            Scale::Stretched => (value / knee).asinh(),
            Scale::Linear | Scale::Whole => value,
        };
        let inverse = move |transformed: f64| match scale {
            Scale::Logarithmic => transformed.exp(),
            Scale::Stretched => transformed.sinh() * knee,
            Scale::Linear | Scale::Whole => transformed,
        };
        (forward, inverse)
    }

    /// From 0 at the low end to 1 at the high one.
    pub fn coordinate_of(self, value: f64) -> f64 {
        let (forward, _) = self.transform();
        (forward(value) - forward(self.low)) / (forward(self.high) - forward(self.low))
    }

    fn value_at(self, coordinate: f64) -> f64 {
        let (forward, inverse) = self.transform();
        inverse(forward(self.low) + coordinate * (forward(self.high) - forward(self.low)))
    }

    /// With no more digits than tell it from the next step's.
    fn value_of_step(self, step: usize) -> f64 {
        let [value, next] = [step, step + 1].map(|step| self.value_at(step as f64 / STEPS as f64));
        let last_digit = (next - value).log10().floor().clamp(-15.0, 15.0) as i32;
        let rounded = format!("{}e{last_digit}", (value / 10f64.powi(last_digit)).round()).parse().unwrap_or(value);
        // Adding zero turns −0 into 0.
        self.declared.nearest_allowed(rounded).clamp(self.low, self.high) + 0.0
    }
}

#[derive(Clone, Copy)]
pub struct Level {
    pub value: f64,
    pub coordinate: f64,
}

pub struct Axis {
    pub range: Range,
    /// `None` follows the budget.
    pub start: Option<f64>,
    pub levels: Vec<Level>,
    /// The level of the start, or else the middle one.
    pub origin: usize,
    /// The level of the default, if that is a number in the range.
    pub default: Option<usize>,
}

impl Axis {
    /// `start` must lie in the range.
    pub fn new(range: Range, start: Option<f64>, default: Option<f64>) -> Axis {
        let default = default.filter(|default| (range.low..=range.high).contains(default));
        let mut values = Vec::from_iter((0..=STEPS).map(|step| range.value_of_step(step)).chain(start).chain(default));
        values.sort_by(f64::total_cmp);
        values.dedup();
        let level_of = |wanted| values.iter().position(|&value| Some(value) == wanted);
        let (origin, default) = (level_of(start).unwrap_or(values.len() / 2), level_of(default));
        let levels = values.into_iter().map(|value| Level { value, coordinate: range.coordinate_of(value) }).collect();
        Axis { range, start, levels, origin, default }
    }

    pub fn name(&self) -> &'static str {
        self.range.declared.name
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::params::DECLARED;

    #[test]
    fn the_levels_are_short_allowed_numbers_that_span_the_range() {
        for declared in DECLARED {
            let levels = Axis::new(Range::whole(declared), None, None).levels;
            assert!(levels[0].coordinate < 0.02 && levels[levels.len() - 1].coordinate > 0.98, "{}", declared.name);
            for Level { value, .. } in levels {
                assert_eq!(declared.parse(&value.to_string()), Ok(value));
                assert!(format!("{value:e}").len() <= 8, "{} = {value}", declared.name);
            }
        }
    }
}
