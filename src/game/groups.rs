//! The list of a board's groups, kept from move to move: only groups near a move are found again.
use super::byte_board::{ByteBoard, Touched};
use super::cells::Ones;
use super::kernel::{Kernel, SizeClass, in_kernel};
use super::{Cell, Colour, Tile};

/// What makes two moves the same move, for NRPA's policy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum MoveCode {
    /// The group's size, and its first and last tiles, wherever they now stand
    #[default]
    Ends,
    /// All of its tiles, wherever they now stand
    Tiles,
    /// Its colour, and the cells that it now fills
    Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The lowest tile of the leftmost column.
    pub cell: Cell,
    last_column: u8,
    top: u8,
    pub colour: Colour,
    pub size: u16,
    /// A hash of the move, by the list's [`MoveCode`].
    pub code: u32,
}

/// Two different groups seldom share both ends and their size, and a hash of every tile would take a loop.
#[inline(always)]
fn ends_code([Tile(first), Tile(last)]: [Tile; 2], size: u16) -> u32 {
    let key = u64::from(u32::from_le_bytes([first.x, first.y, last.x, last.y])) | u64::from(size) << 32;
    let spread = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}

/// The code of a group by all of its tiles or cells.
#[inline(never)]
fn whole_code<C: SizeClass>(board: &ByteBoard<C>, cells: &C, first: Cell, move_code: MoveCode) -> u32 {
    if move_code == MoveCode::Cells {
        return cells.hash_with(u64::from(board.colour(first).0).wrapping_mul(0xbf58_476d_1ce4_e5b9)) as u32;
    }
    let mut tiles = C::EMPTY;
    for x in (usize::from(first.x)..C::COLUMNS).take_while(|&x| cells.column(x) != 0) {
        Ones(cells.column(x)).for_each(|y| tiles.insert(board.tile(Cell::new(x, y)).0));
    }
    tiles.hash_with(1) as u32
}

#[derive(Clone, Default)]
pub struct Groups {
    list: Vec<Group>,
    move_code: MoveCode,
}

impl Groups {
    pub fn of<C: SizeClass>(board: &ByteBoard<C>) -> Groups {
        Groups::coded(board, MoveCode::Ends)
    }

    #[inline(never)]
    pub fn coded<C: SizeClass>(board: &ByteBoard<C>, move_code: MoveCode) -> Groups {
        let mut groups = Groups { list: Vec::new(), move_code };
        in_kernel!(board.level, C, |kernel| groups.relist(kernel, board));
        groups
    }

    #[inline(always)]
    pub fn relist<C: SizeClass>(&mut self, kernel: impl Kernel<Cells = C>, board: &ByteBoard<C>) {
        self.list.clear();
        self.add(kernel, board, board.candidates(kernel));
    }

    #[inline(always)]
    pub fn list(&self) -> &[Group] {
        &self.list
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Groups) {
        self.list.clone_from(&other.list);
        self.move_code = other.move_code;
    }

    /// Removes the group of `tile` from `board`, and returns it. It is called too seldom to be compiled for each kernel.
    pub fn play_tile<C: SizeClass>(&mut self, board: &mut ByteBoard<C>, tile: Tile) -> Group {
        let first = board.cell_of(tile).and_then(|cell| board.first_of_group(cell));
        let group = *self.list.iter().find(|group| Some(group.cell) == first).expect("the tile is in a legal group");
        self.play(C::plain(), board, group);
        group
    }

    /// Removes `group` from `board`, and brings the list up to date.
    #[inline(always)]
    pub fn play<C: SizeClass>(&mut self, kernel: impl Kernel<Cells = C>, board: &mut ByteBoard<C>, group: Group) {
        let cells = board.group(kernel, group.cell);
        let Touched { first, last, lowest, closed } = board.remove(kernel, group.cell, &cells, group.size.into());
        if closed > 0 && self.move_code == MoveCode::Cells {
            *self = Groups::coded(board, self.move_code);
            return;
        }
        // A group can change only if it holds or borders a changed cell.
        let first = first.saturating_sub(1);
        let last = last + 1;
        let lowest = lowest.saturating_sub(1);
        let mut stale = C::EMPTY;
        for x in usize::from(first)..usize::from(last + 1 - closed).min(C::COLUMNS) {
            stale.add_column(x, u64::MAX << lowest);
        }
        let mut kept = 0;
        let list = &mut self.list[..];
        for i in 0..list.len() {
            let old = list[i];
            let near = (old.cell.x <= last) & (old.last_column >= first) & (old.top >= lowest);
            // The bounding box can be near when no tile is, so such a group is sought again from its own cell.
            stale.add_column(old.cell.x.into(), u64::from(near & (closed == 0)) << old.cell.y);
            list[kept] = old;
            kept += usize::from(!near);
        }
        self.list.truncate(kept);
        if closed > 0 {
            for group in self.list.iter_mut().filter(|group| group.cell.x > last) {
                group.cell.x -= closed;
                group.last_column -= closed;
            }
        }
        self.add(kernel, board, stale.and(&board.candidates(kernel)));
    }

    #[inline(always)]
    fn add<C: SizeClass>(&mut self, kernel: impl Kernel<Cells = C>, board: &ByteBoard<C>, mut seeds: C) {
        while let Some(seed) = kernel.first(&seeds) {
            let cells = board.group(kernel, seed);
            seeds = seeds.without(&cells);
            let size = cells.len();
            if size >= board.min_group {
                let columns = kernel.columns_of(&cells);
                let left = columns.trailing_zeros() as usize;
                let right = columns.ilog2() as usize;
                let cell = Cell::new(left, cells.column(left).trailing_zeros() as usize);
                let last = Cell::new(right, cells.column(right).ilog2() as usize);
                self.list.push(Group {
                    cell,
                    last_column: last.x,
                    top: cells.rows().ilog2() as u8,
                    colour: board.colour(seed),
                    size: size as u16,
                    code: match self.move_code {
                        MoveCode::Ends => ends_code([board.tile(cell), board.tile(last)], size as u16),
                        by_whole => whole_code(board, &cells, cell, by_whole),
                    },
                });
            }
        }
    }
}
