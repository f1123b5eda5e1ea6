//! Ways of drawing a game that must be read, early and late.
use super::*;

/// The full board, and what is left of it in the middle of a game and near its end.
fn assert_read_throughout(scene: Scene) {
    for reach in [99, 10, 6] {
        assert_read(&scene.clone().keeping(|cell| cell.x + cell.y < reach), Hints::default());
    }
}

#[test]
fn tiles_with_an_inner_shape_are_not_split() {
    assert_read_throughout(Scene { shape: Shape::Rounded, finish: Finish::Emblem, ..full() });
}

#[test]
fn oblong_tiles_with_no_gaps_are_neither_split_nor_paired() {
    assert_read_throughout(Scene { shape: Shape::Seamless, pitch: [24.0, 33.0], size: [296, 344], ..full() });
}

#[test]
fn thin_lines_on_small_tiles_make_no_new_colour() {
    assert_read_throughout(Scene { finish: Finish::Emblem, pitch: [16.4; 2], jpeg_quality: Some(70), ..full() });
}

#[test]
fn ruled_and_chequered_cells_are_empty() {
    for (background, shape) in [(Background::Ruled, Shape::Mixed), (Background::Chequered, Shape::Ball)] {
        assert_read_throughout(Scene { shape, background, background_paint: paint(0xffffff), ..full() });
    }
}

#[test]
fn scenery_beside_the_board_is_no_tile() {
    assert_read_throughout(Scene {
        shape: Shape::Ball,
        finish: Finish::Gloss,
        background: Background::Clouds,
        ..full()
    });
}

#[test]
fn a_window_is_no_row_and_no_second_board() {
    assert_read_throughout(Scene { shape: Shape::Joined, window: Some(paint(0x2a5080)), ..full() });
}

#[test]
fn a_pointer_leaves_a_tile_its_colour() {
    assert_read_throughout(Scene { finish: Finish::Bevel, pointer: Some([70.0, 190.0]), ..full() });
}

#[test]
fn the_number_of_colours_settles_a_highlight_among_greys() {
    let group = full().board.groups(3).remove(0);
    let paints = [0x404040, 0x686868, 0x202020, 0xd8d8d8].map(paint).to_vec();
    let scene = Scene { shape: Shape::Mixed, background_paint: paint(0x2060c0), paints, ..full() };
    let lit = Scene { highlight: Some((Highlight::Lighter, group)), ..scene };
    assert_read(&lit, Hints { colours: Some(4), ..Hints::default() });
}

#[test]
fn the_crop_of_a_reading_is_taken_back_even_a_few_pixels_off() {
    let scene = Scene { shape: Shape::Ball, origin: [-2.0, 1.0], size: [213, 192], ..full() };
    let crop = assert_read(&scene, Hints::default()).crop;
    for (x, y) in [(0, 0), (3, 2)] {
        let crop = Some(Crop { x: crop.x + x, y: crop.y + y, ..crop });
        assert_read(&scene, Hints { crop, size: Some((8, 9)), colours: Some(4), ..Hints::default() });
    }
}
