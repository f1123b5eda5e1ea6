//! The Python package, over the public Rust library alone.
mod answer;
mod arguments;
mod arrays;
mod batch;
mod board;
mod position;
mod rules;
mod screenshot;
mod search;
mod solver;
mod spelling;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::answer::{Answer, check};
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::board::{Board, generate};
    #[pymodule_export]
    use crate::position::{Group, Position};
    #[pymodule_export]
    use crate::rules::Rules;
    #[pymodule_export]
    use crate::solver::{Solver, solve};
}
