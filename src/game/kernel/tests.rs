//! Every kernel against the plain twin, on each size class and at its edges.
use super::columnwise::Columnwise;
use super::*;
use crate::game::cells::{Ones, low_bits};
use crate::game::naive::{EDGE_SIZES, seeded};
use crate::game::{Random, Shape};
use proptest::prelude::*;

/// Random sets on a board of one size.
#[derive(Clone, Copy, Debug)]
struct Case {
    rows: usize,
    columns: usize,
    seed: u64,
    /// The share of the cells that are alive, of the columns that are empty, and of the tiles that have the colour.
    alive: f64,
    gaps: f64,
    colour: f64,
    closes: bool,
}

prop_compose! {
    fn any_case()(
        (rows, columns) in prop::sample::select(&EDGE_SIZES[..]),
        seed in any::<u64>(),
        alive in prop::sample::select(&[0.1, 0.5, 0.9, 1.0][..]),
        gaps in prop::sample::select(&[0.0, 0.2, 0.8][..]),
        colour in prop::sample::select(&[0.2, 0.5, 0.7, 1.0][..]),
        closes in any::<bool>(),
    ) -> Case {
        Case { rows, columns, seed, alive, gaps, colour, closes }
    }
}

impl Case {
    fn cells<C: Cells>(&self, share: f64, random: &mut Random) -> C {
        let mut cells = C::EMPTY;
        for x in 0..self.columns {
            (0..self.rows).filter(|_| random.chance(share)).for_each(|y| cells.insert(Cell::new(x, y)));
        }
        cells
    }
}

impl KernelUser for Case {
    type Output = ();

    fn with<C: SizeClass>(self, kernel: impl Kernel<Cells = C>) {
        let twin = Columnwise::over(C::plain());
        let random = &mut Random::new(self.seed);
        let mut alive: C = self.cells(self.alive, random);
        (0..self.columns).filter(|_| random.chance(self.gaps)).for_each(|x| alive.set_column(x, 0));
        let mut same: C = self.cells(self.colour, random);
        let other: C = self.cells(0.5, random);
        let start = Cell::new(random.below(self.columns), random.below(self.rows));
        alive.insert(start);
        same.insert(start);

        let closing = if self.closes { low_bits(self.columns) } else { 0 };
        let position = Position { alive: &alive, closing };
        let group = kernel.fallen_group(position, &same, Tile(start));
        assert_eq!(group, twin.fallen_group(position, &same, Tile(start)));
        assert_eq!(kernel.support(position, &group), twin.support(position, &group));
        assert_eq!(kernel.handles(position, &[same, other]), twin.handles(position, &[same, other]));
        assert_eq!(kernel.census(position, &[same, other]), twin.census(position, &[same, other]));

        let nearby = same.and(&kernel.whole_columns(7 << start.x));
        for due in [group, group.and(&other), nearby, nearby.and(&other), same, nearby.without(&alive).or(&group)] {
            let columns = kernel.columns_of(&due);
            assert_eq!(kernel.regroup(position, &same, &due, columns), twin.regroup(position, &same, &due, columns));
        }

        let mut links = Links { up: same, right: same.and(&alive) };
        (0..self.columns).for_each(|x| links.up.set_column(x, same.column(x) & same.column(x) >> 1));
        links.right.set_column(self.columns - 1, 0);
        assert_eq!(kernel.flood(&links, start), twin.flood(&links, start));
        assert_eq!(kernel.crowded(&links), twin.crowded(&links));
        assert_eq!(kernel.disturbed(&group, [&links; 2], &other), twin.disturbed(&group, [&links; 2], &other));

        check_counting(kernel, &alive, random);
        let sets = [C::EMPTY, other.without(&group), same.without(&nearby), other, group];
        let apart = sets.iter().take_while(|set| set.and(&group).is_empty()).count();
        assert_eq!(kernel.count_apart(&group, &sets, |set| set), apart);
        check_bytes(kernel.instructions(), C::ROWS, random);
    }
}

fn check_counting<K: Kernel>(kernel: K, cells: &K::Cells, random: &mut Random) {
    let all_columns = 0..K::Cells::COLUMNS;
    let listed: Vec<Cell> = all_columns.flat_map(|x| Ones(cells.column(x)).map(move |y| Cell::new(x, y))).collect();
    for rank in [0, random.below(listed.len()), listed.len() - 1] {
        assert_eq!(nth(kernel.instructions(), cells, rank), listed[rank]);
    }
    assert_eq!(Vec::from_iter(kernel.each(*cells)), listed);
    let mut raised = K::Cells::EMPTY;
    listed.iter().for_each(|cell| raised.add_column(cell.x.into(), u64::MAX << cell.y));
    assert_eq!(kernel.at_or_above(cells), raised);
    let columns = listed.iter().fold(0, |columns, cell| columns | 1 << cell.x);
    assert_eq!(kernel.columns_of(cells), columns);
    let mut whole = K::Cells::EMPTY;
    Ones(columns).for_each(|x| whole.add_column(x, u64::MAX));
    assert_eq!(kernel.whole_columns(columns), whole);
}

fn check_bytes(instructions: impl InstructionSet, rows: usize, random: &mut Random) {
    let mut any_column = || -> Vec<u8> {
        let height = random.below(2 * rows);
        (0..rows).map(|y| if y < height { 1 + random.below(3) as u8 } else { 0 }).collect()
    };
    let mut column = any_column();
    let next = any_column();
    let like =
        |others: &[u8]| (0..others.len()).filter(|&y| column[y] != 0 && column[y] == others[y]).map(|y| 1 << y).sum();
    assert_eq!(instructions.link_column(&column, &next), Links { up: like(&column[1..]), right: like(&next) });

    let lowest = random.below(rows);
    let length = 1 + random.below(Run::LONGEST.min(rows - lowest));
    let fallen = [&column[..lowest], &column[lowest + length..], &vec![0; length]].concat();
    instructions.fall(&mut column, Run { lowest, length });
    assert_eq!(column, fallen);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_kernel_agrees_with_the_plain_twin(case in any_case()) {
        let board = Shape { rows: case.rows, columns: case.columns, colours: 1 }.generate(1, 1);
        for choice in KernelChoice::ALL {
            choice.dispatch(&board, case);
        }
    }
}

#[test]
fn each_choice_gives_the_best_level_that_it_allows() {
    #[cfg(target_arch = "x86_64")]
    let expected = {
        let sse = if is_x86_feature_detected!("sse4.2") { "sse" } else { "portable" };
        let avx2 = if is_x86_feature_detected!("avx2") { "avx2" } else { sse };
        [if is_x86_feature_detected!("avx512vbmi2") { "avx512" } else { avx2 }, avx2, sse, "portable"]
    };
    #[cfg(not(target_arch = "x86_64"))]
    let expected =
        [if cfg!(target_arch = "aarch64") { "neon" } else { "portable" }, "portable", "portable", "portable"];
    assert_eq!(KernelChoice::ALL.map(KernelChoice::name), expected);

    let on = |rows, columns| {
        let board = Shape { rows, columns, colours: 1 }.generate(1, 1);
        KernelChoice::ALL.map(|choice| choice.level_for(&board).name())
    };
    assert_eq!(on(32, 32), expected);
    let next_down = |name| match name {
        "avx512" => "avx2",
        "sse" => "portable",
        same => same,
    };
    assert_eq!(on(33, 16), expected.map(next_down));
}
