//! A board's groups, followed from move to move: only those that a move has disturbed are found again.
use super::byte_board::ByteBoard;
use super::cells::Ones;
use super::kernel::{Kernel, SizeClass, WORD_COLUMNS, WORD_ROWS, flood_word, in_kernel};
use super::named::named_enum;
use super::{Cell, Tile};

named_enum! {
    /// What makes two moves the same move, for NRPA's policy.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    #[non_exhaustive]
    #[serde(rename_all = "lowercase")]
    pub enum MoveCode {
        /// The group's size, and its first and last tiles, wherever they now stand
        #[default]
        Ends = "ends",
        /// All of its tiles, wherever they now stand
        Tiles = "tiles",
        /// Its colour, and the cells that it now fills
        Cells = "cells",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The lowest tile of the leftmost column.
    pub cell: Cell,
    /// The highest tile of the rightmost column.
    pub last: Cell,
    pub size: u16,
}

/// Two different groups seldom share both ends and their size, and a hash of every tile would take a loop.
#[inline(always)]
fn ends_code([Tile(first), Tile(last)]: [Tile; 2], size: u16) -> u32 {
    let key =
        [first.x, first.y, last.x, last.y].into_iter().fold(u64::from(size), |key, part| key << 8 | u64::from(part));
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

/// The code of a group by all of its tiles or cells.
#[inline(never)]
fn whole_code<C: SizeClass>(board: &ByteBoard<C>, cells: &C, group: Group, move_code: MoveCode) -> u32 {
    if move_code == MoveCode::Cells {
        return cells.hash_with(u64::from(board.colour(group.cell).0).wrapping_mul(0xbf58_476d_1ce4_e5b9)) as u32;
    }
    let mut tiles = C::EMPTY;
    group.cells_of(cells).for_each(|cell| tiles.insert(board.tile(cell).0));
    tiles.hash_with(1) as u32
}

impl Group {
    /// The group that holds `cell`, and its `cells`. It is sought first from `margin` columns to the left on.
    #[inline(always)]
    pub fn find<C: SizeClass>(
        kernel: impl Kernel<Cells = C>,
        board: &ByteBoard<C>,
        cell: Cell,
        margin: u8,
        cells: &mut C,
    ) -> Group {
        let left = usize::from(cell.x.saturating_sub(margin)).min(C::COLUMNS - WORD_COLUMNS);
        if const { C::ROWS == WORD_ROWS }
            && let Some(word) = flood_word(board.links(), cell, left)
        {
            *cells = C::EMPTY;
            cells.bytes_mut()[left * WORD_ROWS / 8..][..8].copy_from_slice(&word.to_le_bytes());
            let [first, last] = [word.trailing_zeros(), (word | 1).ilog2()];
            let cell_at = |bit: u32| C::cell_at(left * WORD_ROWS + bit as usize);
            return Group { cell: cell_at(first), last: cell_at(last), size: word.count_ones() as u16 };
        }
        *cells = board.group(kernel, cell);
        let columns = kernel.columns_of(cells);
        let [left, right] = [columns.trailing_zeros() as usize, (columns | 1).ilog2() as usize];
        Group {
            cell: Cell::new(left, cells.column(left).trailing_zeros() as usize),
            last: Cell::new(right, (cells.column(right) | 1).ilog2() as usize),
            size: cells.len() as u16,
        }
    }

    /// Each of this group's `cells`, from the first to the last.
    #[inline(always)]
    pub fn cells_of<C: SizeClass>(self, cells: &C) -> impl Iterator<Item = Cell> {
        let columns = usize::from(self.cell.x)..usize::from(self.last.x) + 1;
        columns.flat_map(|x| Ones(cells.column(x)).map(move |y| Cell::new(x, y)))
    }

    /// A hash of the move. Its highest bits are the best mixed.
    #[inline(always)]
    pub fn code<C: SizeClass>(self, board: &ByteBoard<C>, cells: &C, move_code: MoveCode) -> u32 {
        match move_code {
            MoveCode::Ends => ends_code([board.tile(self.cell), board.tile(self.last)], self.size),
            MoveCode::Tiles | MoveCode::Cells => whole_code(board, &{ *cells }, self, move_code),
        }
    }
}

pub enum Change<'a, C> {
    /// The group that began at this cell.
    Gone(Cell),
    New(Group, &'a C),
}

/// Where the known groups begin. Their user keeps whatever else it needs of them.
#[derive(Clone, Copy)]
pub struct Groups<C> {
    firsts: C,
    /// The corners whose groups have been found, and have not been disturbed since.
    settled: C,
}

impl<C: SizeClass> Groups<C> {
    pub const NONE: Groups<C> = Groups { firsts: C::EMPTY, settled: C::EMPTY };

    /// The legal groups that begin at these of the board's `corners`.
    pub fn list(board: &ByteBoard<C>, corners: &C) -> Vec<(Group, C)> {
        let mut list = Vec::with_capacity(corners.len());
        let note = |change: Change<C>| {
            if let Change::New(group, cells) = change {
                list.push((group, *cells));
            }
            true
        };
        in_kernel!(board.level, C, |kernel| { Groups::NONE }.update(kernel, board, corners, note));
        list
    }

    /// Has the next update find the groups at these `corners` again.
    #[inline(always)]
    pub fn forget(&mut self, corners: &C) {
        self.settled = self.settled.without(corners);
    }

    /// Makes the known groups the legal ones that begin at the `wanted` ones of the board's corners. A new group for which
    /// `report` returns false does not become known.
    #[inline(always)]
    pub fn update(
        &mut self,
        kernel: impl Kernel<Cells = C>,
        board: &ByteBoard<C>,
        wanted: &C,
        mut report: impl FnMut(Change<C>) -> bool,
    ) {
        let kept = self.settled.and(wanted);
        for cell in kernel.each(self.firsts.without(&kept)) {
            report(Change::Gone(cell));
        }
        self.firsts = self.firsts.and(&kept);
        self.settled = *wanted;
        // Nearly every corner is a group's first. So no flood waits for the one before, and the processor overlaps them.
        let mut corners = kernel.each(wanted.without(&kept));
        while let Some(corner) = corners.next() {
            let cells = &mut { C::EMPTY };
            let group = Group::find(kernel, board, corner, 0, cells);
            if group.cell != corner {
                corners = kernel.each(corners.rest().without(cells));
            } else if usize::from(group.size) >= board.min_group && report(Change::New(group, cells)) {
                self.firsts.insert(corner);
            }
        }
    }

    /// Removes `group`, which holds `cell`, from `board`, and returns its size.
    #[inline(always)]
    pub fn play(&mut self, kernel: impl Kernel<Cells = C>, board: &mut ByteBoard<C>, cell: Cell, group: &C) -> usize {
        let before = *board.links();
        let size = group.len();
        let moved = board.remove(kernel, cell, group, size);
        // The saved colour is seldom wanted, and following a large group of it would be dear. It is sought anew.
        let disturbed = kernel.disturbed(&moved, [&before, board.links()], board.saved());
        self.settled = self.settled.without(&disturbed.or(&board.saved().and(&kernel.crowded(board.links()))));
        size
    }
}
