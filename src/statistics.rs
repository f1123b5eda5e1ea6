//! Paired differences, their intervals, and when it is fair to look at them.
use serde::Serialize;
use std::f64::consts::FRAC_PI_2;

/// The significance level: the chance of naming a winner between two equal configurations.
pub const ALPHA: f64 = 0.05;
/// The part of that chance which all the interim looks share.
const EARLY_ALPHA: f64 = 0.01;
const FIRST_LOOK: usize = 8;

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Of a sample, with Bessel's correction.
pub fn standard_deviation(values: &[f64]) -> f64 {
    let mean = mean(values);
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (values.len() as f64 - 1.0)).sqrt()
}

/// The chance that Student's t lies within ±√freedom · tan(angle). For whole degrees of freedom it is a finite series.
fn t_central_probability(freedom: usize, angle: f64) -> f64 {
    let (sine, cosine) = angle.sin_cos();
    let is_odd = freedom % 2 == 1;
    let mut term = if is_odd { cosine } else { 1.0 };
    let mut sum = 0.0;
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    if is_odd { (angle + sine * sum) / FRAC_PI_2 } else { sine * sum }
}

/// The two-sided critical value: the size that Student's t exceeds with chance `alpha`.
pub fn t_quantile(freedom: usize, alpha: f64) -> f64 {
    let bisect = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if t_central_probability(freedom, middle) < 1.0 - alpha { (middle, high) } else { (low, middle) }
    };
    (freedom as f64).sqrt() * (0..48).fold((0.0, FRAC_PI_2), bisect).0.tan()
}

/// What a [`Difference`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Its interval lies above zero.
    Better,
    /// Its interval lies below zero.
    Worse,
    /// It may be chance.
    Unclear,
}

impl Verdict {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Verdict::Better => "better",
            Verdict::Worse => "worse",
            Verdict::Unclear => "no clear difference",
        }
    }
}

/// The mean difference between two searches on the same boards, with the interval that `samegame bench` gives.
///
/// ```
/// let difference = samegame::Difference::paired(&[10.0, 20.0, 30.0, 40.0, 50.0]);
/// assert_eq!(difference.to_string(), "+30.0 a board (95% interval +10.4 to +49.6): better");
/// ```
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The mean over the pairs.
    pub mean: f64,
    /// The lower end of the interval. There is none around a single pair.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
    /// The number of pairs.
    pub pairs: usize,
    /// Whether the interval leaves out zero.
    pub verdict: Verdict,
}

impl Difference {
    /// Student's 95% interval. Pass one difference for each board: the mean over its seeds, if it has several.
    pub fn paired(differences: &[f64]) -> Difference {
        Difference::of(differences, ALPHA)
    }

    /// Student's interval for the mean of `differences`, which misses with chance `alpha`.
    pub(crate) fn of(differences: &[f64], alpha: f64) -> Difference {
        let pairs = differences.len();
        let standard_error = standard_deviation(differences) / (pairs as f64).sqrt();
        Difference::around(mean(differences), standard_error, pairs.saturating_sub(1), pairs, alpha)
    }

    /// The same for an estimate with this standard error, and these degrees of freedom.
    pub(crate) fn around(mean: f64, standard_error: f64, freedom: usize, pairs: usize, alpha: f64) -> Difference {
        let margin = (freedom > 0).then(|| t_quantile(freedom, alpha) * standard_error);
        // A few equal differences have no spread, yet can be chance: then the sign test decides.
        let verdict = match margin {
            Some(0.0) if 0.5f64.powf(pairs as f64 - 1.0) > alpha => Verdict::Unclear,
            Some(margin) if mean > margin => Verdict::Better,
            Some(margin) if mean < -margin => Verdict::Worse,
            _ => Verdict::Unclear,
        };
        let (low, high) = margin.map(|margin| (mean - margin, mean + margin)).unzip();
        Difference { mean, low, high, pairs, verdict }
    }
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let decimals = f.precision().unwrap_or(1);
        write!(f, "{:+.decimals$} a board", self.mean)?;
        if let (Some(low), Some(high)) = (self.low, self.high) {
            write!(f, " (95% interval {low:+.decimals$} to {high:+.decimals$})")?;
        }
        write!(f, ": {}", self.verdict.words())
    }
}

/// After how many of `boards` the results are judged, each time at what significance level. The levels add up to
/// [`ALPHA`], so stopping at the first clear look names no more false winners than one look would.
pub fn looks(boards: usize, stop_early: bool) -> Vec<(usize, f64)> {
    let doublings = std::iter::successors(Some(FIRST_LOOK), |seen| seen.checked_mul(2));
    let early: Vec<usize> = doublings.take_while(|&seen| stop_early && seen < boards).collect();
    let last = (boards, if early.is_empty() { ALPHA } else { ALPHA - EARLY_ALPHA });
    early.iter().map(|&seen| (seen, EARLY_ALPHA / early.len() as f64)).chain([last]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Random;

    #[test]
    fn students_quantiles_are_those_of_the_tables() {
        let tables = [(1, 0.05, 12.706), (2, 0.05, 4.303), (3, 0.01, 5.841), (30, 0.001, 3.646), (99_999, 0.05, 1.960)];
        for (freedom, alpha, expected) in tables {
            assert!((t_quantile(freedom, alpha) - expected).abs() < 1e-3, "{freedom}");
        }
    }

    #[test]
    fn the_interval_is_students() {
        let difference = Difference::of(&[1.0, 2.0, 3.0, 4.0, 5.0], ALPHA);
        assert!((difference.low.unwrap() - 1.0368).abs() < 1e-3 && (difference.high.unwrap() - 4.9632).abs() < 1e-3);
        assert_eq!(difference.verdict, Verdict::Better);
        assert_eq!(Difference::of(&[7.0], ALPHA).verdict, Verdict::Unclear);
        assert_eq!(Difference::of(&[7.0, 7.0], ALPHA).verdict, Verdict::Unclear);
        assert_eq!(Difference::of(&[-7.0; 6], ALPHA).verdict, Verdict::Worse);
    }

    #[test]
    fn equal_configurations_win_one_time_in_twenty_with_or_without_early_looks() {
        let mut random = Random::new(1);
        for stop_early in [false, true] {
            let mut names_a_winner = || {
                let differences: Vec<f64> = (0..70).map(|_| random.unit().ln() - random.unit().ln()).collect();
                let is_clear = |(seen, alpha)| Difference::of(&differences[..seen], alpha).verdict != Verdict::Unclear;
                looks(70, stop_early).into_iter().any(is_clear)
            };
            let wins = (0..4000).filter(|_| names_a_winner()).count();
            assert!((130..=230).contains(&wins), "{wins} in 4000");
        }
    }
}
