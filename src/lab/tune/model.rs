//! The score as a function of the parameters, by Bayesian regression on all runs of the exploration.
//!
//! Each rung has a posterior of its own, which with a little more variance is the prior of the next. So short runs
//! guide the long ones, and give way wherever those disagree.
use super::basis::{Basis, TERMS_AN_AXIS};
use super::space::Point;
use crate::lab::matrix::{Matrix, add_scaled, dot};
use crate::statistics::mean;
use std::ops::Range;

/// The correlation between the posteriors of neighbouring rungs.
const RUNG_CORRELATION: f64 = 0.97;
/// A block's weight is its number to this power: the early ones were played far from the best point.
const FORGETTING: f64 = 2.0;
/// The prior size of a product's coefficient, against those of its two axes.
const INTERACTION: f64 = 0.3;
/// Before any run, an axis is expected to move the score by about the noise. That hyperprior weighs as this many terms.
const HYPERPRIOR_WEIGHT: f64 = 0.5;
/// Keeps the regression defined where every run has the same score.
const LEAST_VARIANCE: f64 = 1e-6;

/// The weighted sums of squares of one rung's runs, with each board's mean taken out.
struct SufficientStatistics {
    terms_by_terms: Matrix,
    terms_by_score: Vec<f64>,
    score_by_score: f64,
    /// The sum of the weights, and of their squares, over the degrees of freedom.
    weight: f64,
    weight_squared: f64,
    /// The variance of the noise, once there is a fit.
    variance: Option<f64>,
}

/// The distribution of one rung's coefficients.
pub struct Posterior<'a> {
    basis: &'a Basis,
    mean: Vec<f64>,
    covariance: Matrix,
    /// The standard deviation of one run.
    pub noise: f64,
}

#[derive(Clone, Copy)]
pub struct Gain {
    pub mean: f64,
    pub deviation: f64,
}

impl Posterior<'_> {
    pub fn gain(&self, from: &Point, to: &Point) -> Gain {
        let mut change = self.basis.terms_at(to);
        add_scaled(&mut change, -1.0, &self.basis.terms_at(from));
        Gain { mean: dot(&self.mean, &change), deviation: self.covariance.quadratic_form(&change).max(0.0).sqrt() }
    }

    pub fn mean_at(&self, point: &Point) -> f64 {
        dot(&self.mean, &self.basis.terms_at(point))
    }
}

impl SufficientStatistics {
    fn variance(&self) -> f64 {
        self.variance.unwrap_or(self.score_by_score / self.weight).max(LEAST_VARIANCE)
    }

    /// The posterior from a prior and these runs. It also renews the estimate of the noise.
    fn update<'a>(&mut self, basis: &'a Basis, prior_mean: &[f64], prior_covariance: Matrix) -> Posterior<'a> {
        let noise_precision = self.weight / self.weight_squared / self.variance();
        let precision = prior_covariance.inverse();
        let covariance = precision.combine(1.0, &self.terms_by_terms, noise_precision).inverse();
        let mut natural_mean = precision.times(prior_mean);
        add_scaled(&mut natural_mean, noise_precision, &self.terms_by_score);
        let mean = covariance.times(&natural_mean);
        let explained = 2.0 * dot(&mean, &self.terms_by_score) - self.terms_by_terms.quadratic_form(&mean);
        let model_variance = self.terms_by_terms.trace_of_product(&covariance);
        self.variance = Some((self.score_by_score - explained + model_variance) / self.weight);
        Posterior { basis, mean, covariance, noise: self.variance().sqrt() }
    }
}

pub struct Model<'a> {
    basis: &'a Basis,
    rungs: Vec<SufficientStatistics>,
    blocks: usize,
    /// The prior variance of each axis's coefficients. It is learned, so an axis that does little adds little noise.
    relevance: Vec<f64>,
}

impl<'a> Model<'a> {
    pub fn new(basis: &'a Basis, rungs: usize) -> Model<'a> {
        let empty = |_| SufficientStatistics {
            terms_by_terms: Matrix::zero(basis.size()),
            terms_by_score: vec![0.0; basis.size()],
            score_by_score: 0.0,
            weight: 0.0,
            weight_squared: 0.0,
            variance: None,
        };
        Model { rungs: (0..rungs).map(empty).collect(), basis, blocks: 0, relevance: Vec::new() }
    }

    /// Takes runs that shared a board.
    pub fn add_block(&mut self, rung: usize, points: &[Point], scores: &[f64]) {
        self.blocks += 1;
        let weight = (self.blocks as f64).powf(FORGETTING);
        let count = points.len() as f64;
        let terms: Vec<Vec<f64>> = points.iter().map(|point| self.basis.terms_at(point)).collect();
        let mut mean_terms = vec![0.0; self.basis.size()];
        terms.iter().for_each(|terms| add_scaled(&mut mean_terms, 1.0 / count, terms));
        let mean_score = mean(scores);
        let statistics = &mut self.rungs[rung];
        for (mut terms, score) in terms.into_iter().zip(scores) {
            add_scaled(&mut terms, -1.0, &mean_terms);
            statistics.terms_by_terms.add_outer_product(weight, &terms);
            add_scaled(&mut statistics.terms_by_score, weight * (score - mean_score), &terms);
            statistics.score_by_score += weight * (score - mean_score).powi(2);
        }
        statistics.weight += weight * (count - 1.0);
        statistics.weight_squared += weight * weight * (count - 1.0);
    }

    /// A posterior for each of `rungs`, all of which must have had runs.
    pub fn fit(&mut self, rungs: Range<usize>) -> Vec<Posterior<'a>> {
        let variance = self.rungs[rungs.clone()].iter().map(SufficientStatistics::variance).fold(0.0, f64::max);
        self.relevance.resize(self.basis.axes(), variance);
        let prior = self.prior();
        let (mut mean, mut covariance) = (vec![0.0; self.basis.size()], prior.clone());
        let mut posteriors = Vec::new();
        for statistics in &mut self.rungs[rungs] {
            let posterior = statistics.update(self.basis, &mean, covariance);
            mean = posterior.mean.iter().map(|mean| RUNG_CORRELATION * mean).collect();
            covariance = posterior.covariance.combine(RUNG_CORRELATION.powi(2), &prior, 1.0 - RUNG_CORRELATION.powi(2));
            posteriors.push(posterior);
        }
        posteriors.last().inspect(|top| self.learn_relevance(top, variance));
        posteriors
    }

    fn prior(&self) -> Matrix {
        let curves = self.relevance.iter().flat_map(|&variance| [variance; TERMS_AN_AXIS]);
        let product = |&(first, second): &(usize, usize)| {
            INTERACTION.powi(2) * (self.relevance[first] * self.relevance[second]).sqrt()
        };
        Matrix::diagonal(&Vec::from_iter(curves.chain(self.basis.pairs.iter().map(product))))
    }

    /// MacKay's update: the squares of an axis's coefficients, over how many of them the runs have determined.
    fn learn_relevance(&mut self, top: &Posterior, noise_variance: f64) {
        for (axis, variance) in self.relevance.iter_mut().enumerate() {
            let terms = axis * TERMS_AN_AXIS..(axis + 1) * TERMS_AN_AXIS;
            let squares: f64 = terms.clone().map(|term| top.mean[term].powi(2)).sum();
            let well_determined: f64 = terms.map(|term| 1.0 - top.covariance.row(term)[term] / *variance).sum();
            *variance = (squares + HYPERPRIOR_WEIGHT * noise_variance) / (well_determined.max(0.0) + HYPERPRIOR_WEIGHT);
        }
    }
}
