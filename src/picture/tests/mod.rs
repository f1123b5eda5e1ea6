mod cases;
mod draw;
mod scene;

use super::{Hints, PictureError, Pixels, Reading, read};
use crate::game::{Board, Cell};
use scene::Scene;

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

/// Of the scenes of `seeds`, those that were refused and those that were misread.
fn failures(seeds: std::ops::Range<u64>) -> (Vec<u64>, Vec<u64>) {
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
#[ignore = "it takes a minute; docs/players.md has its result"]
fn drawn_boards_are_seldom_refused_and_never_misread() {
    let (refused, misread) = failures(100_000..100_700);
    println!("of 700, {} refused, and misread: {misread:?}", refused.len());
    assert!(refused.len() <= 17 && misread.is_empty());
}

#[test]
fn a_lattice_that_steps_over_tiles_is_refused() {
    assert_eq!(failures(100_329..100_330).1, [0; 0]);
}
