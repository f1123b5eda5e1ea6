//! Lengths of time as people read them, and as `--time` takes them.
use std::time::Duration;

/// Rounded to two units at most: `250ms`, `45s`, `7m 20s`, `8h`.
pub fn short_time(seconds: f64) -> String {
    let step_in_ms = match seconds {
        86_400.0.. => 3_600_000.0,
        3600.0.. => 60_000.0,
        10.0.. => 1000.0,
        1.0.. => 100.0,
        _ => 1.0,
    };
    let rounded = Duration::from_millis(((seconds * 1000.0 / step_in_ms).round() * step_in_ms) as u64);
    // A month is no whole number of days, and leaves a tail of small units.
    Vec::from_iter(humantime::format_duration(rounded).to_string().split(' ').take(2)).join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_time_has_its_two_largest_units() {
        let words = [0.0, 0.25, 2.04, 59.7, 440.0, 28_805.0, 90_000.0, 3e6].map(super::short_time);
        assert_eq!(words, ["0s", "250ms", "2s", "1m", "7m 20s", "8h", "1day 1h", "1month 4days"]);
    }
}
