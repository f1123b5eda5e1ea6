//! The working copy of a picture: its mean colour over any box, and its edges.
use super::edges::Edges;
use super::pixels::{Crop, Pixels};
use super::rgb::Rgb;

/// A larger picture is shrunk by a whole factor. A full HD screen is not.
const WORKING_PIXELS: usize = 2_100_000;
/// Nor may a side be longer than this, since finding the pitch takes time with its square.
const WORKING_SIDE: usize = 4096;

pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// The picture's pixels along one of these.
    pub scale: usize,
    /// Where the colour changes along each row.
    pub across: Edges,
    /// Where it changes along each column.
    pub down: Edges,
    /// The summed-area table, with a row and a column of zeros first.
    sums: Vec<[u32; 3]>,
}

impl Raster {
    /// The `crop` of a picture, in which what is `hidden` is black.
    pub fn new(pixels: &Pixels, crop: Crop, hidden: Option<Crop>) -> Raster {
        let [left, top, full_width, full_height] =
            [crop.x, crop.y, crop.width, crop.height].map(|value| value as usize);
        let mut scale = full_width.max(full_height).div_ceil(WORKING_SIDE);
        while (full_width / scale) * (full_height / scale) > WORKING_PIXELS {
            scale += 1;
        }
        let (width, height) = (full_width / scale, full_height / scale);
        let mut colours = Vec::with_capacity(width * height);
        let mut sums = vec![[0; 3]; (width + 1) * (height + 1)];
        for y in 0..height {
            let mut row = [0; 3];
            for x in 0..width {
                let mut block = [0; 3];
                let corner = (left + x * scale, top + y * scale);
                if !hidden.is_some_and(|hidden| hidden.has(corner.0, corner.1)) {
                    for down in 0..scale {
                        for across in 0..scale {
                            block = add(block, pixels.at(corner.0 + across, corner.1 + down));
                        }
                    }
                }
                let colour = block.map(|sum| sum / (scale * scale) as u32);
                colours.push(colour.map(|channel| channel as u8));
                row = add(row, colour);
                sums[(y + 1) * (width + 1) + x + 1] = add(sums[y * (width + 1) + x + 1], row);
            }
        }
        let across = Edges::new(&colours, (height, width), (width, 1));
        let down = Edges::new(&colours, (width, 1), (height, width));
        Raster { width, height, scale, across, down, sums }
    }

    /// The mean colour of each box between the rising lines `xs` and `ys`, row after row. A box off the picture takes
    /// the colour of the picture's edge.
    pub fn boxes(&self, xs: &[f64], ys: &[f64]) -> Vec<Rgb> {
        let spans = |lines: &[f64], limit: usize| -> Vec<(f64, f64)> {
            let limit = limit as f64;
            lines.windows(2).map(|pair| (pair[0].clamp(0.0, limit - 0.5), pair[1].clamp(0.5, limit))).collect()
        };
        let columns = spans(xs, self.width);
        let mut means = Vec::with_capacity(xs.len() * ys.len());
        for (top, bottom) in spans(ys, self.height) {
            let (upper, lower) = (between(top, self.height), between(bottom, self.height));
            let line = |y: usize| &self.sums[y * (self.width + 1)..][..=self.width];
            let lines = [line(upper.0), line(upper.0 + 1), line(lower.0), line(lower.0 + 1)];
            let at = |line: usize, x: usize| lines[line][x].map(f64::from);
            let strip = |x: usize| (mix(at(0, x), at(1, x), upper.1), mix(at(2, x), at(3, x), lower.1));
            let sum_to = |x: f64| {
                let (x, part) = between(x, self.width);
                let (near, far) = (strip(x), strip(x + 1));
                let (above, below) = (mix(near.0, far.0, part), mix(near.1, far.1, part));
                [below[0] - above[0], below[1] - above[1], below[2] - above[2]]
            };
            let mut last = (0.0, [0.0; 3]);
            for &(left, right) in &columns {
                let before = if left == last.0 { last.1 } else { sum_to(left) };
                last = (right, sum_to(right));
                let weight = 1.0 / ((right - left) * (bottom - top));
                means.push(Rgb([0, 1, 2].map(|channel| ((last.1[channel] - before[channel]) * weight) as f32)));
            }
        }
        means
    }
}

fn add(a: [u32; 3], b: [u32; 3]) -> [u32; 3] {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

fn mix(a: [f64; 3], b: [f64; 3], part: f64) -> [f64; 3] {
    [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part, a[2] + (b[2] - a[2]) * part]
}

/// The pixel that `place` lies in, and how far into it.
fn between(place: f64, limit: usize) -> (usize, f64) {
    let pixel = (place as usize).min(limit - 1);
    (pixel, place - pixel as f64)
}
