//! The terms of the model: a smooth curve along each axis, and a product for each pair of axes.
use super::space::{Point, Space};
use std::f64::consts::PI;

/// A line and cosines, for each axis.
pub const TERMS_AN_AXIS: usize = 8;
/// The higher cosines are scaled down by this power of their frequency, so that the curves are smooth.
const SMOOTHNESS: f64 = 1.5;
/// Past this many axes, there are too many pairs to learn or to fit quickly.
const MOST_INTERACTING: usize = 16;

pub struct Basis {
    /// By axis and level. The line comes first.
    curves: Vec<Vec<[f64; TERMS_AN_AXIS]>>,
    pub pairs: Vec<(usize, usize)>,
}

impl Basis {
    pub fn of(space: &Space) -> Basis {
        let terms = |coordinate: f64| {
            let cosine = |frequency: f64| (frequency * PI * coordinate).cos() / frequency.powf(SMOOTHNESS);
            std::array::from_fn(|term| if term == 0 { 2.0 * coordinate - 1.0 } else { cosine(term as f64) })
        };
        let curves = space.axes.iter().map(|axis| axis.levels.iter().map(|level| terms(level.coordinate)).collect());
        let interacting = if space.axes.len() <= MOST_INTERACTING { space.axes.len() } else { 0 };
        let pairs = (0..interacting).flat_map(|second| (0..second).map(move |first| (first, second))).collect();
        Basis { curves: curves.collect(), pairs }
    }

    pub fn axes(&self) -> usize {
        self.curves.len()
    }

    pub fn size(&self) -> usize {
        self.axes() * TERMS_AN_AXIS + self.pairs.len()
    }

    /// The curves' terms axis by axis, and then the products.
    pub fn terms_at(&self, point: &Point) -> Vec<f64> {
        let of_axis = |axis: usize| self.curves[axis][point[axis]];
        let products = self.pairs.iter().map(|&(first, second)| of_axis(first)[0] * of_axis(second)[0]);
        let mut terms = Vec::with_capacity(self.size());
        (0..self.axes()).for_each(|axis| terms.extend_from_slice(&of_axis(axis)));
        terms.extend(products);
        terms
    }
}
