//! Seeded screenshots of made-up games.
use crate::game::{Board, Cell, Closing, Colour, Random};

pub type Paint = [f64; 3];

const PALETTES: [[u32; 6]; 4] = [
    [0xff0000, 0x008000, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff],
    [0xe74c3c, 0x2ecc71, 0x3498db, 0xf1c40f, 0x9b59b6, 0xe67e22],
    [0xf4a6a6, 0xa8e0a0, 0x9fc0f0, 0xf5e690, 0xd0a8e8, 0x88e0d8],
    [0x0072b2, 0xf0e442, 0xd55e00, 0x009e73, 0xcc79a7, 0x56b4e9],
];
const BACKGROUNDS: [u32; 6] = [0x000000, 0xffffff, 0x1a1a2e, 0xcccccc, 0xf5eee0, 0x303840];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    Rounded,
    Ball,
    /// Each colour has an outline of its own.
    Mixed,
    /// A group is one shape, with a line around it.
    Joined,
    /// No lines at all.
    Seamless,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Flat,
    Gloss,
    Bevel,
    Emblem,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Background {
    Plain,
    Gradient,
    Clouds,
    Ruled,
    Chequered,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Lighter,
    Outline,
    Backing,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub board: Board,
    pub paints: Vec<Paint>,
    pub shape: Shape,
    pub finish: Finish,
    /// The share of its cell's side that a tile takes.
    pub fill: f64,
    pub background: Background,
    pub background_paint: Paint,
    /// Each of these is across, then down, in pixels.
    pub pitch: [f64; 2],
    pub origin: [f64; 2],
    pub size: [u32; 2],
    /// A frame, a title bar and a score, where there is room.
    pub window: Option<Paint>,
    pub highlight: Option<(Highlight, Vec<Cell>)>,
    pub pointer: Option<[f64; 2]>,
    pub jpeg_quality: Option<u8>,
}

pub fn paint(hex: u32) -> Paint {
    crate::game::paints::paint_of_hex(hex).map(f64::from)
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

impl Scene {
    /// A full board of flat squares, and nothing else.
    pub fn plain(board: Board) -> Scene {
        Scene {
            size: [board.columns(), board.rows()].map(|cells| 24 * cells as u32 + 80),
            board,
            paints: PALETTES[1].map(paint).to_vec(),
            shape: Shape::Square,
            finish: Finish::Flat,
            fill: 0.9,
            background: Background::Plain,
            background_paint: paint(BACKGROUNDS[2]),
            pitch: [24.0; 2],
            origin: [40.0; 2],
            window: None,
            highlight: None,
            pointer: None,
            jpeg_quality: None,
        }
    }

    pub fn seeded(seed: u64) -> Scene {
        let random = &mut Random::new(seed);
        let (rows, columns, colours) = (6 + random.below(10), 6 + random.below(12), 3 + random.below(4));
        let mut board = random_board(random, rows, columns, colours);
        let left =
            if random.chance(0.5) { board.tiles() } else { (board.tiles() * (35 + random.below(65)) / 100).max(30) };
        while let groups = board.groups(2)
            && board.tiles() > left
            && !groups.is_empty()
        {
            board.remove(&groups[random.below(groups.len())], Closing::Left);
        }
        let side = 16.0 + 44.0 * random.unit() * random.unit();
        let side = if random.chance(0.5) { side.round() } else { side };
        let pitch = [side, if random.chance(0.2) { side * (0.85 + 0.5 * random.unit()) } else { side }];
        let tight = random.chance(0.2);
        let margins = [0; 4].map(|_| if tight { random.below(4) } else { random.below(140) } as f64);
        let size =
            [pitch[0] * columns as f64 + margins[0] + margins[2], pitch[1] * rows as f64 + margins[1] + margins[3]];
        let shape =
            pick(random, &[Shape::Square, Shape::Rounded, Shape::Ball, Shape::Mixed, Shape::Joined, Shape::Seamless]);
        let is_joined = matches!(shape, Shape::Joined | Shape::Seamless);
        let groups = board.groups(2);
        let lit = (random.chance(0.25) && !groups.is_empty()).then(|| groups[random.below(groups.len())].clone());
        let highlight = pick(random, &[Highlight::Lighter, Highlight::Outline, Highlight::Backing]);
        let mut paints = pick(random, &PALETTES).map(paint).to_vec();
        paints.rotate_left(random.below(6));
        use {Background::*, Finish::*};
        Scene {
            paints,
            shape,
            finish: if is_joined { Flat } else { pick(random, &[Flat, Gloss, Bevel, Emblem]) },
            fill: 0.78 + 0.2 * random.unit(),
            background: pick(random, &[Plain, Plain, Plain, Gradient, Clouds, Ruled, Chequered]),
            background_paint: paint(pick(random, &BACKGROUNDS)),
            pitch,
            origin: [margins[0], margins[1]],
            size: size.map(|length| length.ceil() as u32),
            window: random.chance(0.6).then(|| paint(pick(random, &[0xdddddd, 0x444444, 0x2a5080, 0x806040]))),
            highlight: lit.map(|group| (highlight, group)),
            pointer: random.chance(0.25).then(|| size.map(|length| length * random.unit())),
            jpeg_quality: random.chance(0.5).then(|| 50 + random.below(46) as u8),
            board,
        }
    }
}

pub fn random_board(random: &mut Random, rows: usize, columns: usize, colours: usize) -> Board {
    Board::from_fn(rows, columns, |_| Some(Colour(1 + random.below(colours) as u8)))
}
