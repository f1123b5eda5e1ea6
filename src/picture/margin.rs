//! What lies between a pile and the picture's edge, where that is less than a cell.
use super::look::SAME_PAINT;
use super::pile::Pile;
use super::rgb::Rgb;
use super::sheet::{SIDES, Sheet, Side, Spot};

/// A strip of fewer pixels may be the blur of the tiles beside it.
const THINNEST: f64 = 2.0;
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
            let is_narrow = !sheet.has(next) || sheet.is_cut_at(next, side);
            is_narrow.then_some(Margin { sheet, pile, side, line, share, pixels })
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
        let is_whole = |spot: &Spot| !self.sheet.is_cut(*spot);
        let corner = Spot { row: self.pile.floor, column: self.pile.columns().start };
        let fits = if self.side.is_upright() {
            let along_floor = (0..self.sheet.lattice.columns.cells).map(|column| Spot { column, ..corner });
            along_floor.filter(is_whole).count() >= columns
        } else {
            (0..=corner.row).map(|row| Spot { row, ..corner }).filter(is_whole).count() >= rows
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
        let start = |&tile: &Spot| (self.sheet.kind(tile), self.sheet.look(tile).main_paint(), strip(tile, 0.0));
        let kinds = self.pile.kinds(self.sheet);
        let starts: Vec<_> = kinds.iter().flat_map(|tiles| tiles.iter().take(12)).map(start).collect();
        let is_continued = |&tile: &Spot| {
            let beyond = beyond(tile);
            starts.iter().any(|&(kind, paint, ref start)| {
                // A JPEG smears a tile's own colour into a narrow margin.
                let is_smear = self.is_blind() && kind == self.sheet.kind(tile);
                let begins_alike = are_alike(start, &beyond) && passes_gap(start, paint) && passes_gap(&beyond, paint);
                // A colour tells by itself, and a grey may as well be the backdrop.
                !is_smear && (begins_alike || !paint.is_grey() && end_alike(&beyond, &[paint]))
            })
        };
        let continued: Vec<Spot> = self.tiles().filter(is_continued).collect();
        // Tiles stand on tiles, so one at the side implies those below it, and one under the floor a whole row.
        let implied = match self.side {
            Side::Top => 0,
            Side::Bottom => self.tiles().count(),
            Side::Left | Side::Right => continued.first().map_or(0, |highest| self.pile.floor + 1 - highest.row),
        };
        if 3 * continued.len() < implied { Vec::new() } else { continued }
    }
}

fn end_alike(a: &[Rgb], b: &[Rgb]) -> bool {
    a[a.len() - 1].distance(b[b.len() - 1]) < SAME_PAINT
}

fn are_alike(a: &[Rgb], b: &[Rgb]) -> bool {
    end_alike(a, b) && a.iter().zip(b).map(|(a, b)| a.distance(*b)).sum::<f32>() < SAME_PAINT * a.len() as f32
}

/// Whether a strip shows more than the gap before a tile of that `paint`.
fn passes_gap(strip: &[Rgb], paint: Rgb) -> bool {
    let last = strip[strip.len() - 1];
    last.distance(strip[0]) > SAME_PAINT || last.distance(paint) < 1.5 * SAME_PAINT
}
