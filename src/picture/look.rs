//! What one cell looks like, and the ways of comparing two.
use super::rgb::{Rgb, quantile};

/// A cell is sampled this many times along each side.
pub const SIDE: usize = 10;
const SAMPLES: usize = SIDE * SIDE;
/// Two samples nearer than this show the same paint.
pub const SAME_PAINT: f32 = 30.0;
/// Two drawings with this likeness have one shape.
pub const SAME_SHAPE: f32 = 0.7;

const HEART: [usize; 12] = disc(10);
/// The samples that any tile covers, even a small ball.
const MIDDLE: [usize; 32] = disc(40);
/// The samples that are clear of outlines and of the neighbours.
const BODY: [usize; 60] = disc(75);
const CORNERS: [usize; 4] = [0, SIDE - 1, SAMPLES - SIDE, SAMPLES - 1];

/// The samples within a circle, whose diameter is given squared.
const fn disc<const COUNT: usize>(diameter_squared: usize) -> [usize; COUNT] {
    let (mut inside, mut count, mut at) = ([0; COUNT], 0, 0);
    while at < SAMPLES {
        let (x, y) = ((2 * (at % SIDE)).abs_diff(SIDE - 1), (2 * (at / SIDE)).abs_diff(SIDE - 1));
        if x * x + y * y <= diameter_squared {
            inside[count] = at;
            count += 1;
        }
        at += 1;
    }
    assert!(count == COUNT);
    inside
}

#[derive(Clone)]
pub struct Look {
    samples: [Rgb; SAMPLES],
    /// How far to one side the tile may be drawn, in samples.
    shift: f32,
    /// How each sample of the body would change with that.
    slack: [Rgb; SAMPLES],
    /// The mean of the middle.
    pub colour: Rgb,
}

impl Look {
    pub fn new(samples: [Rgb; SAMPLES], shift: f32) -> Look {
        let mut slack = [Rgb::default(); SAMPLES];
        for at in BODY {
            let steps = [at - 1, at + 1, at - SIDE, at + SIDE].map(|next| samples[at].minus(samples[next]));
            let steepest = steps.into_iter().fold(Rgb::default(), |a, b| if a.dot(a) > b.dot(b) { a } else { b });
            slack[at] = steepest.times(shift);
        }
        Look { samples, shift, slack, colour: Rgb::mean(&mut MIDDLE.iter().map(|&at| samples[at])) }
    }

    /// The median of several looks, which a pointer on one of them does not change.
    pub fn typical(looks: &[&Look]) -> Look {
        let some: Vec<&Look> = looks.iter().copied().step_by(looks.len().div_ceil(15)).collect();
        let median = |value: &dyn Fn(&Look) -> f32| quantile(some.iter().map(|look| value(look)).collect(), 0.5);
        let sample = |at: usize| Rgb([0, 1, 2].map(|channel| median(&|look| look.samples[at].0[channel])));
        let samples: [Rgb; SAMPLES] = std::array::from_fn(sample);
        Look::new(samples, some[0].shift)
    }

    /// The difference at one sample that a shift does not explain.
    fn gap(&self, other: &Look, at: usize) -> f32 {
        let (difference, a, b) = (self.samples[at].minus(other.samples[at]), self.slack[at], other.slack[at]);
        let slack = if a.dot(a) < b.dot(b) { a } else { b };
        difference.distance(slack.times((difference.dot(slack) / slack.dot(slack).max(1.0)).clamp(-1.0, 1.0)))
    }

    /// The root mean square of the differences in the middle.
    pub fn distance(&self, other: &Look) -> f32 {
        let squares: f32 = MIDDLE.iter().map(|&at| self.gap(other, at)).map(|gap| gap * gap).sum();
        (squares / MIDDLE.len() as f32).sqrt().max(self.colour.distance(other.colour) / 2.0)
    }

    pub fn is_within(&self, reach: f32, other: &Look) -> bool {
        self.colour.distance(other.colour) <= 2.0 * reach && self.distance(other) <= reach
    }

    /// Whether the middle is a little off all over, as in another paint. A pointer or a frame hides a part and leaves
    /// the rest.
    pub fn is_tinted(&self, other: &Look, noise: f32) -> bool {
        let gaps = || MIDDLE.map(|at| self.gap(other, at)).to_vec();
        quantile(gaps(), 0.15) > noise && quantile(gaps(), 0.9) < 2.0 * SAME_PAINT
    }

    /// The change of paint from `other`: a median, which thin lines and small covers leave alone.
    pub fn tint_over(&self, other: &Look) -> Rgb {
        let changes = MIDDLE.map(|at| self.samples[at].minus(other.samples[at]));
        Rgb([0, 1, 2].map(|channel| quantile(changes.iter().map(|change| change.0[channel]).collect(), 0.5)))
    }

    /// Whether that change is all over the middle, and not in the weight of a line.
    pub fn changes_all_over(&self, other: &Look) -> bool {
        let tint = self.tint_over(other);
        let along = MIDDLE.map(|at| self.samples[at].minus(other.samples[at]).dot(tint));
        3.0 * quantile(along.to_vec(), 0.15) > tint.dot(tint)
    }

    /// The distance that comes of rounding thin lines to whole pixels.
    pub fn rounding(&self) -> f32 {
        (80.0 * self.shift).min(SAME_PAINT)
    }

