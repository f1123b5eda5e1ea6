//! Tile colours. Every tile also shows its letter, so nothing rests on colour alone.
use crate::game::paints::{self, paint_of_hex};
use crate::game::{Board, Colour};

/// Okabe and Ito's set for colour-blind readers comes first, the five that differ most in lightness leading.
const FILLS: [u32; 26] = [
    0x0072b2, 0xf0e442, 0xd55e00, 0x56b4e9, 0x303030, 0x009e73, 0xcc79a7, 0xe69f00, 0xdddddd, 0x332288, 0x882255,
    0x999933, 0x44aa99, 0x661100, 0xffaabb, 0x225522, 0xaa4499, 0xbbcc33, 0x99ddff, 0x777777, 0xee8866, 0x6699cc,
    0xccddaa, 0x666633, 0xeedd88, 0xbb99ee,
];

/// `p` may be purple or pink, so it is drawn between the two.
const PURPLE_OR_PINK: u32 = 0xd264c8;

#[derive(Clone, Copy)]
pub struct Paint(paints::Paint);

impl Paint {
    pub fn nth(index: usize) -> Paint {
        Paint(paint_of_hex(FILLS[index % FILLS.len()]))
    }

    pub fn rgb(self) -> (u8, u8, u8) {
        self.0.into()
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// Black or white, whichever reads better on this paint.
    pub fn ink(self) -> Paint {
        let [red, green, blue] = self.0.map(u32::from);
        Paint([if 3 * red + 6 * green + blue > 1050 { 0 } else { 255 }; 3])
    }
}

/// The paints of a game: its true ones, or else by rank among the first board's colours, so any five get the five best.
pub struct Palette {
    colours: Vec<Colour>,
    true_paints: Option<Vec<paints::Paint>>,
}

impl Palette {
    pub fn of(board: &Board) -> Palette {
        let colours: Vec<Colour> = board.colour_counts().into_iter().map(|(colour, _)| colour).collect();
        let own: Option<Vec<_>> = colours.iter().map(|colour| board.paints().of(colour.0)).collect();
        let letters: Vec<char> = colours.iter().map(|&colour| board.symbol(colour)).collect();
        Palette { colours, true_paints: own.or_else(|| paints_of_initials(&letters)) }
    }

    pub fn paint(&self, colour: Colour) -> Paint {
        let rank = self.colours.partition_point(|&other| other < colour);
        self.true_paints.as_ref().and_then(|paints| paints.get(rank)).map_or(Paint::nth(rank), |&paint| Paint(paint))
    }
}

/// Nothing, unless every letter is an initial. `b` and `c` alone are what is left of the contest's letters.
fn paints_of_initials(letters: &[char]) -> Option<Vec<paints::Paint>> {
    let paint = |&letter: &char| match letter {
        'p' if !letters.contains(&'m') => Some(paint_of_hex(PURPLE_OR_PINK)),
        _ => paints::initials().find(|&(initial, _)| char::from(initial) == letter).map(|(_, paint)| paint),
    };
    letters.iter().any(|&letter| letter > 'e').then(|| letters.iter().map(paint).collect()).flatten()
}
