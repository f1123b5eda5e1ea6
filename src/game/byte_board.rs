//! The compact u8-array board that playouts run on. A move relinks only the columns that it touched.
use super::cells::{Cells, Ones, below, fold_into_hash};
use super::kernel::{InstructionSet, Kernel, Level, Links, Plain, Run, SizeClass, in_kernel};
use super::{Board, Cell, Closing, Colour, MAX_COLOURS, Rules, Tile};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct ByteBoard<C: Cells> {
    pub level: Level,
    colours: C::Plane,
    /// The height that each tile began at. It falls with the tile.
    first_heights: C::Plane,
    /// The place that each column began at.
    first_columns: [u8; 64],
    links: Links<C>,
    /// The cells of the colour that the search saves up.
    saved: C,
    saved_colour: Option<Colour>,
    counts: [u16; MAX_COLOURS + 1],
    left: usize,
    width: usize,
    pub min_group: usize,
    /// Always to the left. The side changes no group, and a search names its moves by tile.
    close_columns: bool,
}

impl<C: SizeClass> ByteBoard<C> {
    pub fn new(level: Level, board: &Board, rules: &Rules, saved: Option<Colour>) -> ByteBoard<C> {
        let mut new = ByteBoard {
            level,
            colours: C::BLANK_PLANE,
            first_heights: C::BLANK_PLANE,
            first_columns: std::array::from_fn(|x| x as u8),
            links: Links { up: C::EMPTY, right: C::EMPTY },
            saved: C::EMPTY,
            saved_colour: saved,
            counts: [0; _],
            left: board.tiles(),
            width: board.columns(),
            min_group: rules.min_group,
            close_columns: rules.close_columns != Closing::Never,
        };
        for (cell, colour) in board.occupied() {
            new.colours.as_mut()[C::index_of(cell)] = colour.0;
            new.first_heights.as_mut()[C::index_of(cell)] = cell.y;
            new.counts[colour.index()] += 1;
            if saved == Some(colour) {
                new.saved.insert(cell);
            }
        }
        (0..board.columns()).for_each(|x| new.relink(Plain, x));
        new
    }

    #[inline(always)]
    pub fn left(&self) -> usize {
        self.left
    }

    #[inline(always)]
    pub fn left_of(&self, colour: Colour) -> usize {
        usize::from(self.counts[colour.index()])
    }

    #[inline(always)]
    pub fn saved(&self) -> &C {
        &self.saved
    }

    #[inline(always)]
    pub fn links(&self) -> &Links<C> {
        &self.links
    }

    #[inline(always)]
    pub fn saved_colour(&self) -> Option<Colour> {
        self.saved_colour
    }

    /// The columns that have not closed.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The colours of a column from the bottom up, with 0 for an empty cell.
    pub fn column(&self, x: usize) -> &[u8] {
        &self.colours.as_ref()[Self::column_range(x)]
    }

    /// A hash of the colours in their cells.
    pub fn hash_key(&self) -> u64 {
        let words = self.colours.as_ref().as_chunks().0.iter().map(|word| u64::from_le_bytes(*word));
        words.fold(0x2545_f491_4f6c_dd1d, fold_into_hash)
    }

    /// Saves up `colour` from now on.
    #[inline(always)]
    pub fn save(&mut self, kernel: impl Kernel<Cells = C>, colour: Option<Colour>) {
        if std::mem::replace(&mut self.saved_colour, colour) != colour {
            let all_of_it = [colour.map_or(0, |colour| colour.0); 64];
            for (x, column) in self.colours.as_ref().chunks(C::ROWS).take(self.width).enumerate() {
                self.saved.set_column(x, kernel.instructions().link_column(column, &all_of_it[..C::ROWS]).right);
            }
        }
    }

    /// The colour with the most tiles, and the first of equals.
    pub fn commonest(&self) -> Colour {
        (1..=MAX_COLOURS as u8).rev().map(Colour).max_by_key(|&colour| self.left_of(colour)).expect("there are colours")
    }