    /// The share of the body that is alike.
    pub fn agreement(&self, other: &Look) -> f32 {
        BODY.iter().filter(|&&at| self.gap(other, at) <= SAME_PAINT).count() as f32 / BODY.len() as f32
    }

    pub fn matches(&self, other: &Look) -> bool {
        self.agreement(other) >= 0.9
    }

    /// How much of the tile `kind` shows here: the share of the samples that tell it from a rival, for the rival that
    /// leaves least. Samples in a colour of the `backdrop` tell nothing. A wide frame around a tile leaves its heart.
    pub fn shows(&self, kind: &Look, rivals: &[&Look], backdrop: &[Rgb]) -> f32 {
        let is_tile = |at: &usize| backdrop.iter().all(|colour| colour.distance(self.samples[*at]) > SAME_PAINT);
        let share = |part: &[usize], rival: Option<&Look>| {
            let apart = |at: usize| rival.map_or(f32::MAX, |rival| kind.gap(rival, at));
            let telling: Vec<usize> = part.iter().copied().filter(|&at| apart(at) > SAME_PAINT).collect();
            let is_shown = |&at: &usize| self.gap(kind, at) < SAME_PAINT.min(apart(at) / 3.0);
            telling.iter().copied().filter(is_tile).filter(is_shown).count() as f32
                / telling.len().max(HEART.len()) as f32
        };
        let least =
            |part: &[usize]| rivals.iter().map(|rival| share(part, Some(rival))).fold(share(part, None), f32::min);
        least(&BODY).max(least(&HEART) - 0.2)
    }

    /// The commonest paint of the middle.
    pub fn main_paint(&self) -> Rgb {
        let paints = MIDDLE.map(|at| self.samples[at]);
        let alike = |paint: &Rgb| paints.iter().filter(|other| other.distance(*paint) < SAME_PAINT / 2.0).count();
        paints.into_iter().max_by_key(alike).unwrap_or(self.colour)
    }

    /// The share of the body that is in `paint`.
    pub fn share_in(&self, paint: Rgb) -> f32 {
        BODY.iter().filter(|&&at| self.samples[at].distance(paint) < SAME_PAINT).count() as f32 / BODY.len() as f32
    }

    /// The colour that sets this kind apart from its `rivals`.
    pub fn own_colour(&self, rivals: &[&Look]) -> Rgb {
        let weights = BODY.map(|at| rivals.iter().map(|rival| self.gap(rival, at)).fold(100.0, f32::min) + 1.0);
        let like = |at: usize| {
            let is_like =
                move |(other, _): &(usize, f32)| self.samples[at].distance(self.samples[*other]) < 2.0 * SAME_PAINT;
            BODY.into_iter().zip(weights).filter(is_like)
        };
        let weight = |at: usize| like(at).map(|(_, weight)| weight).sum::<f32>() * (50.0 + self.samples[at].chroma());
        let best = BODY.into_iter().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).unwrap_or(BODY[0]);
        Rgb::mean(&mut like(best).map(|(at, _)| self.samples[at]))
    }

    /// What lies behind a tile, if it leaves its corners free.
    pub fn corners(&self) -> Rgb {
        Rgb::mean(&mut CORNERS.iter().map(|&at| self.samples[at]))
    }

    /// How far the body stands out from the corners.
    pub fn contrast(&self) -> f32 {
        let corners = self.corners();
        BODY.iter().map(|&at| self.samples[at].distance(corners)).sum::<f32>() / BODY.len() as f32
    }

    /// Whether the middle has a colour that the corners lack. However pale, that is no empty cell.
    pub fn is_coloured(&self) -> bool {
        self.colour.chroma() > self.corners().chroma() + SAME_PAINT / 2.0 && !self.colour.is_grey()
    }

    /// Whether the middle is nearly all of one paint.
    pub fn is_solid(&self) -> bool {
        let paint = self.main_paint();
        4 * MIDDLE.iter().filter(|&&at| self.samples[at].distance(paint) < SAME_PAINT).count() >= 3 * MIDDLE.len()
    }

    /// How well the lines of two drawings agree, whatever their colours: 1 at best, and about 0 by chance.
    pub fn likeness(&self, other: &Look) -> f32 {
        let (mut both, mut own, mut others) = (0.0, 0.0, 0.0);
        for at in (0..SAMPLES - SIDE).filter(|at| at % SIDE < SIDE - 1) {
            let (a, b) = (self.line_at(at), other.line_at(at));
            both += a[0] * b[0] + a[1] * b[1];
            own += a[0] * a[0] + a[1] * a[1];
            others += b[0] * b[0] + b[1] * b[1];
        }
        both / (own * others).sqrt().max(1.0)
    }

    /// The line between four samples, at twice its angle so that light on dark is the same as dark on light. Its
    /// length nears 1 as it gets clear.
    fn line_at(&self, at: usize) -> [f32; 2] {
        let falling = self.samples[at].minus(self.samples[at + SIDE + 1]);
        let rising = self.samples[at + SIDE].minus(self.samples[at + 1]);
        let strength = falling.dot(falling) + rising.dot(rising) + SAME_PAINT * SAME_PAINT;
        [(falling.dot(falling) - rising.dot(rising)) / strength, 2.0 * falling.dot(rising) / strength]
    }
}

/// All of `looks` but the one at `index`.
pub fn rivals(looks: &[Look], index: usize) -> Vec<&Look> {
    looks.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, look)| look).collect()
}
