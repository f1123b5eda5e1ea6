mod blind_spots;
mod cases;
mod draw;
mod scene;

use super::{Hints, PictureError, Pixels, Reading, read};
use crate::game::{Board, Cell, Colour, Random};
use scene::{Scene, random_board};

fn read_scene(scene: &Scene, hints: Hints) -> Result<Reading, PictureError> {
    read(&Pixels::new(scene.size[0], scene.size[1], &scene.draw()).unwrap(), &hints)
}

/// The tiles, with the colours numbered as they first appear.
fn pattern(board: &Board) -> Vec<(Cell, usize)> {
    let mut seen = Vec::new();
    let mut number = |colour| {
        seen.extend((!seen.contains(&colour)).then_some(colour));
        seen.iter().position(|&known| known == colour).unwrap()
    };
    board.occupied().map(|(cell, colour)| (cell, number(colour))).collect()
}

fn full() -> Scene {
    Scene::plain(random_board(&mut Random::new(1), 8, 9, 4))
}

fn with(board: &Board, colour: impl Fn(Cell) -> Option<Colour>) -> Board {
    Board::from_fn(board.rows(), board.columns(), colour)
}

fn assert_read(scene: &Scene, hints: Hints) -> Reading {
    let reading = read_scene(scene, hints).unwrap();
    assert_eq!((pattern(&reading.board), &reading.doubts), (pattern(&scene.board), &vec![]));
    reading
}

/// Of the scenes of `seeds`, those that were refused and those that were misread.
fn failures(seeds: impl IntoIterator<Item = u64>) -> (Vec<u64>, Vec<u64>) {
    let (mut refused, mut misread) = (Vec::new(), Vec::new());
    for seed in seeds {
        let scene = Scene::seeded(seed);
        match read_scene(&scene, Hints::default()) {
            Ok(reading) if reading.doubts.is_empty() => {
                misread.extend((pattern(&reading.board) != pattern(&scene.board)).then_some(seed));
            }
            _ => refused.push(seed),
        }
    }
    (refused, misread)
}

#[test]
fn drawn_boards_are_read_exactly() {
    assert_eq!(failures(0..20), (vec![], vec![]));
}

#[test]
#[ignore = "it takes two minutes; docs/players.md has its result"]
fn drawn_boards_are_seldom_refused_and_never_misread() {
    let (refused, misread) = failures(800_000..801_000);
    println!("of 1000, refused: {refused:?}, and misread: {misread:?}");
    assert!(refused.len() <= 12 && misread.is_empty());
}

#[test]
fn a_lattice_that_steps_over_tiles_is_refused() {
    assert_eq!(failures([100_329]).1, [0; 0]);
}

#[test]
fn a_lighter_group_is_read_late_in_a_game_and_beside_a_like_hue() {
    assert_eq!(failures([1027, 2653, 100_056]), (vec![], vec![]));
}

#[test]
fn thirds_of_tiles_are_not_taken_for_tiles() {
    assert_eq!(failures([2040, 2154]), (vec![], vec![]));
}

#[test]
fn thin_lines_on_small_tiles_make_no_new_colour() {
    assert_eq!(failures([1257, 1790, 2117]), (vec![], vec![]));
}

#[test]
fn scenery_beside_the_pile_is_no_tile() {
    assert_eq!(failures([1540, 2171, 2336, 100_187]), (vec![], vec![]));
}

#[test]
fn a_pale_tile_of_a_known_shape_and_hue_is_no_slot() {
    assert_eq!(failures([100_606]), (vec![], vec![]));
}

#[test]
fn a_narrow_margin_of_backdrop_is_no_row() {
    assert_eq!(failures([1063, 2221, 2728]), (vec![], vec![]));
}

#[test]
fn what_a_board_leaves_is_no_second_board() {
    assert_eq!(failures([1012, 1152]), (vec![], vec![]));
}

#[test]
fn pale_tiles_on_top_are_not_taken_for_empty_cells() {
    assert_eq!(failures([700_974]), (vec![], vec![]));
}
