//! Every board against the naive one, move by move.
use super::byte_board::ByteBoard;
use super::cells::{Cells, Small};
use super::groups::{Change, Group, Groups, MoveCode};
use super::kernel::{Census, KernelChoice, Level, SizeClass, in_kernel, with_size_class};
use super::layout::Layout;
use super::naive::{EDGE_SIZES, Naive, any_board, any_rules, seeded};
use super::rules::Unplayable;
use super::*;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

fn set_of<C: Cells>(cells: impl IntoIterator<Item = Cell>) -> C {
    let mut set = C::EMPTY;
    cells.into_iter().for_each(|cell| set.insert(cell));
    set
}

fn tiles_of<C: Cells>(naive: &Naive, cells: impl IntoIterator<Item = Cell>) -> C {
    set_of(cells.into_iter().map(|cell| naive.at(cell).unwrap().1.0))
}

fn group_of<C: SizeClass>(level: Level, layout: &Layout<C>, alive: &C, tile: Tile) -> C {
    in_kernel!(level, C, |kernel| layout.group(kernel, alive, tile))
}

/// A board whose groups are known only by the changes that are reported.
#[derive(Clone)]
struct Followed<C: SizeClass> {
    board: ByteBoard<C>,
    groups: Groups<C>,
    listed: BTreeMap<Cell, (Group, C)>,
}

impl<C: SizeClass> Followed<C> {
    fn new(board: ByteBoard<C>) -> Followed<C> {
        let mut followed = Followed { board, groups: Groups::NONE, listed: BTreeMap::new() };
        followed.update();
        followed
    }

    fn update(&mut self) {
        let Followed { board, groups, listed } = self;
        let note = |change: Change<C>| {
            match change {
                Change::Gone(cell) => assert!(listed.remove(&cell).is_some()),
                Change::New(group, cells) => assert!(listed.insert(group.cell, (group, *cells)).is_none()),
            }
            true
        };
        in_kernel!(board.level, C, |kernel| groups.update(kernel, board, &board.corners(kernel), note));
    }

    fn play(&mut self, cell: Cell) {
        let Followed { board, groups, listed } = self;
        in_kernel!(board.level, C, |kernel| groups.play(kernel, board, cell, &listed[&cell].1));
        self.update();
    }
}

/// Every group is compared on every `stride`th turn, and the one that is played on all.
fn play_at_random<C: SizeClass>(board: &Board, given_rules: &Rules, level: Level, stride: usize) {
    // The fast boards close every column to the left.
    let closing = if given_rules.close_columns == Closing::Never { Closing::Never } else { Closing::Left };
    let rules = &given_rules.clone().with_closing(closing);
    let mut naive = Naive::of(board);
    let mut plain = Replay::new(board, rules);
    let mut followed = Followed::new(ByteBoard::<C>::new(level, board, given_rules, Some(Colour(1))));
    let layout = Layout::<C>::new(board, given_rules);
    let mut alive = layout.all;
    let mut random = Random::new(1);
    let mut points = 0;
    let mut played = Vec::new();
    for turn in 0.. {
        let Followed { board: bytes, listed, .. } = &followed;
        if turn % stride == 0 {
            compare_cells(&naive, plain.board(), bytes);
            compare_census(&naive, in_kernel!(level, C, |kernel| layout.census(kernel, &alive)));
            compare_groups(&naive.groups(rules), &naive, &followed, &layout, &alive);
        }
        let Some(&(group, _)) = listed.values().nth(random.below(listed.len())) else { break };
        let removal = plain.play(plain.board().move_at(group.cell)).unwrap();
        let tiles = group_of(level, &layout, &alive, bytes.tile(group.cell));
        assert_eq!(tiles, tiles_of(&naive, removal.cells.iter().copied()));
        if turn % stride == 0 {
            compare_support(level, &layout, &alive, &tiles, &mut random);
            assert!(naive.groups(rules).contains(&removal.cells.iter().copied().collect()));
        }
        played.push(bytes.tile(group.cell));
        points += naive.remove(&removal.cells.iter().copied().collect(), rules);
        followed.play(group.cell);
        alive = alive.without(&tiles);
    }
    assert!(naive.groups(rules).is_empty());
    let bytes = followed.board;
    let scoring = Scoring::new(board, rules);
    let penalized = scoring.ending(bytes.left(), |colour| bytes.left_of(colour));
    let ending = penalized + scoring.penalty.0 * bytes.left() as Score;
    assert_eq!(ending, naive.ending(rules));
    assert_eq!(Transcript::of_moves(board, rules, plain.moves()).unwrap().tiles, played);
    assert_eq!(Transcript::of_tiles(board, rules, &played).unwrap().answer.moves(), plain.moves());
    assert_eq!(plain.finish().unwrap().score(), points + ending);
    assert_eq!(naive_score(board, given_rules, &played), points + ending);
}

