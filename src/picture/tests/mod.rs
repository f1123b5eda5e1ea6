mod blind_spots;
mod cases;
mod draw;
mod scene;
mod spoiled;
mod styles;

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
    let is_right = pattern(&reading.board) == pattern(&scene.board) && reading.doubts.is_empty();
    assert!(is_right, "read\n{}for\n{}with {:?}", reading.board, scene.board, reading.doubts);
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
fn a_sample_of_drawn_boards_is_seldom_refused_and_never_misread() {
    let (refused, misread) = failures(0..40);
    assert!(refused.len() <= 4 && misread.is_empty(), "refused: {refused:?}, and misread: {misread:?}");
}

#[test]
#[ignore = "it takes two minutes; docs/players.md has its result"]
fn a_thousand_drawn_boards_are_seldom_refused_and_never_misread() {
    let (refused, misread) = failures(901_000..902_000);
    println!("of 1000, refused: {refused:?}, and misread: {misread:?}");
    assert!(refused.len() <= 50 && misread.is_empty());
}
