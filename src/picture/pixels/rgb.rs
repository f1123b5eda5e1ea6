//! One colour, and how it compares with another.

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub [f32; 3]);

/// Below this chroma a colour is a grey, whose hue means nothing.
const GREY: f32 = 25.0;
/// Hues within this many degrees are shades of one colour. Hues twice as far apart are different colours.
pub const SAME_HUE: f32 = 10.0;

impl Rgb {
    pub fn mean(colours: impl IntoIterator<Item = Rgb>) -> Rgb {
        let (mut sum, mut count) = ([0.0; 3], 0.0_f32);
        for Rgb([red, green, blue]) in colours {
            sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
            count += 1.0;
        }
        Rgb(sum.map(|channel| channel / count.max(1.0)))
    }

    pub fn median(colours: impl Iterator<Item = Rgb> + Clone) -> Rgb {
        Rgb([0, 1, 2].map(|channel| quantile(colours.clone().map(|colour| colour.0[channel]), 0.5)))
    }

    pub fn minus(self, other: Rgb) -> Rgb {
        Rgb([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }

    pub fn times(self, factor: f32) -> Rgb {
        Rgb(self.0.map(|channel| channel * factor))
    }

    pub fn dot(self, other: Rgb) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn distance(self, other: Rgb) -> f32 {
        let difference = self.minus(other);
        difference.dot(difference).sqrt()
    }

    pub fn lightness(self) -> f32 {
        (self.0[0] + self.0[1] + self.0[2]) / 3.0
    }

    /// The distance from the nearest grey.
    pub fn chroma(self) -> f32 {
        self.distance(Rgb([self.lightness(); 3]))
    }

    pub fn is_grey(self) -> bool {
        self.chroma() < GREY
    }

    /// The angle between two hues in degrees, which a change of brightness leaves at 0. It is `None` if either is grey.
    pub fn hue_angle(self, other: Rgb) -> Option<f32> {
        let chromatic = |colour: Rgb| colour.minus(Rgb([colour.lightness(); 3]));
        let cosine = chromatic(self).dot(chromatic(other)) / (self.chroma() * other.chroma());
        (!self.is_grey() && !other.is_grey()).then(|| libm::acosf(cosine.clamp(-1.0, 1.0)).to_degrees())
    }

    pub fn bytes(self) -> [u8; 3] {
        self.0.map(|channel| (channel + 0.5) as u8)
    }
}

/// The value that `share` of the `values` do not exceed, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// The items sorted by their values, the least first.
pub fn ranked<T>(values: impl IntoIterator<Item = (T, f32)>) -> Vec<(T, f32)> {
    let mut values: Vec<(T, f32)> = values.into_iter().collect();
    values.sort_by(|a, b| a.1.total_cmp(&b.1));
    values
}
