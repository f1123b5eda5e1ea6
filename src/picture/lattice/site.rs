//! The coordinates of a lattice's cells, their neighbours, and connected components.
use std::collections::BTreeSet;

/// The coordinates of a cell, from the lattice's top left. They may lie off the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub row: i32,
    pub column: i32,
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
    pub fn is_vertical(self) -> bool {
        matches!(self, Side::Left | Side::Right)
    }

    /// Whether it is the left or the top, where coordinates are lower.
    pub fn is_first(self) -> bool {
        matches!(self, Side::Left | Side::Top)
    }

    pub fn opposite(self) -> Side {
        SIDES[self as usize ^ 1]
    }
}

impl Site {
    pub fn next(self, side: Side) -> Site {
        let step = if side.is_first() { -1 } else { 1 };
        if side.is_vertical() {
            Site { column: self.column + step, ..self }
        } else {
            Site { row: self.row + step, ..self }
        }
    }

    /// The sites beyond this one, without end.
    pub fn onwards(self, side: Side) -> impl Iterator<Item = Site> {
        std::iter::successors(Some(self.next(side)), move |site| Some(site.next(side)))
    }

    pub fn touches(self, other: Site) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }

    /// The sites that can be reached from this one through those that `enter` accepts. It must accept each only once.
    pub fn flood_fill(self, mut enter: impl FnMut(Site) -> bool) -> Vec<Site> {
        let (mut reached, mut todo) = (Vec::new(), vec![self]);
        while let Some(site) = todo.pop() {
            if enter(site) {
                reached.push(site);
                todo.extend(SIDES.map(|side| site.next(side)));
            }
        }
        reached
    }
}

/// The 4-connected components of `sites`, the largest first.
pub fn components(sites: &[Site]) -> Vec<Vec<Site>> {
    let mut unvisited: BTreeSet<Site> = sites.iter().copied().collect();
    let filled = sites.iter().map(|start| start.flood_fill(|site| unvisited.remove(&site)));
    largest_first(filled)
}

/// The `sets` that are not empty, the largest first.
pub fn largest_first(sets: impl IntoIterator<Item = Vec<Site>>) -> Vec<Vec<Site>> {
    let mut sets: Vec<Vec<Site>> = sets.into_iter().filter(|sites| !sites.is_empty()).collect();
    sets.sort_by_key(|sites| std::cmp::Reverse(sites.len()));
    sets
}
