//! The region of a lattice that holds tiles. Since tiles fall, it consists of columns that stand on one floor.
use super::cells::Cells;
use crate::picture::lattice::{Site, largest_first};
use std::collections::BTreeMap;
use std::ops::Range;

/// A board is nearly full if it has `NEARLY_FULL_TILES`, and they fill over this share of their bounding box.
const NEARLY_FULL_RATIO: f32 = 0.85;
const NEARLY_FULL_TILES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// The lattice's row that the lowest tiles are in.
    pub floor: i32,
    /// The row of the highest tile, for each column that has one.
    tops: BTreeMap<i32, i32>,
}

impl Region {
    /// The smallest region that holds `sites`, ignoring any that are under the floor.
    pub fn holding(floor: i32, sites: impl IntoIterator<Item = Site>) -> Region {
        let mut tops = BTreeMap::new();
        for Site { row, column } in sites.into_iter().filter(|site| site.row <= floor) {
            tops.entry(column).and_modify(|top: &mut i32| *top = row.min(*top)).or_insert(row);
        }
        Region { floor, tops }
    }

    pub fn has(&self, site: Site) -> bool {
        self.tops.get(&site.column).is_some_and(|&top| (top..=self.floor).contains(&site.row))
    }

    /// Its cells, column after column.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.tops.iter().flat_map(|(&column, &top)| (top..=self.floor).map(move |row| Site { row, column }))
    }

    /// Where the next tile of `column` would rest.
    pub fn above(&self, column: i32) -> Site {
        Site { row: self.tops.get(&column).map_or(self.floor, |top| top - 1), column }
    }

    pub fn tiles(&self) -> usize {
        self.tops.values().map(|top| (self.floor + 1 - top) as usize).sum()
    }

    pub fn columns(&self) -> Range<i32> {
        self.tops.keys().next().zip(self.tops.keys().last()).map_or(0..0, |(&first, &last)| first..last + 1)
    }

    pub fn rows(&self) -> Range<i32> {
        self.tops.values().copied().min().unwrap_or(self.floor + 1)..self.floor + 1
    }

    /// The share of its bounding box that it fills.
    pub fn fill_ratio(&self) -> f32 {
        self.tiles() as f32 / (self.rows().len() * self.columns().len()) as f32
    }

    /// Whether so few tiles are gone that every colour must still be common.
    pub fn is_nearly_full(&self) -> bool {
        self.tiles() >= NEARLY_FULL_TILES && self.fill_ratio() > NEARLY_FULL_RATIO
    }

    /// Its cells by their cluster, the largest first.
    pub fn clusters(&self, cells: &Cells) -> Vec<Vec<Site>> {
        let mut clusters: BTreeMap<_, Vec<Site>> = BTreeMap::new();
        self.sites().for_each(|site| clusters.entry(cells.cluster(site)).or_default().push(site));
        largest_first(clusters.into_values())
    }
}
