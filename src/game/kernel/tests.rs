//! Each vector kernel against its safe twin.
use super::*;
use crate::game::cells::Bits;
use crate::game::naive::seeded;
use proptest::prelude::*;

/// Any cells of a 15×15 board, with some columns empty.
fn any_cells() -> impl Strategy<Value = Small> {
    prop::array::uniform15(prop_oneof![1 => Just(0), 4 => 0..1u64 << 15]).prop_map(|columns| {
        let mut cells = Bits([0; 4]);
        columns.into_iter().enumerate().for_each(|(x, bits)| cells.add_column(x, bits));
        cells
    })
}

fn any_column() -> impl Strategy<Value = [u8; 16]> {
    (prop::array::uniform16(1..4u8), 0..16usize).prop_map(|(mut column, height)| {
        column[height..].fill(0);
        column
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn set_kernels_agree(
        [alive, other, third] in prop::array::uniform3(any_cells()),
        rank in 0..225usize,
        close in any::<bool>(),
    ) {
        let (Some(vector), twin) = (Avx2::detect(), Portable::<Small>::new()) else { return Ok(()) };
        prop_assume!(!alive.is_empty());
        prop_assert_eq!(vector.columns_of(&alive), twin.columns_of(&alive));
        let cell = twin.nth(&alive, rank % alive.len());
        prop_assert_eq!(vector.nth(&alive, rank % alive.len()), cell);
        let (bits, mask) = (other.column(0), alive.column(0));
        prop_assert_eq!(vector.extract(bits, mask), twin.extract(bits, mask));
        prop_assert_eq!(vector.deposit(bits, mask), twin.deposit(bits, mask));
        let links = Links { up: alive, right: other };
        prop_assert_eq!(vector.flood(&links, cell), twin.flood(&links, cell));
        let mut same = other;
        same.insert(cell);
        let tile = Tile(cell);
        prop_assert_eq!(vector.fallen_group(&alive, &same, tile, close), twin.fallen_group(&alive, &same, tile, close));
        let group = twin.fallen_group(&alive, &same, tile, close);
        prop_assert_eq!(vector.support(&alive, &group, close), twin.support(&alive, &group, close));
        prop_assert_eq!(vector.handles(&alive, &[same, third], close), twin.handles(&alive, &[same, third], close));
        for due in [group, group.and(&third), same.and(&third), same.without(&alive).or(&group)] {
            prop_assert_eq!(vector.regroup(&alive, &same, &due, close), twin.regroup(&alive, &same, &due, close));
        }
    }

    #[test]
    fn column_kernels_agree(column in any_column(), next in any_column(), removed in 0..1u64 << 15) {
        let (Some(vector), twin) = (Avx2::detect(), Portable::<Small>::new()) else { return Ok(()) };
        prop_assert_eq!(vector.link_column(&column, &next), twin.link_column(&column, &next));
        let (mut by_vector, mut by_twin) = ([column, next], [column, next]);
        vector.fall(by_vector.each_mut().map(|column| &mut column[..]), removed);
        twin.fall(by_twin.each_mut().map(|column| &mut column[..]), removed);
        prop_assert_eq!(by_vector, by_twin);
    }
}
