//! What must be read, and what must be refused.
use super::*;

#[test]
fn the_grid_and_the_paints_are_those_drawn() {
    let reading = assert_read(&full(), Hints::default());
    let grid = reading.grid;
    let errors = [grid.x - 40.0, grid.y - 40.0, 9.0 * (grid.cell_width - 24.0), 8.0 * (grid.cell_height - 24.0)];
    assert!(errors.iter().all(|error| error.abs() < 1.5), "{grid:?}");
    let paints = ['r', 'g', 'b', 'y'].map(|letter| reading.board.paints().of(letter as u8 - b'a' + 1).unwrap());
    assert_eq!(paints.map(|paint| paint.map(f64::from)), full().paints[..4]);
}

#[test]
fn a_highlighted_group_keeps_its_colour() {
    let styles = [Highlight::Lighter, Highlight::Outline, Highlight::Backing];
    for (style, shape) in styles.into_iter().zip([Shape::Joined, Shape::Square, Shape::Ball]) {
        let group = full().board.groups(3).remove(0);
        assert_read(&Scene { highlight: Some((style, group)), shape, ..full() }, Hints::default());
    }
}

#[test]
fn a_group_in_a_colour_of_its_own_is_in_doubt_until_the_colours_are_given() {
    let group = full().board.groups(3).pop().unwrap();
    let scene = full().with_fifth_colour(&group);
    let doubts = read_scene(&scene, Hints::default()).unwrap().doubts;
    assert_eq!(doubts.len(), group.len());
    assert!(doubts.iter().all(|doubt| doubt.cause == Cause::Highlight));
    assert!(doubts.iter().all(|doubt| group.contains(&scene.board.cell_of(doubt.cell).unwrap())));
    assert_read(&scene, Hints { colours: Some(5), ..Hints::default() });
}

#[test]
fn near_colours_are_never_merged() {
    for near in [0xe74c4c, 0xe74c5c, 0xd74030, 0xf06a60] {
        let mut scene = full();
        scene.paints[1] = paint(near);
        let reading = read_scene(&scene, Hints::default()).unwrap();
        assert!(!reading.doubts.is_empty() || pattern(&reading.board) == pattern(&scene.board), "{near:x}");
    }
}

#[test]
fn a_row_that_the_picture_cuts_off_is_in_doubt() {
    let crop = Some(Crop { x: 0, y: 52, width: 290, height: 200 });
    let doubts = read_scene(&full(), Hints { crop, ..Hints::default() }).unwrap().doubts;
    assert!(doubts.iter().any(|doubt| doubt.cell == Move { row: 0, column: 1 }), "{doubts:?}");
}

#[test]
fn tiles_in_the_air_are_in_doubt() {
    for hole in [Cell::new(3, 0), Cell::new(3, 4), Cell::new(0, 6)] {
        let scene = full().keeping(|cell| cell != hole);
        assert_ne!(read_scene(&scene, Hints::default()).unwrap().doubts, [], "{hole:?}");
    }
}

#[test]
fn columns_beyond_empty_ones_are_found() {
    assert_read(&full().keeping(|cell| cell.x < 4 || cell == Cell::new(8, 0)), Hints::default());
}

#[test]
fn a_size_adds_empty_cells_and_never_drops_a_tile() {
    let size = |rows, columns| Hints { size: Some((rows, columns)), ..Hints::default() };
    for wrong in [size(7, 9), size(8, 10)] {
        assert!(matches!(read_scene(&full(), wrong), Err(PictureError::Size { found: (8, 9), .. })));
    }
    let scene = full().keeping(|cell| cell.x + cell.y < 7);
    assert_eq!(assert_read(&scene, Hints::default()).grid.rows, 7);
    let board = assert_read(&scene, size(8, 9)).board;
    assert_eq!((board.rows(), board.columns()), (8, 9));
}

#[test]
fn a_grid_placed_by_hand_reads_the_last_few_tiles() {
    let placed =
        Hints { crop: Some(Crop { x: 40, y: 40, width: 216, height: 192 }), size: Some((8, 9)), ..Hints::default() };
    for shape in [Shape::Square, Shape::Ball, Shape::Joined] {
        let scene = Scene { shape, ..full() }.keeping(|cell| cell.x + cell.y < 3);
        let unaided = read_scene(&scene, Hints::default());
        assert!(matches!(unaided, Err(PictureError::NoBoard)), "{shape:?}: {unaided:?}");
        assert_read(&scene, placed);
    }
}

#[test]
fn one_row_of_tiles_is_not_cut_into_a_board() {
    let row = full().keeping(|cell| cell.y == 0 && cell.x < 4);
    let found = read_scene(&Scene { pitch: [48.0; 2], size: [520, 470], ..row }, Hints::default());
    assert!(matches!(found, Err(PictureError::NoBoard)), "{found:?}");
}

#[test]
fn pictures_of_other_things_have_no_board() {
    let random = &mut Random::new(2);
    for (width, height) in [(1, 1), (3, 900), (900, 9), (200, 150)] {
        let noise: Vec<u8> = (0..3 * width * height).map(|_| random.below(256) as u8).collect();
        let stripes = (0..3 * width * height).map(|at| (at / 3 % width / 10 % 2 * 255) as u8).collect();
        for bytes in [vec![90; noise.len()], noise, stripes] {
            let found = read(&Pixels::new(width, height, &bytes).unwrap(), &Hints::default());
            assert!(matches!(found, Err(PictureError::NoBoard)), "{width}x{height}");
        }
    }
}
