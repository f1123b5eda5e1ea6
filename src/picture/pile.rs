//! Columns of tiles that stand on one floor.
use super::sheet::{Sheet, Side, Spot};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Pile {
    /// The lattice's row that the lowest tiles are in.
    pub floor: usize,
    /// The number of tiles in each column of the lattice.
    pub heights: Vec<usize>,
}

impl Pile {
    /// The lowest pile that holds `spots`, or those of them that are not under the floor.
    pub fn holding(sheet: &Sheet, floor: usize, spots: &[Spot]) -> Pile {
        let mut pile = Pile { floor, heights: vec![0; sheet.lattice.columns.cells] };
        spots.iter().for_each(|&spot| pile.raise_to(spot));
        pile
    }

    pub fn raise_to(&mut self, spot: Spot) {
        self.heights[spot.column] = self.heights[spot.column].max((self.floor + 1).saturating_sub(spot.row));
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.heights.get(spot.column).is_some_and(|height| spot.row <= self.floor && self.floor - spot.row < *height)
    }

    /// Column after column, bottom first.
    pub fn spots(&self) -> Vec<Spot> {
        let column =
            |(column, &height): (usize, &usize)| (0..height).map(move |up| Spot { row: self.floor - up, column });
        self.heights.iter().enumerate().flat_map(column).collect()
    }

    pub fn tiles(&self) -> usize {
        self.heights.iter().sum()
    }

    pub fn columns(&self) -> Range<usize> {
        let first = self.heights.iter().position(|&height| height > 0).unwrap_or(0);
        first..self.heights.iter().rposition(|&height| height > 0).map_or(0, |last| last + 1)
    }

    pub fn rows(&self) -> Range<usize> {
        self.floor + 1 - self.heights.iter().max().unwrap_or(&0)..self.floor + 1
    }

    /// The parts that empty columns leave, from the left.
    pub fn parts(&self) -> Vec<Pile> {
        let starts = self.columns().filter(|&at| self.heights[at] > 0 && (at == 0 || self.heights[at - 1] == 0));
        let part = |start: usize| {
            let standing = self.heights[start..].iter().copied().take_while(|&height| height > 0);
            Pile { floor: self.floor, heights: std::iter::repeat_n(0, start).chain(standing).collect() }
        };
        starts.map(part).collect()
    }

    /// The share of its rectangle that it fills.
    pub fn fullness(&self) -> f32 {
        self.tiles() as f32 / (self.rows().len() * self.columns().len()).max(1) as f32
    }

    /// Whether it is a rectangle, as a board is before the first move.
    pub fn is_full(&self) -> bool {
        self.tiles() == self.rows().len() * self.columns().len()
    }

    /// Whether so few tiles are gone that every colour must still be common.
    pub fn is_early(&self) -> bool {
        self.fullness() > 0.85 && self.tiles() >= 50 || self.is_full() && self.tiles() >= 20
    }

    /// Its cells by their rough kind, the largest kind first.
    pub fn kinds(&self, sheet: &Sheet) -> Vec<Vec<Spot>> {
        let inside = |spots: &Vec<Spot>| spots.iter().copied().filter(|&spot| self.has(spot)).collect::<Vec<_>>();
        let mut kinds: Vec<Vec<Spot>> = sheet.kinds.iter().map(inside).filter(|spots| !spots.is_empty()).collect();
        largest_first(&mut kinds);
        kinds
    }

    /// Of the pile's `kinds`, the one at `lowest`, those that lie on it, those that lie on them, and so on. Among tiles
    /// that is nearly always all of them, but nothing lies on an empty cell.
    pub fn kinds_from(&self, kinds: &[Vec<Spot>], lowest: usize) -> Vec<usize> {
        let mut kind_at = vec![usize::MAX; (self.floor + 1) * self.heights.len()];
        let index = |spot: Spot| spot.row * self.heights.len() + spot.column;
        kinds.iter().enumerate().for_each(|(kind, spots)| spots.iter().for_each(|&spot| kind_at[index(spot)] = kind));
        let (mut upper, mut next) = (vec![lowest], 0);
        while let Some(&kind) = upper.get(next) {
            for above in kinds[kind].iter().map(|spot| spot.next(Side::Top)).filter(|&above| self.has(above)) {
                upper.extend(Some(kind_at[index(above)]).filter(|kind| !upper.contains(kind)));
            }
            next += 1;
        }
        upper
    }
}

pub fn largest_first(sets: &mut [Vec<Spot>]) {
    sets.sort_by_key(|spots| std::cmp::Reverse(spots.len()));
}
