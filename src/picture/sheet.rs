//! The cells of a lattice, roughly sorted into kinds.
use super::lattice::{Axis, Lattice};
use super::look::Look;
use super::raster::Raster;
use super::rgb::Rgb;

/// Cells this near are of one kind, as far as finding the board goes.
const ALIKE: f32 = 24.0;
/// The least step in colour that is a tile's outline.
const OUTLINE: f32 = 24.0;
/// A cell is compared with so many kinds, the last seen first. A photograph has thousands.
const REMEMBERED: usize = 400;

/// A cell of the lattice, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

pub const SIDES: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

impl Side {
    /// Whether it is the left or the right.
    pub fn is_upright(self) -> bool {
        matches!(self, Side::Left | Side::Right)
    }

    /// Whether it is the one nearer to where pixels are counted from.
    fn is_first(self) -> bool {
        matches!(self, Side::Left | Side::Top)
    }
}

impl Spot {
    /// The neighbour, which may be off the lattice.
    pub fn next(self, side: Side) -> Spot {
        match side {
            Side::Left => Spot { column: self.column.wrapping_sub(1), ..self },
            Side::Right => Spot { column: self.column.wrapping_add(1), ..self },
            Side::Top => Spot { row: self.row.wrapping_sub(1), ..self },
            Side::Bottom => Spot { row: self.row.wrapping_add(1), ..self },
        }
    }

    pub fn touches(self, other: Spot) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }
}

pub struct Sheet<'a> {
    raster: &'a Raster,
    pub lattice: Lattice,
    looks: Vec<Look>,
    kind_of: Vec<usize>,
    /// The cells of each kind.
    pub kinds: Vec<Vec<Spot>>,
}

impl<'a> Sheet<'a> {
    pub fn new(raster: &'a Raster, lattice: Lattice) -> Sheet<'a> {
        let looks = lattice.looks(raster);
        let (mut kind_of, mut kinds) = (Vec::new(), Vec::new());
        let mut recent: Vec<(usize, &Look)> = Vec::new();
        for (index, look) in looks.iter().enumerate() {
            let known = recent.iter().position(|(_, first)| look.is_within(ALIKE, first));
            let (kind, first) = known.map_or((kinds.len(), look), |at| recent.remove(at));
            recent.truncate(REMEMBERED);
            recent.insert(0, (kind, first));
            kinds.resize(kinds.len().max(kind + 1), Vec::new());
            kinds[kind].push(Spot { row: index / lattice.columns.cells, column: index % lattice.columns.cells });
            kind_of.push(kind);
        }
        Sheet { raster, lattice, looks, kind_of, kinds }
    }

    /// The same lattice, half a cell towards the right or the bottom.
    pub fn halfway(&self, side: Side) -> Sheet<'a> {
        let mut lattice = self.lattice;
        let axis = if side == Side::Right { &mut lattice.columns } else { &mut lattice.rows };
        axis.start += axis.pitch / 2.0;
        Sheet::new(self.raster, lattice)
    }

    pub fn has(&self, spot: Spot) -> bool {
        spot.row < self.lattice.rows.cells && spot.column < self.lattice.columns.cells
    }

    fn index(&self, spot: Spot) -> usize {
        spot.row * self.lattice.columns.cells + spot.column
    }

    pub fn look(&self, spot: Spot) -> &Look {
        &self.looks[self.index(spot)]
    }

    pub fn kind(&self, spot: Spot) -> usize {
        self.kind_of[self.index(spot)]
    }

    pub fn typical(&self, spots: &[Spot]) -> Look {
        Look::typical(&spots.iter().map(|&spot| self.look(spot)).collect::<Vec<_>>())
    }

    /// The axis that leads to `side`, the cell's number on it, and the picture's extent along it.
    fn towards(&self, spot: Spot, side: Side) -> (Axis, f64, f64) {
        if side.is_upright() {
            (self.lattice.columns, spot.column as f64, self.raster.width as f64)
        } else {
            (self.lattice.rows, spot.row as f64, self.raster.height as f64)
        }
    }

    /// From the cell's border at `side` to the picture's edge, in cells and in pixels.
    pub fn room(&self, spot: Spot, side: Side) -> (f64, f64) {
        let (axis, cell, length) = self.towards(spot, side);
        let pixels = if side.is_first() { axis.at(cell) } else { length - axis.at(cell + 1.0) };
        (pixels / axis.pitch, pixels)
    }

