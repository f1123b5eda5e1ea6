//! An obviously correct game for tests, with nothing in common with the real boards, and seeded cases to try.
use super::{Board, Cell, Closing, Colour, Merit, Polynomial, Preset, Rules, Score, Shape, Tile};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeSet, HashMap};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2016), failure_persistence: None, ..Config::default() }
}

/// Rows and columns that fill each size class, fall one short of it, or pass it by one.
pub const EDGE_SIZES: [(usize, usize); 14] = [
    (1, 1),
    (15, 15),
    (16, 10),
    (16, 16),
    (15, 17),
    (16, 31),
    (16, 32),
    (17, 16),
    (31, 31),
    (32, 32),
    (16, 33),
    (33, 15),
    (63, 63),
    (64, 64),
];

/// Boards with sides up to `side`, half of them with ragged tops.
pub fn any_board(side: usize, colours: usize) -> impl Strategy<Value = Board> {
    let edge = || prop_oneof![3 => 1..=side, 1 => Just(side)];
    (edge(), edge(), 1..=colours, any::<u64>(), any::<bool>()).prop_map(|(rows, columns, colours, seed, ragged)| {
        let full = Shape { rows, columns, colours }.generate(seed, 0);
        let height = |x: u8| if ragged { super::Random::mix(seed, x.into()) % rows as u64 } else { 64 };
        Board::from_fn(rows, columns, |cell| full.colour(cell).filter(|_| u64::from(cell.y) <= height(cell.x)))
    })
}

/// The presets, and mixtures of every rule option.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let terms = || prop::collection::vec(-5..6i64, 0..4).prop_map(|terms| Polynomial::of(&terms));
    let closings = prop::sample::select(&[Closing::Left, Closing::Right, Closing::Never][..]);
    let mixture = (terms(), -50..200i64, terms(), any::<bool>(), 1..=5usize, closings, terms()).prop_map(
        |(move_score, clear_bonus, deduction, deduct_per_colour, min_group, close_columns, end_bonus)| Rules {
            move_score,
            clear_bonus,
            deduction,
            deduct_per_colour,
            min_group,
            close_columns,
            clear_first: false,
            end_bonus,
        },
    );
    let mixture = (mixture, any::<bool>()).prop_map(|(rules, clear_first)| Rules { clear_first, ..rules });
    prop_oneof![prop::sample::select(Vec::from_iter(Preset::all())).prop_map(Preset::rules), mixture]
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Naive {
    /// Bottom first.
    pub columns: Vec<Vec<(Colour, Tile)>>,
}

impl Naive {
    pub fn of(board: &Board) -> Naive {
        let column =
            |x| (0..board.rows()).map(move |y| Cell::new(x, y)).filter_map(|c| Some((board.colour(c)?, Tile(c))));
        Naive { columns: (0..board.columns()).map(|x| column(x).collect()).collect() }
    }

    pub fn at(&self, cell: Cell) -> Option<(Colour, Tile)> {
        self.columns.get(usize::from(cell.x))?.get(usize::from(cell.y)).copied()
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.columns
            .iter()
            .enumerate()
            .flat_map(|(x, column)| (0..column.len()).map(move |y| Cell::new(x, y)))
            .collect()
    }

    fn spread(&self, cell: Cell, colour: Colour, group: &mut BTreeSet<Cell>) {
        if self.at(cell).is_some_and(|(found, _)| found == colour) && group.insert(cell) {
            for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                self.spread(
                    Cell { x: cell.x.wrapping_add_signed(dx), y: cell.y.wrapping_add_signed(dy) },
                    colour,
                    group,
                );
            }
        }
    }

    /// In order of their first cells.
    pub fn groups(&self, rules: &Rules) -> Vec<BTreeSet<Cell>> {
        let mut groups = Vec::new();
        let mut seen = BTreeSet::new();
        for cell in self.cells() {
            let mut group = BTreeSet::new();
            if !seen.contains(&cell) {
                self.spread(cell, self.at(cell).unwrap().0, &mut group);
                seen.extend(group.iter().copied());
            }
            groups.extend(Some(group).filter(|group| group.len() >= rules.min_group));
        }
        groups
    }

    /// Returns the move's points.
    pub fn remove(&mut self, group: &BTreeSet<Cell>, rules: &Rules) -> Score {
        for cell in group.iter().rev() {
            self.columns[usize::from(cell.x)].remove(usize::from(cell.y));
        }
        let width = self.columns.len();
        self.columns.retain(|column| rules.close_columns == Closing::Never || !column.is_empty());
        while rules.close_columns == Closing::Right && self.columns.len() < width {
            self.columns.insert(0, Vec::new());
        }
        rules.move_score.at(group.len())
    }

    pub fn ending(&self, rules: &Rules) -> Score {
        let left: Vec<Colour> = self.columns.iter().flatten().map(|&(colour, _)| colour).collect();
        let count = |colour: &Colour| left.iter().filter(|other| *other == colour).count();
        let deduction = match rules.deduct_per_colour {
            true => BTreeSet::from_iter(&left).into_iter().map(|colour| rules.deduction.at(count(colour))).sum(),
            false => rules.deduction.at(left.len()),
        };
        Score::from(left.is_empty()) * rules.clear_bonus + rules.end_bonus.at(left.len()).max(0) - deduction
    }

    pub fn optimum(&self, rules: &Rules, solved: &mut HashMap<Naive, Merit>) -> Merit {
        if let Some(&known) = solved.get(self) {
            return known;
        }
        let after = |group: BTreeSet<Cell>| {
            let mut next = self.clone();
            let points = next.remove(&group, rules);
            let rest = next.optimum(rules, solved);
            Merit { score: points + rest.score, ..rest }
        };
        let ending = || rules.merit(self.ending(rules), self.columns.iter().flatten().count());
        let best = self.groups(rules).into_iter().map(after).max().unwrap_or_else(ending);
        solved.insert(self.clone(), best);
        best
    }
}
