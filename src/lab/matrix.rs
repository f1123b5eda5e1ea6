//! Small dense symmetric matrices, for least squares.

#[derive(Clone)]
pub struct Matrix {
    size: usize,
    entries: Vec<f64>,
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn add_scaled(sum: &mut [f64], factor: f64, term: &[f64]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += factor * term);
}

impl Matrix {
    pub fn zero(size: usize) -> Matrix {
        Matrix { size, entries: vec![0.0; size * size] }
    }

    pub fn diagonal(values: &[f64]) -> Matrix {
        let mut matrix = Matrix::zero(values.len());
        values.iter().enumerate().for_each(|(index, &value)| matrix.row_mut(index)[index] = value);
        matrix
    }

    pub fn row(&self, index: usize) -> &[f64] {
        &self.entries[index * self.size..][..self.size]
    }

    fn row_mut(&mut self, index: usize) -> &mut [f64] {
        &mut self.entries[index * self.size..][..self.size]
    }

    /// Adds `weight` times the outer product of `vector` with itself.
    pub fn add_outer_product(&mut self, weight: f64, vector: &[f64]) {
        for (index, value) in vector.iter().enumerate() {
            add_scaled(self.row_mut(index), weight * value, vector);
        }
    }

    /// The linear combination of `own` times this matrix and `others` times `other`.
    pub fn combine(&self, own: f64, other: &Matrix, others: f64) -> Matrix {
        let entries = self.entries.iter().zip(&other.entries).map(|(a, b)| own * a + others * b).collect();
        Matrix { size: self.size, entries }
    }

    pub fn times(&self, vector: &[f64]) -> Vec<f64> {
        (0..self.size).map(|index| dot(self.row(index), vector)).collect()
    }

    /// vᵀMv.
    pub fn quadratic_form(&self, vector: &[f64]) -> f64 {
        let filled = vector.iter().enumerate().filter(|(_, value)| **value != 0.0);
        filled.map(|(index, value)| value * dot(self.row(index), vector)).sum()
    }

    pub fn trace_of_product(&self, other: &Matrix) -> f64 {
        dot(&self.entries, &other.entries)
    }

    /// By Gauss-Jordan elimination. The matrix must be positive definite, and so needs no pivoting.
    pub fn inverse(mut self) -> Matrix {
        for pivot in 0..self.size {
            let divisor = std::mem::replace(&mut self.row_mut(pivot)[pivot], 1.0);
            self.row_mut(pivot).iter_mut().for_each(|entry| *entry /= divisor);
            let pivot_row = self.row(pivot).to_vec();
            for index in (0..self.size).filter(|&index| index != pivot) {
                let factor = std::mem::take(&mut self.row_mut(index)[pivot]);
                add_scaled(self.row_mut(index), -factor, &pivot_row);
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Random;

    #[test]
    fn the_inverse_undoes_the_matrix() {
        let mut random = Random::new(1);
        let mut vector = || Vec::from_iter((0..20).map(|_| random.unit() - 0.5));
        let mut matrix = Matrix::zero(20);
        (0..30).for_each(|_| matrix.add_outer_product(2.0, &vector()));
        let original = vector();
        let undone = matrix.clone().inverse().times(&matrix.times(&original));
        assert!(original.iter().zip(undone).all(|(a, b)| (a - b).abs() < 1e-9));
    }
}
