//! The autocorrelation of a picture's edges, along its rows or its columns.

/// The least change in one channel, over two pixels, that is an edge.
const THRESHOLD: u8 = 20;
/// At most this many lines are sampled, which is enough to show a period.
const SAMPLED_LINES: usize = 400;

/// For each lag, the number of pairs of edges that far apart on one line. `lines` and `along` each give a count and a
/// stride in `colours`.
pub fn autocorrelation(colours: &[[u8; 3]], lines: (usize, usize), along: (usize, usize)) -> Vec<f32> {
    let mut pairs = vec![0.0; along.0];
    for line in (0..lines.0).step_by(lines.0.div_ceil(SAMPLED_LINES).max(1)) {
        let edges = edges(&Vec::from_iter((0..along.0).map(|place| colours[line * lines.1 + place * along.1])));
        for (index, first) in edges.iter().enumerate() {
            edges[index..].iter().for_each(|second| pairs[second - first] += 1.0);
        }
    }
    pairs
}

/// The places where the gradient has a local maximum.
fn edges(line: &[[u8; 3]]) -> Vec<usize> {
    let change = |near: &[[u8; 3]]| (0..3).map(|channel| near[0][channel].abs_diff(near[2][channel])).fold(0, u8::max);
    let changes = Vec::from_iter([0].into_iter().chain(line.windows(3).map(change)));
    let is_peak = |near: &[u8]| near[1] >= THRESHOLD && near[1] > near[0] && near[1] >= near[2];
    changes.windows(3).enumerate().filter(|(_, near)| is_peak(near)).map(|(place, _)| place).collect()
}
