//! Where the colour changes along the rows of a picture, or along its columns.
use std::ops::Range;

/// The least change in one channel, over two pixels, that is an edge.
const STEP: u8 = 20;
/// So many lines are enough to show what repeats.
const SAMPLED_LINES: usize = 400;

/// One bit for each pixel, line after line.
pub struct Edges {
    lines: usize,
    length: usize,
    bits: Vec<u64>,
}

impl Edges {
    /// `lines` and `along` each give a count, and the stride in `colours`.
    pub fn new(colours: &[[u8; 3]], lines: (usize, usize), along: (usize, usize)) -> Edges {
        let words = along.0.div_ceil(64);
        let mut bits = vec![0; lines.0 * words];
        for line in 0..lines.0 {
            let at = |place: usize| colours[line * lines.1 + place * along.1];
            let (mut before, mut here) = (0, 0);
            for place in 1..along.0.saturating_sub(1) {
                let (a, b) = (at(place - 1), at(place + 1));
                let next = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]));
                if here >= STEP && here > before && here >= next {
                    bits[line * words + (place - 1) / 64] |= 1 << ((place - 1) % 64);
                }
                (before, here) = (here, next);
            }
        }
        Edges { lines: lines.0, length: along.0, bits }
    }

    fn line(&self, line: usize) -> &[u64] {
        let words = self.length.div_ceil(64);
        &self.bits[line * words..][..words]
    }

    fn on_line(&self, line: usize, along: &Range<f64>) -> usize {
        let bits = self.line(line);
        whole(along, self.length).filter(|place| bits[place / 64] >> (place % 64) & 1 == 1).count()
    }

    pub fn count(&self, lines: Range<f64>, along: Range<f64>) -> usize {
        whole(&lines, self.lines).map(|line| self.on_line(line, &along)).sum()
    }

    /// For each distance, the number of pairs of edges so far apart on one line.
    pub fn autocorrelation(&self) -> Vec<f32> {
        let mut pairs = vec![0; self.length];
        for line in (0..self.lines).step_by(self.lines.div_ceil(SAMPLED_LINES).max(1)) {
            let bits = self.line(line);
            for (start, &word) in bits.iter().enumerate().filter(|(_, word)| **word != 0) {
                for (distance, count) in pairs.iter_mut().enumerate().take(self.length - start * 64) {
                    let at = start + distance / 64;
                    let both = u128::from(bits[at]) | u128::from(bits.get(at + 1).copied().unwrap_or(0)) << 64;
                    *count += (word & (both >> (distance % 64)) as u64).count_ones();
                }
            }
        }
        pairs.into_iter().map(|count| count as f32).collect()
    }
}

fn whole(range: &Range<f64>, limit: usize) -> Range<usize> {
    (range.start.round() as usize).min(limit)..(range.end.round() as usize).min(limit)
}