/// The score of the moves that checked replay gives for `tiles`, on the naive board.
fn naive_score(board: &Board, rules: &Rules, tiles: &[Tile]) -> Score {
    let mut replay = Replay::new(board, rules);
    replay.play_tiles(tiles).unwrap();
    let mut naive = Naive::of(board);
    let mut points = 0;
    for ((&played, removal), &tile) in replay.moves().iter().zip(replay.removals()).zip(tiles) {
        assert_eq!(naive.at(board.cell_of(played).unwrap()).unwrap().1, tile);
        points += naive.remove(&removal.cells.iter().copied().collect(), rules);
    }
    points + naive.ending(rules)
}

fn compare_cells<C: SizeClass>(naive: &Naive, plain: &Board, bytes: &ByteBoard<C>) {
    for cell in plain.lines().flatten() {
        let expected = naive.at(cell);
        assert_eq!(plain.colour(cell), expected.map(|(colour, _)| colour));
        assert_eq!(Some((bytes.colour(cell), bytes.tile(cell))).filter(|(colour, _)| colour.0 != 0), expected);
        assert_eq!(bytes.saved().contains(cell), plain.colour(cell) == Some(Colour(1)));
    }
}

fn compare_census(naive: &Naive, census: Census) {
    let colour = |x: u8, y: u8| naive.at(Cell { x, y }).map(|(colour, _)| colour);
    let count = |like: &[(u8, u8)]| {
        let holds =
            |cell: &Cell| like.iter().all(|(dx, dy)| colour(cell.x + dx, cell.y + dy) == colour(cell.x, cell.y));
        naive.cells().into_iter().filter(holds).count() as i32
    };
    let tiles = count(&[]);
    let stacks = tiles - count(&[(0, 1)]);
    // Euler's formula: the tiles, less their links, plus the squares that these close.
    let groups = stacks - count(&[(1, 0)]) + count(&[(0, 1), (1, 0), (1, 1)]);
    let loners = tiles - naive.groups(&Rules::contest()).iter().map(|group| group.len() as i32).sum::<i32>();
    assert_eq!(census, Census { tiles, groups, loners, stacks });
}

fn compare_groups<C: SizeClass>(
    groups: &[BTreeSet<Cell>],
    naive: &Naive,
    Followed { board: bytes, listed, .. }: &Followed<C>,
    layout: &Layout<C>,
    alive: &C,
) {
    assert_eq!(*listed, Followed::new(*bytes).listed);
    assert_eq!(listed.len(), groups.len());
    let codes: BTreeSet<u32> = listed.values().map(|(group, cells)| group.code(bytes, cells, MoveCode::Ends)).collect();
    assert_eq!(codes.len(), groups.len());
    let handles = in_kernel!(bytes.level, C, |kernel| layout.handles(kernel, alive));
    let pairs = in_kernel!(bytes.level, C, |kernel| bytes.pairs(kernel));
    for (group, (entry, _)) in groups.iter().zip(listed.values()) {
        assert!(group.iter().all(|&cell| pairs.contains(cell) == (group.len() <= 2)));
        let last = *group.last().unwrap();
        let tiles: C = tiles_of(naive, group.iter().copied());
        assert_eq!((entry.cell, entry.last, usize::from(entry.size)), (*group.first().unwrap(), last, group.len()));
        let cells = in_kernel!(bytes.level, C, |kernel| bytes.group(kernel, last));
        assert_eq!(cells, set_of(group.iter().copied()));
        assert_eq!(cells.rows(), group.iter().fold(0, |rows, cell| rows | 1 << cell.y));
        assert_eq!(group_of(bytes.level, layout, alive, bytes.tile(last)), tiles);
        assert!(!handles.and(&tiles).is_empty());
    }
}

/// Whatever happens to the tiles outside a group's support, it stays the same group.
fn compare_support<C: SizeClass>(level: Level, layout: &Layout<C>, alive: &C, group: &C, random: &mut Random) {
    let support = in_kernel!(level, C, |kernel| layout.support(kernel, alive, group));
    let mut noise = C::EMPTY;
    noise.bytes_mut().fill_with(|| random.below(256) as u8);
    for others in [C::EMPTY, noise, layout.all] {
        let changed = alive.and(&support).or(&others.and(&layout.all).without(&support));
        assert_eq!(group_of(level, layout, &changed, Tile(group.first().unwrap())), *group);
    }
}

