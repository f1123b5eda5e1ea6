//! Pictures with a plausible reading that is wrong.
use super::scene::{Highlight, Scene, Shape, paint, random_board};
use super::{assert_read, full, pattern, read_scene, with};
use crate::game::{Cell, Closing, Colour, Random};
use crate::picture::doubt::Assumption;
use crate::picture::{Cause, Crop, Hints, PictureError, Pixels, read};

fn causes(scene: &Scene, hints: Hints) -> Vec<Cause> {
    let mut causes: Vec<Cause> = read_scene(scene, hints).unwrap().doubts.iter().map(|doubt| doubt.cause).collect();
    causes.dedup();
    causes
}

/// A board with a corner gone, and one of its groups of the first colour.
fn played() -> (Scene, Vec<Cell>) {
    let board = full().board;
    let board = with(&board, |cell| board.colour(cell).filter(|_| cell.x + cell.y < 11));
    let group = board.groups(2).into_iter().find(|group| board.colour(group[0]) == Some(Colour(1))).unwrap();
    (Scene::plain(board), group)
}

/// The first colour in `dark`, but for one group in `light`.
fn with_last_group(dark: u32, light: u32) -> Scene {
    let (mut scene, group) = played();
    scene.board =
        with(&scene.board, |cell| if group.contains(&cell) { Some(Colour(5)) } else { scene.board.colour(cell) });
    scene.paints = [dark, 0xe02020, 0xf0e010, 0xe020e0, light].map(paint).to_vec();
    scene
}

#[test]
fn the_last_group_of_a_light_colour_is_not_taken_for_a_highlight() {
    for (dark, light) in [(0x0072b2, 0x56b4e9), (0x0000ff, 0x8080ff), (0x008000, 0x00ff00)] {
        let scene = with_last_group(dark, light);
        assert_eq!(causes(&scene, Hints::default()), [Cause::Highlight], "{light:x}");
        assert_read(&scene, Hints { colours: Some(5), ..Hints::default() });
    }
}

#[test]
fn the_last_group_of_a_near_colour_is_not_taken_for_covered_tiles() {
    assert_eq!(causes(&with_last_group(0x2080c0, 0x2098c0), Hints::default()), [Cause::Highlight]);
}

#[test]
fn a_highlight_that_is_nearly_another_colour_is_in_doubt() {
    let (mut scene, group) = played();
    scene.highlight = Some((Highlight::Lighter, group));
    // The first colour is 59a3cc when it is lit.
    scene.paints = [0x0072b2, 0x59a9cc, 0xf0e010, 0xe02020].map(paint).to_vec();
    assert_eq!(causes(&scene, Hints::default()), [Cause::Similar]);
}

#[test]
fn colours_a_few_steps_apart_are_in_doubt_until_they_are_counted() {
    let mut scene = full();
    scene.paints[1] = paint(0xe7503c);
    assert_eq!(causes(&scene, Hints::default()), [Cause::Similar]);
    assert_read(&scene, Hints { colours: Some(4), ..Hints::default() });
}

#[test]
fn a_sliver_of_a_row_or_a_column_is_in_doubt() {
    for shape in [Shape::Square, Shape::Ball, Shape::Seamless] {
        for (x, y, width, height) in [(59, 0, 237, 272), (0, 59, 296, 213), (0, 0, 237, 272), (0, 0, 296, 213)] {
            let hints = Hints { crop: Some(Crop { x, y, width, height }), ..Hints::default() };
            assert!(causes(&Scene { shape, ..full() }, hints).contains(&Cause::CutOff), "{shape:?} {hints:?}");
        }
    }
}

#[test]
fn a_size_does_not_fill_in_rows_that_are_out_of_the_picture() {
    let scene = Scene { origin: [40.0, -24.0], ..played().0 };

    assert_eq!(causes(&scene, Hints { size: Some((8, 9)), ..Hints::default() }), [Cause::CutOff]);
}

#[test]
fn of_two_boards_the_user_chooses_one() {
    let other = Scene::plain(random_board(&mut Random::new(3), 8, 9, 4));
    for (pitch, origin) in [(24.0, 51.0), (17.0, 80.0)] {
        let scenes = [full(), Scene { pitch: [pitch; 2], origin: [origin; 2], ..other.clone() }];
        let bytes = scenes.iter().flat_map(Scene::draw).collect::<Vec<_>>();
        let pixels = Pixels::new(296, 2 * 272, &bytes).unwrap();
        let found = read(&pixels, &Hints::default());
        let Err(PictureError::TwoBoards(first, second)) = found else { panic!("{found:?}") };
        for crop in [first, second] {
            let reading = read(&pixels, &Hints { crop: Some(crop), ..Hints::default() }).unwrap();
            let scene = &scenes[crop.y as usize / 272];
            assert_eq!((pattern(&reading.board), reading.doubts), (pattern(&scene.board), vec![]));
        }
    }
}

#[test]
fn two_boards_on_one_floor_are_one_only_if_a_size_says_so() {
    let mut scene = full();
    scene.board.remove(&(0..8).map(|y| Cell::new(4, y)).collect::<Vec<_>>(), Closing::Never);
    assert!(matches!(read_scene(&scene, Hints::default()), Err(PictureError::Parted(..))));
    assert_read(&scene, Hints { size: Some((8, 9)), ..Hints::default() });
}

#[test]
fn only_a_board_that_differs_from_its_picture_has_a_note() {
    let assumed = |scene: &Scene, size| assert_read(scene, Hints { size, ..Hints::default() }).assumptions;
    let (scene, group) = played();
    assert_eq!(assumed(&scene, None), []);
    assert_eq!(assumed(&scene, Some((8, 10))), [Assumption::EmptyOnTheRight(1)]);
    let lit = Scene { highlight: Some((Highlight::Lighter, group)), ..scene };
    assert!(matches!(assumed(&lit, None)[..], [Assumption::Highlighted(_)]));
    assert_eq!(assumed(&with_last_group(0x2040e0, 0x20c040), None), []);
}

#[test]
fn a_full_board_that_is_smaller_than_the_games_or_on_its_side_is_refused() {
    for usual in [(9, 8), (10, 9), (8, 10)] {
        let hints = Hints { fixed_sizes: &[usual], ..Hints::default() };
        assert_eq!(read_scene(&full(), hints).unwrap_err(), PictureError::GameSize { found: (8, 9), usual });
        assert_read(&full(), Hints { size: Some((8, 9)), ..hints });
    }
    assert_read(&played().0, Hints { fixed_sizes: &[(10, 9)], ..Hints::default() });
}