    #[inline(always)]
    pub fn colour(&self, cell: Cell) -> Colour {
        Colour(self.colours.as_ref()[C::index_of(cell)])
    }

    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        let y = self.first_heights.as_ref()[C::index_of(cell)];
        Tile(Cell { x: self.first_columns[usize::from(cell.x) % 64], y })
    }

    /// Where `tile` stands, if it is still on the board.
    pub fn cell_of(&self, tile: Tile) -> Option<Cell> {
        let x = self.first_columns[..self.width].iter().position(|&x| x == tile.0.x)?;
        (0..=tile.0.y).map(|y| Cell { x: x as u8, y }).find(|&cell| self.colour(cell).0 != 0 && self.tile(cell) == tile)
    }

    /// The tiles that can be in a legal group. All are, unless the smallest group is above two.
    #[inline(always)]
    pub fn candidates(&self, kernel: impl Kernel<Cells = C>) -> C {
        if self.min_group == 1 {
            return self.occupied(kernel.instructions());
        }
        let Links { up, right } = &self.links;
        up.combine(right, |up, right| up | up << 1 | right).or(&kernel.shifted_right(right))
    }

    /// The candidates with no like neighbour below or to the left. The first tile of every legal group is one.
    #[inline(always)]
    pub fn corners(&self, kernel: impl Kernel<Cells = C>) -> C {
        let Links { up, right } = &self.links;
        self.candidates(kernel).without(&up.combine(&kernel.shifted_right(right), |up, from_left| up << 1 | from_left))
    }

    /// The cells of the groups of at most two tiles that are among the candidates.
    #[inline(always)]
    pub fn pairs(&self, kernel: impl Kernel<Cells = C>) -> C {
        let Links { up, right } = &self.links;
        let firsts = self.corners(kernel).without(&kernel.crowded(&self.links));
        firsts.combine(up, |firsts, up| firsts | (firsts & up) << 1).or(&kernel.shifted_right(&firsts.and(right)))
    }

    /// Whether the saved colour is one group.
    #[inline(always)]
    pub fn has_gathered(&self, kernel: impl Kernel<Cells = C>) -> bool {
        // A flood is dear, and nearly always some tile stands alone.
        if !self.saved.without(&self.candidates(kernel)).is_empty() {
            return false;
        }
        match kernel.first(&self.saved) {
            Some(first) => self.group(kernel, first) == self.saved,
            None => false,
        }
    }

    #[inline(always)]
    fn occupied(&self, instructions: impl InstructionSet) -> C {
        let mut cells = C::EMPTY;
        for (x, column) in self.colours.as_ref().chunks(C::ROWS).take(self.width).enumerate() {
            cells.add_column(x, instructions.link_column(column, column).right);
        }
        cells
    }

    #[inline(always)]
    pub fn group(&self, kernel: impl Kernel<Cells = C>, cell: Cell) -> C {
        kernel.flood(&self.links, cell)
    }

    #[inline(always)]
    fn column_range(x: usize) -> Range<usize> {
        let start = x % C::COLUMNS * C::ROWS;
        start..start + C::ROWS
    }

    #[inline(always)]
    fn relink(&mut self, instructions: impl InstructionSet, x: usize) {
        let colours = self.colours.as_ref();
        let own = Self::column_range(x);
        let Links { up, right } = instructions.link_column(&colours[own.clone()], &colours[own.end..own.end + C::ROWS]);
        self.links.up.set_column(x, up);
        self.links.right.set_column(x, right);
    }

    /// The first cell of the group that holds `tile`, if that is still on the board.
    pub fn first_with(&self, tile: Tile) -> Option<Cell> {
        let cell = self.cell_of(tile)?;
        in_kernel!(self.level, C, |kernel| self.group(kernel, cell).first())
    }

    /// Removes the group at `cell`, and returns its size.
    pub fn play(&mut self, cell: Cell) -> usize {
        in_kernel!(self.level, C, |kernel| {
            let group = self.group(kernel, cell);
            self.remove(kernel, cell, &group, group.len());
            group.len()
        })
    }

    /// Removes `group`, which has `size` tiles and holds `cell`. Returns the cells whose tiles have moved or gone.
    #[inline(always)]
    pub fn remove(&mut self, kernel: impl Kernel<Cells = C>, cell: Cell, group: &C, size: usize) -> C {
        let columns = kernel.columns_of(group);
        let columns = columns.trailing_zeros() as usize..(columns | 1).ilog2() as usize + 1;
        self.remove_from(kernel, columns, cell, group, size)
    }

    /// The same, for a group whose `columns` are known.
    #[inline(always)]
    pub fn remove_from(
        &mut self,
        kernel: impl Kernel<Cells = C>,
        columns: Range<usize>,
        cell: Cell,
        group: &C,
        size: usize,
    ) -> C {
        self.counts[self.colour(cell).index()] -= size as u16;
        self.left -= size;
        let mut moved = kernel.at_or_above(group);
        let mut emptied = 0;
        // One loop does both, since its end is hard to predict.
        for x in columns {
            self.fall(kernel.instructions(), x, group.column(x));
            self.relink(kernel.instructions(), x);
            // The column that has just fallen is still in a register. Left of the first lies the last, which has no links there.
            let [left, own] = [x.wrapping_sub(1), x].map(|x| &self.colours.as_ref()[Self::column_range(x)]);
            let from_left = kernel.instructions().link_column(own, left).right;
            self.links.right.set_column(x.wrapping_sub(1), if x == 0 { 0 } else { from_left });
            emptied |= u64::from(own[0] == 0) << x;
        }
        if emptied != 0 && self.close_columns {
            for (closed, x) in Ones(emptied).enumerate() {
                self.close(x - closed);
                self.relink(kernel.instructions(), (x - closed).saturating_sub(1));
            }
            moved = moved.or(&kernel.whole_columns(emptied | emptied.wrapping_neg()));
        }
        moved
    }

    /// Takes the `removed` cells, at least one, out of column `x`. Nearly always they are a single run.
    #[inline(always)]
    fn fall(&mut self, instructions: impl InstructionSet, x: usize, mut removed: u64) {
        let mut saved = self.saved.column(x);
        loop {
            let lowest = removed.trailing_zeros() as usize;
            let length = (removed >> lowest & below(Run::LONGEST)).trailing_ones() as usize;
            for plane in [&mut self.first_heights, &mut self.colours] {
                instructions.fall(&mut plane.as_mut()[Self::column_range(x)], Run { lowest, length });
            }
            saved = saved & below(lowest) | saved >> length & !below(lowest);
            removed = removed >> length & !below(lowest);
            if removed == 0 {
                break;
            }
        }
        self.saved.set_column(x, saved);
    }

    /// Slides everything right of the empty column `gap` one column to the left.
    #[inline(always)]
    fn close(&mut self, gap: usize) {
        for x in gap..self.width {
            let own = Self::column_range(x);
            for plane in [&mut self.colours, &mut self.first_heights] {
                plane.as_mut().copy_within(own.end..own.end + C::ROWS, own.start);
            }
            self.first_columns[x % 64] = self.first_columns[(x + 1) % 64];
        }
        for cells in [&mut self.links.up, &mut self.links.right, &mut self.saved] {
            *cells = cells.without_column(gap);
        }
        self.width -= 1;
    }
}
