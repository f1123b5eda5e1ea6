//! A scene as pixels.
use super::scene::{Background, Finish, Highlight, Paint, Scene, Shape};
use crate::game::{Cell, Colour, Random};

const WHITE: Paint = [255.0; 3];
const BLACK: Paint = [0.0; 3];

fn mix(from: Paint, to: Paint, part: f64) -> Paint {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * part.clamp(0.0, 1.0))
}

impl Scene {
    /// Red, green and blue. Each pixel is the mean of two points, which softens the edges.
    pub fn draw(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let mut bytes = Vec::new();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (f64::from(x), f64::from(y)))) {
            bytes.extend(mix(self.at(x + 0.25, y + 0.25), self.at(x + 0.75, y + 0.75), 0.5).map(|value| value as u8));
        }
        let Some(quality) = self.jpeg_quality else { return bytes };
        let mut file = Vec::new();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, quality);
        encoder.encode(&bytes, width, height, image::ExtendedColorType::Rgb8).unwrap();
        image::load_from_memory(&file).unwrap().into_bytes()
    }

    fn at(&self, x: f64, y: f64) -> Paint {
        if let Some(paint) = self.pointer.and_then(|[tip_x, tip_y]| self.arrow(x - tip_x, y - tip_y)) {
            return paint;
        }
        let (across, down) = ((x - self.origin[0]) / self.pitch[0], (y - self.origin[1]) / self.pitch[1]);
        let beyond = |place: f64, cells: usize, pitch: f64| (-place).max(place - cells as f64) * pitch;
        let outside =
            beyond(across, self.board.columns(), self.pitch[0]).max(beyond(down, self.board.rows(), self.pitch[1]));
        match self.window {
            Some(paint) if outside > 3.0 => self.chrome(paint, x, y, outside),
            _ if outside >= 0.0 => self.behind(x, y, None),
            _ => self.tile(across, down).unwrap_or_else(|| self.behind(x, y, Some((across, down)))),
        }
    }

    fn arrow(&self, x: f64, y: f64) -> Option<Paint> {
        let inside = x.min((y - x) * 0.7).min((self.pitch[0] * 0.6).min(18.0) - y - 0.3 * x);
        (inside > 0.0).then_some(if inside > 1.0 { WHITE } else { BLACK })
    }

    fn chrome(&self, paint: Paint, x: f64, y: f64, outside: f64) -> Paint {
        let ink = if paint[1] > 128.0 { BLACK } else { WHITE };
        let is_text = outside > 8.0 && (y / 14.0) as u32 % 3 == 1 && ((x / 70.0) as u32).is_multiple_of(2);
        let is_stroke = is_text && Random::mix((x / 2.0) as u64, (y / 5.0) as u64).is_multiple_of(3);
        if is_stroke { ink } else { mix(paint, ink, if outside < 6.0 || y < 24.0 { 0.4 } else { 0.0 }) }
    }

    fn contrasting(&self) -> Paint {
        if self.background_paint[1] > 128.0 { BLACK } else { WHITE }
    }

    fn behind(&self, x: f64, y: f64, on_board: Option<(f64, f64)>) -> Paint {
        let wave = |length: f64, slant: f64| libm::sin((x + slant * y) / length + libm::sin(y / length * 1.3));
        match (self.background, on_board) {
            (Background::Gradient, _) => {
                mix(self.background_paint, [90.0, 120.0, 150.0], 0.6 * y / f64::from(self.size[1]))
            }
            (Background::Clouds, _) => {
                mix(self.background_paint, [130.0, 120.0, 110.0], 0.3 + 0.2 * wave(37.0, 0.6) + 0.1 * wave(9.0, -1.7))
            }
            (Background::Ruled, Some((across, down))) if across.fract().min(down.fract()) * self.pitch[0] < 1.0 => {
                mix(self.background_paint, self.contrasting(), 0.25)
            }
            (Background::Chequered, Some((across, down))) if (across as u32 + down as u32) % 2 == 1 => {
                mix(self.background_paint, self.contrasting(), 0.1)
            }
            _ => self.background_paint,
        }
    }

    fn cell(&self, across: f64, down: f64) -> Option<(Cell, Colour)> {
        let up = self.board.rows() as f64 - down;
        let cell = (across >= 0.0 && up >= 0.0).then(|| Cell::new(across as usize, up as usize))?;
        Some((cell, self.board.colour(cell)?))
    }

    fn tile(&self, across: f64, down: f64) -> Option<Paint> {
        let (cell, colour) = self.cell(across, down)?;
        let highlight = self.highlight.as_ref().filter(|(_, group)| group.contains(&cell)).map(|(style, _)| *style);
        let (u, v) = ((2.0 * across.fract() - 1.0) / self.fill, (2.0 * down.fract() - 1.0) / self.fill);
        let (square, round) = (u.abs().max(v.abs()), (u * u + v * v).sqrt());
        let differs = |x: f64, y: f64| self.cell(across + x, down + y).map(|(_, other)| other) != Some(colour);
        let radius = match (self.shape, colour.0 % 3) {
            (Shape::Joined, _) if differs(1.2 / self.pitch[0], 0.0) || differs(0.0, 1.2 / self.pitch[1]) => {
                return None;
            }
            (Shape::Joined | Shape::Seamless, _) => square * self.fill,
            (Shape::Square, _) | (Shape::Mixed, 0) => square,
            (Shape::Rounded, _) => (u.powi(4) + v.powi(4)).sqrt().sqrt(),
            (Shape::Ball, _) | (Shape::Mixed, 1) => round,
            (Shape::Mixed, _) => square.max((u.abs() + v.abs()) / 1.15),
        };
        if radius > 1.0 || radius > 0.88 && highlight == Some(Highlight::Outline) {
            return highlight.filter(|&style| style != Highlight::Lighter).map(|_| self.contrasting());
        }
        let paint = self.paints[colour.index() - 1];
        let paint = if highlight == Some(Highlight::Lighter) { mix(paint, WHITE, 0.35) } else { paint };
        let emblem = [round, square, u.abs() + v.abs()][colour.index() % 3];
        Some(match self.finish {
            Finish::Gloss => mix(
                mix(paint, BLACK, 0.35 * round * round),
                WHITE,
                0.8 - 3.0 * ((u + 0.3).powi(2) + (v + 0.35).powi(2)),
            ),
            Finish::Bevel if radius > 0.75 => mix(paint, if u + v < 0.0 { WHITE } else { BLACK }, 0.4),
            Finish::Emblem if (0.3..0.5).contains(&emblem) => mix(paint, BLACK, 0.5),
            _ => paint,
        })
    }
}