fn play_on_every_kernel(board: &Board, rules: &Rules, stride: usize) {
    for choice in KernelChoice::ALL {
        with_size_class!(board, |C| play_at_random::<C>(board, rules, choice.level_for(board), stride));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn boards_up_to_16_agree_with_the_naive_one(board in any_board(16, 6), rules in any_rules()) {
        play_on_every_kernel(&board, &rules, 1);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn larger_boards_agree_with_the_naive_one(
        board in prop_oneof![any_board(17, 2), any_board(32, 4), any_board(64, 26)],
        rules in any_rules(),
    ) {
        play_on_every_kernel(&board, &rules, 40);
    }
}

#[test]
fn boards_at_the_edges_of_the_size_classes_agree_with_the_naive_one() {
    for (rows, columns) in EDGE_SIZES {
        play_on_every_kernel(&Shape { rows, columns, colours: 3 }.generate(1, 1), &Rules::standard(), 100);
    }
}

/// The sequences of `depth` moves, one move for each group.
fn perft(followed: &Followed<Small>, depth: usize) -> usize {
    let after = |&cell: &Cell| {
        let mut next = followed.clone();
        next.play(cell);
        perft(&next, depth - 1)
    };
    if depth == 1 { followed.listed.len() } else { followed.listed.keys().map(after).sum() }
}

#[test]
fn the_incremental_groups_give_the_perft_counts_of_the_plain_board() {
    let board = Board::random(15, 15, 5, 7).unwrap();
    for choice in KernelChoice::ALL {
        let start = ByteBoard::new(choice.level_for(&board), &board, &Rules::contest(), None);
        assert_eq!([1, 2, 3].map(|depth| perft(&Followed::new(start), depth)), [47, 2153, 96233]);
    }
}

#[test]
fn each_preset_scores_as_its_definition_says() {
    let board: Board = "aaaaab\ncdcdcb".parse().unwrap();
    let moves = [Move { row: 1, column: 1 }, Move { row: 1, column: 6 }];
    // Groups of 5 and 2 go, and three c's and two d's stay.
    let expected = [9 - 9, 9 - 1, 9, 9, 20 + 2, 16 + 1, 20 + 2, 125 + 20, -5, 9, 9, -5, 125 + 20 + 1500, 20 + 2];
    for (name, score) in Rules::preset_names().into_iter().zip(expected) {
        assert_eq!(Answer::check(&board, &Rules::named(name).unwrap(), &moves).unwrap().score(), score, "{name}");
    }
    let rules = Rules::named("former").unwrap();
    let former = Replay::of(&board, &rules, &moves).unwrap();
    assert_eq!((former.score(), former.is_over()), (-2, false));
    let popstar = Rules::named("popstar").unwrap();
    assert_eq!([0, 9, 10, 11].map(|left| popstar.bonus(left)), [2000, 380, 0, 0]);
    let cleared = |rules| Answer::check(&"aaa".parse().unwrap(), &rules, &moves[..1]).unwrap().score();
    assert_eq!((cleared(Rules::contest()), cleared(Rules::standard())), (1 - 4, 1001));
}

#[test]
fn columns_close_to_the_side_that_the_rules_name() {
    let board: Board = "abc\ndbe".parse().unwrap();
    let after = |closing| {
        let rules = Rules::contest().with_closing(closing);
        Replay::of(&board, &rules, &[Move { row: 1, column: 2 }]).unwrap().board().clone()
    };
    let sides = [Closing::Left, Closing::Right, Closing::Never];
    assert_eq!(sides.map(|side| after(side).to_string()), ["ac-\nde-\n", "-ac\n-de\n", "a-c\nd-e\n"]);
    let open_columns = sides.map(|played| sides.map(|judged| after(played).open_column(judged)));
    assert_eq!(open_columns, [[None, Some(2), None], [Some(0), None, None], [Some(1), Some(1), None]]);
}

#[test]
fn rules_that_could_overflow_are_refused() {
    let board = Shape::CONTEST.generate(1, 1);
    for terms in [vec![i64::MIN], vec![0, 0, 1 << 40], vec![i64::MAX; 9], vec![i64::MIN; 9]] {
        assert_eq!(Rules::moves_only(Polynomial::of(&terms)).admit(&board), Err(Unplayable::Overflow));
    }
    assert_eq!(Rules { clear_bonus: i64::MIN, ..Rules::standard() }.admit(&board), Err(Unplayable::Overflow));
}
