//! Pictures with a plausible reading that is wrong.
use super::*;
use crate::picture::doubt::Assumption;

fn causes(scene: &Scene, hints: Hints) -> Vec<Cause> {
    let mut causes: Vec<Cause> = read_scene(scene, hints).unwrap().doubts.iter().map(|doubt| doubt.cause).collect();
    causes.dedup();
    causes
}

/// A board with a corner gone, and one of its groups of the first colour.
fn played() -> (Scene, Vec<Cell>) {
    let scene = full().keeping(|cell| cell.x + cell.y < 11);
    let group = scene.board.groups(2).into_iter().find(|group| scene.board.colour(group[0]) == Some(Colour(1)));
    (scene, group.unwrap())
}

/// The first colour in `dark`, but for one group in `light`.
fn with_last_group(dark: u32, light: u32) -> Scene {
    let (scene, group) = played();
    Scene { paints: [dark, 0xe02020, 0xf0e010, 0xe020e0, light].map(paint).to_vec(), ..scene.with_fifth_colour(&group) }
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
    // The first colour is 59a3cc when it is highlighted.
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
    let scene = full().keeping(|cell| cell.x != 4);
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

const PASTELS: [u32; 6] = [0xf5e690, 0xd0a8e8, 0x88e0d8, 0xf4a6a6, 0xa8e0a0, 0x9fc0f0];

/// From words of `a` to `f` and `-`, the top row first.
fn spelled(rows: &str) -> Board {
    let rows: Vec<&[u8]> = rows.split(' ').rev().map(str::as_bytes).collect();
    Board::from_fn(rows.len(), rows[0].len(), |cell| {
        rows[usize::from(cell.y)][usize::from(cell.x)].checked_sub(b'a').map(|index| Colour(index + 1))
    })
}

fn assert_not_misread(scene: &Scene) {
    if let Some(board) = sure_board(read_scene(scene, Hints::default())) {
        assert_eq!(pattern(&board), pattern(&scene.board), "{board}");
    }
}

#[test]
fn two_pastels_with_one_emblem_are_not_one_colour_on_two_backgrounds() {
    let scene = Scene::plain(spelled("badafcdee eefdaddea adfcfabfb fcaaaabac faaeeedfe cccbfbcca"));
    let paints = PASTELS.map(paint).to_vec();
    assert_read(
        &Scene { paints, finish: Finish::Emblem, background_paint: paint(0xffffff), ..scene },
        Hints::default(),
    );
}

#[test]
fn a_highlighted_group_on_top_is_no_hole() {
    let board = spelled("caaaaaacacba babbccccbaba ccbbcabcbbbc abaaacacccaa acbbcccaabca ccbacaaccbbc bccaabbcbbab");
    let group = board.groups(7).into_iter().find(|group| group.contains(&Cell::new(1, 6))).unwrap();
    assert_not_misread(&Scene {
        paints: PASTELS.map(paint).to_vec(),
        shape: Shape::Ball,
        finish: Finish::Bevel,
        fill: 0.82,
        pitch: [32.0; 2],
        size: [464, 304],
        highlight: Some((Highlight::Backing, group)),
        ..Scene::plain(board)
    });
}

#[test]
fn a_large_group_is_no_background_to_its_own_lowest_row() {
    let rows = "--------------- --------------- -------a----a-- -------cabccc-- --b---acccccc-- --b-cbccccccb-- abbcccccccbca--";
    assert_not_misread(&Scene {
        paints: [0x0000ff, 0xffff00, 0xff00ff].map(paint).to_vec(),
        shape: Shape::Joined,
        fill: 0.944,
        background_paint: paint(0xcccccc),
        pitch: [42.024; 2],
        origin: [37.0, 120.0],
        size: [800, 542],
        window: Some(paint(0x2a5080)),
        pointer: Some([213.0, 316.5]),
        ..Scene::plain(spelled(rows))
    });
}
