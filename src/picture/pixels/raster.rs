//! The downscaled working copy of a picture, which gives the mean colour of any box.
use super::Pixels;
use super::edges::autocorrelation;
use super::rgb::Rgb;
use crate::picture::grid::Crop;

/// A larger picture is shrunk by a whole factor. A full HD screen is not.
const WORKING_PIXELS: usize = 2_100_000;
/// A side is at most this long, since the time to find the pitch grows with its square.
const WORKING_SIDE: usize = 4096;

pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// The part of the picture that it shows.
    pub crop: Crop,
    /// The factor by which the picture was downscaled.
    pub scale: usize,
    /// The autocorrelation of the edges along the rows, and that along the columns.
    pub autocorrelations: [Vec<f32>; 2],
    /// The summed-area table, with a row and a column of zeros first.
    sums: Vec<[u32; 3]>,
}

impl Raster {
    /// The `crop` of a picture, with the `masked` part painted black.
    pub fn new(pixels: &Pixels, crop: Crop, masked: Option<Crop>) -> Raster {
        let [left, top, full_width, full_height] = [crop.x, crop.y, crop.width, crop.height].map(|it| it as usize);
        let mut scale = full_width.max(full_height).div_ceil(WORKING_SIDE).max(1);
        while (full_width / scale) * (full_height / scale) > WORKING_PIXELS {
            scale += 1;
        }
        let (width, height) = (full_width / scale, full_height / scale);
        let mut colours = Vec::with_capacity(width * height);
        let mut sums = vec![[0; 3]; (width + 1) * (height + 1)];
        for y in 0..height {
            let mut row = [0; 3];
            for x in 0..width {
                let (x0, y0) = (left + x * scale, top + y * scale);
                let side = if masked.is_some_and(|masked| masked.has(x0, y0)) { 0 } else { scale };
                let line = |down| (0..side).map(|across| pixels.at(x0 + across, y0 + down)).fold([0; 3], add);
                let colour = (0..side).map(line).fold([0; 3], add).map(|sum| sum / (scale * scale) as u32);
                colours.push(colour.map(|channel| channel as u8));
                row = add(row, colour);
                sums[(y + 1) * (width + 1) + x + 1] = add(sums[y * (width + 1) + x + 1], row);
            }
        }
        let (rows, columns) = ((height, width), (width, 1));
        let autocorrelations = [autocorrelation(&colours, rows, columns), autocorrelation(&colours, columns, rows)];
        Raster { width, height, crop, scale, autocorrelations, sums }
    }

    /// The mean colour of each box between the rising lines `xs` and `ys`, row after row. A box off the picture takes
    /// the colour of the picture's edge.
    pub fn box_means(&self, xs: &[f64], ys: &[f64]) -> Vec<Rgb> {
        let spans = |lines: &[f64], limit: usize| -> Vec<Span> {
            lines.windows(2).map(|pair| Span::new(pair[0], pair[1], limit)).collect()
        };
        let columns = spans(xs, self.width);
        let mut means = Vec::with_capacity(xs.len() * ys.len());
        let reach = columns.first().map_or(0, |first| first.lines[0])..=columns.last().map_or(0, |last| last.lines[3]);
        let mut band = vec![[0.0; 3]; self.width + 1];
        for row in spans(ys, self.height) {
            for x in reach.clone() {
                band[x] = row.mean(|y| self.sums[y * (self.width + 1) + x].map(f64::from));
            }
            means.extend(columns.iter().map(|column| Rgb(column.mean(|x| band[x]).map(|channel| channel as f32))));
        }
        means
    }
}

/// An interval with subpixel ends, as weights on four lines of the summed-area table.
struct Span {
    lines: [usize; 4],
    weights: [f64; 4],
}

impl Span {
    fn new(from: f64, to: f64, limit: usize) -> Span {
        let (from, to) = (from.clamp(0.0, limit as f64 - 0.5), to.clamp(0.5, limit as f64));
        let (first, last) = (from as usize, (to as usize).min(limit - 1));
        let (before, within) = (from - first as f64, to - last as f64);
        let weights = [before - 1.0, -before, 1.0 - within, within].map(|weight| weight / (to - from));
        Span { lines: [first, first + 1, last, last + 1], weights }
    }

    fn mean(&self, sum_to: impl Fn(usize) -> [f64; 3]) -> [f64; 3] {
        let mut mean = [0.0; 3];
        for (line, weight) in self.lines.into_iter().zip(self.weights) {
            let sum = sum_to(line);
            mean = [mean[0] + weight * sum[0], mean[1] + weight * sum[1], mean[2] + weight * sum[2]];
        }
        mean
    }
}

fn add(a: [u32; 3], b: [u32; 3]) -> [u32; 3] {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}
