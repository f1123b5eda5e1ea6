//! Sewing histories into one game.
use super::history::{ColumnHistory, LEFT, Seam};
use crate::game::{Cell, Tile};

#[derive(Clone, Copy)]
pub struct Planned {
    pub tile: Tile,
    turn: i8,
    /// Whether the move is a step of the last column that was sewn on.
    is_open: bool,
}

/// Adds column `x` to a game that grows from left to right. The seam orders its steps against its neighbour's. Against
/// other moves they keep their old turns, which matter once the columns between are empty.
pub fn sew(game: &mut Vec<Planned>, x: usize, history: &ColumnHistory, seam: &Seam) {
    let own = |step: usize| Planned {
        tile: Tile(Cell::new(x, history.rows[step].into())),
        turn: history.turns[step],
        is_open: true,
    };
    let mut right_only = seam.right_only;
    let mut shared = seam.shared[LEFT];
    let mut step = 0;
    for planned in std::mem::take(game) {
        while right_only & 1 == 1 && (planned.is_open || history.turns[step] < planned.turn) {
            game.push(own(step));
            step += 1;
            right_only >>= 1;
        }
        let is_shared = planned.is_open && shared & 1 == 1;
        game.push(Planned { is_open: is_shared, ..planned });
        step += usize::from(is_shared);
        if planned.is_open {
            shared >>= 1;
            right_only >>= 1;
        }
    }
    game.extend((step..history.steps.into()).map(own));
}
