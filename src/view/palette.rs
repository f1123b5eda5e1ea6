//! Tile colours. Every tile also shows its letter, so nothing rests on colour alone.
use crate::game::{Board, Colour};

/// Okabe and Ito's set for colour-blind readers comes first, the five that differ most in lightness leading.
const FILLS: [u32; 26] = [
    0x0072b2, 0xf0e442, 0xd55e00, 0x56b4e9, 0x303030, 0x009e73, 0xcc79a7, 0xe69f00, 0xdddddd, 0x332288, 0x882255,
    0x999933, 0x44aa99, 0x661100, 0xffaabb, 0x225522, 0xaa4499, 0xbbcc33, 0x99ddff, 0x777777, 0xee8866, 0x6699cc,
    0xccddaa, 0x666633, 0xeedd88, 0xbb99ee,
];

#[derive(Clone, Copy)]
pub struct Paint(u32);

impl Paint {
    pub fn nth(index: usize) -> Paint {
        Paint(FILLS[index % FILLS.len()])
    }

    pub fn rgb(self) -> (u8, u8, u8) {
        let [_, red, green, blue] = self.0.to_be_bytes();
        (red, green, blue)
    }

    pub fn css(self) -> String {
        format!("#{:06x}", self.0)
    }

    /// Black or white, whichever reads better on this paint.
    pub fn ink(self) -> Paint {
        let (red, green, blue) = self.rgb();
        let brightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        Paint(if brightness > 1050 { 0 } else { 0xffffff })
    }
}

/// The paints of a game. They go by rank among the first board's colours, so any five get the five best.
pub struct Palette(Vec<Colour>);

impl Palette {
    pub fn of(board: &Board) -> Palette {
        Palette(board.colour_counts().into_iter().map(|(colour, _)| colour).collect())
    }

    pub fn paint(&self, colour: Colour) -> Paint {
        Paint::nth(self.0.partition_point(|&other| other < colour))
    }
}
