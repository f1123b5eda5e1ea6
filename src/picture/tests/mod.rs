mod blind_spots;
mod cases;
mod draw;
mod scene;
mod spoiled;
mod styles;

use super::{Cause, Crop, Hints, PictureError, Pixels, Reading, read};
use crate::game::{Board, Cell, Colour, Move, Random};
use scene::{Background, Finish, Highlight, Scene, Shape, paint, random_board};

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

impl Scene {
    fn keeping(self, keep: impl Fn(Cell) -> bool) -> Scene {
        Scene { board: self.board.refilled(|cell| self.board.colour(cell).filter(|_| keep(cell))), ..self }
    }

    fn with_fifth_colour(self, group: &[Cell]) -> Scene {
        let colour = |cell| if group.contains(&cell) { Some(Colour(5)) } else { self.board.colour(cell) };
        Scene { board: self.board.refilled(colour), ..self }
    }
}

fn assert_read(scene: &Scene, hints: Hints) -> Reading {
    let reading = read_scene(scene, hints).unwrap();
    let is_right = pattern(&reading.board) == pattern(&scene.board) && reading.doubts.is_empty();
    assert!(is_right, "read\n{}for\n{}with {:?}", reading.board, scene.board, reading.doubts);
    reading
}

/// The board, unless the picture was refused.
fn sure_board(reading: Result<Reading, PictureError>) -> Option<Board> {
    reading.ok().filter(|reading| reading.doubts.is_empty()).map(|reading| reading.board)
}

fn assert_seldom_refused_and_never_misread(seeds: std::ops::Range<u64>, most_refused: usize) {
    let (mut refused, mut misread) = (Vec::new(), Vec::new());
    for seed in seeds {
        let scene = Scene::seeded(seed);
        match sure_board(read_scene(&scene, Hints::default())) {
            Some(board) => misread.extend((pattern(&board) != pattern(&scene.board)).then_some(seed)),
            None => refused.push(seed),
        }
    }
    println!("refused: {refused:?}, and misread: {misread:?}");
    assert!(refused.len() <= most_refused && misread.is_empty());
}

#[test]
fn a_sample_of_drawn_boards_is_seldom_refused_and_never_misread() {
    assert_seldom_refused_and_never_misread(0..40, 4);
}

#[test]
#[ignore = "it takes two minutes; docs/screenshots.md has its result"]
fn a_thousand_drawn_boards_are_seldom_refused_and_never_misread() {
    assert_seldom_refused_and_never_misread(901_000..902_000, 50);
}
