//! How often the colour changes at two places that lie so far apart, along the rows of a picture or its columns.

/// The least change in one channel, over two pixels, that is an edge.
const STEP: u8 = 20;
/// So many lines are enough to show what repeats.
const SAMPLED_LINES: usize = 400;

/// For each distance, the number of pairs of edges so far apart on one line. `lines` and `along` each give a count,
/// and the stride in `colours`.
pub fn autocorrelation(colours: &[[u8; 3]], lines: (usize, usize), along: (usize, usize)) -> Vec<f32> {
    let mut pairs = vec![0.0; along.0];
    for line in (0..lines.0).step_by(lines.0.div_ceil(SAMPLED_LINES).max(1)) {
        let bits = edges(&Vec::from_iter((0..along.0).map(|place| colours[line * lines.1 + place * along.1])));
        for (start, &word) in bits.iter().enumerate().filter(|(_, word)| **word != 0) {
            for (distance, count) in pairs.iter_mut().enumerate().take(along.0 - start * 64) {
                let at = start + distance / 64;
                let both = u128::from(bits[at]) | u128::from(bits.get(at + 1).copied().unwrap_or(0)) << 64;
                *count += (word & (both >> (distance % 64)) as u64).count_ones() as f32;
            }
        }
    }
    pairs
}

/// One bit for each pixel, which is set where the change peaks.
fn edges(line: &[[u8; 3]]) -> Vec<u64> {
    let change = |near: &[[u8; 3]]| (0..3).map(|channel| near[0][channel].abs_diff(near[2][channel])).fold(0, u8::max);
    let changes = Vec::from_iter([0].into_iter().chain(line.windows(3).map(change)));
    let mut bits = vec![0; line.len().div_ceil(64)];
    for (place, near) in changes.windows(3).enumerate() {
        bits[place / 64] |= u64::from(near[1] >= STEP && near[1] > near[0] && near[1] >= near[2]) << (place % 64);
    }
    bits
}