    /// Whether the picture's edge at `side` hides some of the middle of the cell.
    pub fn is_cut_at(&self, spot: Spot, side: Side) -> bool {
        self.room(spot, side).0 < -0.25
    }

    pub fn is_cut(&self, spot: Spot) -> bool {
        SIDES.iter().any(|&side| self.is_cut_at(spot, side))
    }

    /// The colours between `lines` on the way to `side`. Each is the mean of a band through the middle of the cell,
    /// which evens out grain.
    fn band(&self, spot: Spot, side: Side, lines: &[f64]) -> Vec<Rgb> {
        let (axis, cell, _) = self.towards(spot, if side.is_upright() { Side::Top } else { Side::Left });
        let band = [axis.at(cell + 0.32), axis.at(cell + 0.68)];
        if side.is_upright() { self.raster.boxes(lines, &band) } else { self.raster.boxes(&band, lines) }
    }

    /// The colours of the first `pixels` on the way to `side`, in the cell that lies so many `cells` that way.
    pub fn strip(&self, spot: Spot, side: Side, cells: f64, pixels: f64) -> Vec<Rgb> {
        let (axis, cell, _) = self.towards(spot, side);
        let first = if side.is_first() { axis.at(cell + 1.0 - cells) - pixels } else { axis.at(cell + cells) };
        let lines: Vec<f64> =
            (0..=pixels as u32).map(|line| first + f64::from(line) * pixels / pixels.floor()).collect();
        let mut strip = self.band(spot, side, &lines);
        if side.is_first() {
            strip.reverse();
        }
        strip
    }

    /// The colours, pixel by pixel, on the way over the cell's border at `side`, unless the picture ends there.
    pub fn seam(&self, spot: Spot, side: Side) -> Option<Vec<Rgb>> {
        let (axis, cell, length) = self.towards(spot, side);
        let (from, to) = if side.is_first() { (-0.2, 0.4) } else { (0.6, 1.2) };
        let (from, to) = (axis.at(cell + from), axis.at(cell + to));
        let lines: Vec<f64> = (from as u32..=to.ceil() as u32).map(f64::from).collect();
        (from >= 0.0 && to <= length).then(|| self.band(spot, side, &lines))
    }

    /// Whether an edge runs along `side`, where a tile's outline would, or the picture ends there.
    pub fn is_closed(&self, spot: Spot, side: Side) -> bool {
        let has_step = |near: &[Rgb]| near.iter().any(|next| next.distance(near[0]) > OUTLINE);
        self.seam(spot, side).is_none_or(|seam| seam.windows(3 + seam.len() / 12).any(has_step))
    }

    /// Whether the cell has edges both ways, as most tiles do, and a window's frame does not.
    pub fn has_corner(&self, spot: Spot) -> bool {
        let either = |a, b| self.is_closed(spot, a) || self.is_closed(spot, b);
        either(Side::Left, Side::Right) && either(Side::Top, Side::Bottom)
    }

    /// The length of the edges in the cell.
    pub fn detail(&self, spot: Spot) -> usize {
        let (xs, ys) = (self.lattice.columns.part(spot.column, 0.0, 1.0), self.lattice.rows.part(spot.row, 0.0, 1.0));
        self.raster.across.count(ys.clone(), xs.clone()) + self.raster.down.count(xs, ys)
    }

    /// `spots`, parted into groups that are joined side to side.
    pub fn groups(&self, spots: &[Spot]) -> Vec<Vec<Spot>> {
        let mut waiting = vec![false; self.looks.len()];
        spots.iter().for_each(|&spot| waiting[self.index(spot)] = true);
        let mut groups = Vec::new();
        for &start in spots {
            let (mut group, mut todo) = (Vec::new(), vec![start]);
            while let Some(spot) = todo.pop() {
                if self.has(spot) && std::mem::take(&mut waiting[self.index(spot)]) {
                    group.push(spot);
                    todo.extend(SIDES.map(|side| spot.next(side)));
                }
            }
            groups.extend((!group.is_empty()).then_some(group));
        }
        groups
    }
}
