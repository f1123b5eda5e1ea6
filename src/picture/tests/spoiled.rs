//! Pictures that have lost a part of their board, and must be refused.
use super::*;

/// Each style, with `spoil` applied to every pixel. The board covers 40 to 256 across, and 40 to 232 down.
fn assert_refused(what: &str, spoil: impl Fn(usize, usize, [u8; 3]) -> [u8; 3]) {
    for (shape, finish) in
        [(Shape::Seamless, Finish::Flat), (Shape::Ball, Finish::Gloss), (Shape::Rounded, Finish::Emblem)]
    {
        let scene = Scene { shape, finish, ..full() };
        let (bytes, [width, height]) = (scene.draw(), scene.size);
        let spoiled = |(at, &pixel)| spoil(at % width as usize, at / width as usize, pixel);
        let bytes = Vec::from_iter(bytes.as_chunks().0.iter().enumerate().flat_map(spoiled));
        let reading = read(&Pixels::new(width, height, &bytes).unwrap(), &Hints::default());
        assert_eq!(sure_board(reading), None, "{what}, {shape:?}");
    }
}

#[test]
fn a_banner_or_a_bar_that_hides_half_a_row_is_noticed() {
    for cover in [[245; 3], [35, 35, 38]] {
        for depth in [12, 36] {
            assert_refused("banner", |_, y, pixel| if y < 40 + depth { cover } else { pixel });
            assert_refused("bar", |_, y, pixel| if y >= 232 - depth { cover } else { pixel });
        }
    }
}

#[test]
fn a_covered_corner_is_not_taken_for_moves_that_were_played() {
    for cover in [[245; 3], [35, 35, 38]] {
        assert_refused("corner", |x, y, pixel| if x >= 196 && y < 76 { cover } else { pixel });
    }
}

#[test]
fn tiles_of_one_shape_are_refused_in_greyscale() {
    assert_refused("greyscale", |_, _, [red, green, blue]| [red / 3 + green / 3 + blue / 3; 3]);
}
