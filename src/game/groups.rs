//! A board's groups, followed from move to move: only those that a move has disturbed are found again.
use super::byte_board::ByteBoard;
use super::cells::{Ones, below};
use super::kernel::{Kernel, SizeClass, in_kernel};
use super::named::named_enum;
use super::{Cell, Colour, Tile};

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
    pub colour: Colour,
    pub size: u16,
    /// A hash of the move, by a [`MoveCode`]. Its highest bits are the best mixed.
    pub code: u32,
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

impl Group {
    /// The group of these `cells`, if it begins at `cell`.
    #[inline(always)]
    fn at<C: SizeClass>(
        kernel: impl Kernel<Cells = C>,
        board: &ByteBoard<C>,
        cell: Cell,
        cells: &C,
        move_code: MoveCode,
    ) -> Option<Group> {
        let columns = kernel.columns_of(cells);
        if columns & below(cell.x.into()) | cells.column(cell.x.into()) & below(cell.y.into()) != 0 {
            return None;
        }
        let right = (columns | 1).ilog2() as usize;
        let last = Cell::new(right, (cells.column(right) | 1).ilog2() as usize);
        let size = cells.len() as u16;
        let code = match move_code {
            MoveCode::Ends => ends_code([board.tile(cell), board.tile(last)], size),
            by_whole => whole_code(board, &{ *cells }, cell, by_whole),
        };
        Some(Group { cell, colour: board.colour(cell), size, code })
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
    move_code: MoveCode,
}

impl<C: SizeClass> Groups<C> {
    /// The legal groups that begin at these of the board's `corners`, and their list.
    pub fn at(board: &ByteBoard<C>, corners: &C, move_code: MoveCode) -> (Groups<C>, Vec<(Group, C)>) {
        let mut groups = Groups { firsts: C::EMPTY, settled: C::EMPTY, move_code };
        let mut list = Vec::new();
        let note = |change: Change<C>| {
            if let Change::New(group, cells) = change {
                list.push((group, *cells));
            }
        };
        in_kernel!(board.level, C, |kernel| groups.update(kernel, board, corners, note));
        (groups, list)
    }

    /// Makes the known groups the legal ones that begin at the `wanted` ones of the board's corners.
    #[inline(always)]
    pub fn update(
        &mut self,
        kernel: impl Kernel<Cells = C>,
        board: &ByteBoard<C>,
        wanted: &C,
        mut report: impl FnMut(Change<C>),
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
            let cells = board.group(kernel, corner);
            match Group::at(kernel, board, corner, &cells, self.move_code) {
                None => corners = kernel.each(corners.rest().without(&cells)),
                Some(group) if usize::from(group.size) < board.min_group => {}
                Some(group) => {
                    self.firsts.insert(corner);
                    report(Change::New(group, &cells));
                }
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
