//! The second colour. On a large board a race gathers one colour only, unless a cost steers it to another as well.
use super::turn::Turn;
use crate::game::{Board, Colour};

/// On a board of up to this many tiles, the steering gains nothing.
const ROOM: usize = 500;
const USUAL_COST: f64 = 6.0;
/// A group is small below this share of the colour's largest, so that the cost goes on pulling as that one grows.
const SMALL_SHARE: f64 = 0.7;

pub fn has_room(board: &Board) -> bool {
    board.tiles() > ROOM
}

pub fn usual_cost(board: &Board) -> f64 {
    if has_room(board) { USUAL_COST } else { 0.0 }
}

/// The colour that a chain gathers besides its main one. Its tiles are wasted in small groups and at the end.
#[derive(Clone, Copy)]
pub struct Second {
    pub colour: Colour,
    least_size: u16,
}

impl Second {
    /// No tile has this colour. A comparison with it takes no branch, as one with `None` does.
    pub const NONE: Second = Second { colour: Colour(0), least_size: 0 };

    /// The colour of the largest group among `turns` that is not of the `main` one.
    pub fn of<C>(turns: &[Turn<C>], main: Colour, least_size: u16) -> Second {
        let largest = turns.iter().filter(|turn| turn.colour != main).max_by_key(|turn| turn.size);
        largest.map_or(Second::NONE, |turn| Second {
            colour: turn.colour,
            least_size: least_size.max((f64::from(turn.size) * SMALL_SHARE) as u16),
        })
    }

    #[inline(always)]
    pub fn waste(self, colour: Colour, size: u16) -> i32 {
        i32::from(size) * i32::from((colour == self.colour) & (size < self.least_size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn(colour: u8, size: u16) -> Turn<()> {
        Turn { alive: (), group: (), support: (), columns: 0, colour: Colour(colour), size, gain: 0 }
    }

    #[test]
    fn small_groups_of_the_runner_up_are_waste_and_the_bar_rises_with_it() {
        let wastes = |largest, colour, size| {
            Second::of(&[turn(1, 200), turn(2, 5), turn(3, largest)], Colour(1), 14).waste(Colour(colour), size)
        };
        assert_eq!([13, 14].map(|size| wastes(9, 3, size)), [13, 0]);
        assert_eq!([69, 71].map(|size| wastes(100, 3, size)), [69, 0]);
        assert_eq!([1, 2].map(|colour| wastes(100, colour, 2)), [0, 0]);
    }
}
