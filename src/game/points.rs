//! The contest's points for one test.
use super::Score;

/// ceil(10^(2 − best/score)), where the best score includes this one. The two whole values are decided in integers.
pub fn contest_points(score: Score, best_known: Score) -> u32 {
    if score <= 0 {
        0
    } else if score >= best_known {
        10
    } else if score <= best_known / 2 {
        1
    } else {
        (10f64.powf(2.0 - best_known as f64 / score as f64).ceil() as u32).clamp(2, 10)
    }
}

#[cfg(test)]
mod tests {
    use super::contest_points;

    #[test]
    fn points_follow_the_formula_at_its_edges() {
        let cases =
            [(0, 100, 0), (-4, -4, 0), (1, 1 << 50, 1), (500, 1000, 1), (501, 1000, 2), (501, 1001, 2), (500, 1001, 1)];
        let near_the_top = [(956, 1000, 9), (957, 1000, 10), (1000, 1000, 10), (2000, 1000, 10), (750, 1000, 5)];
        for (score, best, points) in cases.into_iter().chain(near_the_top) {
            assert_eq!(contest_points(score, best), points, "{score} against {best}");
        }
    }
}
