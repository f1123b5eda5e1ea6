//! What lies between a pile and the picture's edge, where that is less than a cell.
use super::lattice::Lattice;
use super::look::SAME_PAINT;
use super::pile::Pile;
use super::rgb::Rgb;
use super::sheet::{SIDES, Sheet, Side, Spot};

/// A strip of fewer pixels may be the blur of the tiles beside it.
const THINNEST: f64 = 3.0;
/// A strip of less than this share of a cell may be the gap between two tiles.
const WIDEST_GAP: f64 = 0.25;

pub struct Margin<'a> {
    sheet: &'a Sheet<'a>,
    pile: &'a Pile,
    pub side: Side,
    /// The cells along that side of the pile's rectangle, on the inside.
    line: Vec<Spot>,
    /// How much of the next cell the picture shows, as a share of its side and in pixels.
    share: f64,
    pixels: f64,
}

impl<'a> Margin<'a> {
    /// The sides at which the picture has no room for one more tile.
    pub fn all(sheet: &'a Sheet<'a>, pile: &'a Pile) -> Vec<Margin<'a>> {
        let (rows, columns) = (pile.rows(), pile.columns());
        let margin = |side: Side| {
            let line: Vec<Spot> = match side {
                Side::Left => rows.clone().map(|row| Spot { row, column: columns.start }).collect(),
                Side::Right => rows.clone().map(|row| Spot { row, column: columns.end - 1 }).collect(),
                Side::Top => columns.clone().map(|column| Spot { row: rows.start, column }).collect(),
                Side::Bottom => columns.clone().map(|column| Spot { row: pile.floor, column }).collect(),
            };
            let next = line[0].next(side);
            let (share, pixels) = sheet.room(line[0], side);
            (!sheet.has(next) || sheet.is_cut_at(next, side)).then_some(Margin {
                sheet,
                pile,
                side,
                line,
                share,
                pixels,
            })
        };
        SIDES.into_iter().filter_map(margin).collect()
    }

    /// Whether the board could go on without any sign of it.
    pub fn is_blind(&self) -> bool {
        self.share < WIDEST_GAP
    }

    /// The tiles at this side.
    fn tiles(&self) -> impl Iterator<Item = Spot> {
        self.line.iter().copied().filter(|&spot| self.pile.has(spot))
    }

    /// The tiles beyond which a board of so many `rows` and `columns` seems to go on.
    pub fn continued(&self, (rows, columns): (usize, usize)) -> Vec<Spot> {
        let Lattice { rows: down, columns: across } = self.sheet.lattice;
        let is_whole = |spot: &Spot| !self.sheet.is_cut(*spot);
        let corner = Spot { row: self.pile.floor, column: self.pile.columns().start };
        let fits = if self.side.is_upright() {
            (0..across.cells).map(|column| Spot { column, ..corner }).filter(is_whole).count() >= columns
        } else {
            (0..down.cells).map(|row| Spot { row, ..corner }).filter(is_whole).count() >= rows
        };
        if self.is_blind() && !fits { self.tiles().collect() } else { self.with_slivers() }
    }

    /// The tiles beyond which another begins.
    fn with_slivers(&self) -> Vec<Spot> {
        if self.pixels < THINNEST {
            return Vec::new();
        }
        let strip = |spot: Spot, cells: f64| self.sheet.strip(spot, self.side, cells, self.pixels);
        let beyond = |spot: Spot| strip(spot, 1.0);
        // A frame or a backdrop is the same all along.
        if self.line.windows(2).all(|pair| end_alike(&beyond(pair[0]), &beyond(pair[1]))) {
            return Vec::new();
        }
        // How the tiles of the pile begin, where that shows more than the gap before them.
        let start = |&tile: &Spot| {
            let (start, paint) = (strip(tile, 0.0), self.sheet.look(tile).main_paint());
            let last = start[start.len() - 1];
            let is_drawn = last.distance(start[0]) > SAME_PAINT || last.distance(paint) < 2.0 * SAME_PAINT;
            is_drawn.then_some((self.sheet.kind(tile), start))
        };
        let kinds = self.pile.kinds(self.sheet);
        let starts: Vec<_> = kinds.iter().flat_map(|tiles| tiles.iter().take(12)).filter_map(start).collect();
        let is_continued = |&tile: &Spot| {
            // A JPEG smears a tile's own colour into a narrow margin.
            let mut others = starts.iter().filter(|(kind, _)| !self.is_blind() || *kind != self.sheet.kind(tile));
            let beyond = beyond(tile);
            others.any(|(_, start)| are_alike(start, &beyond))
        };
        let continued: Vec<Spot> = self.tiles().filter(is_continued).collect();
        // Tiles stand on tiles, so a row under the floor shows in many columns.
        if self.side == Side::Bottom && 3 * continued.len() < self.tiles().count() { Vec::new() } else { continued }
    }
}

fn end_alike(a: &[Rgb], b: &[Rgb]) -> bool {
    a[a.len() - 1].distance(b[b.len() - 1]) < SAME_PAINT
}

fn are_alike(a: &[Rgb], b: &[Rgb]) -> bool {
    end_alike(a, b) && a.iter().zip(b).map(|(a, b)| a.distance(*b)).sum::<f32>() < SAME_PAINT * a.len() as f32
}
