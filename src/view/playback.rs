//! The frames that a terminal plays.
use super::frames::Frame;
use crate::game::{Board, Cell, Closing, Removal, Replay};

impl Frame {
    /// The two frames of removing `group` from `board`.
    pub fn of_move(board: &Board, group: &[Cell], closing: Closing, caption: Option<String>) -> [Frame; 2] {
        let mut trace = board.clone();
        let mut fallen = board.clone();
        trace.erase(group);
        fallen.remove(group, closing);
        [Frame { board: trace, caption: caption.clone() }, Frame { board: fallen, caption }]
    }
}

fn tiles(count: usize) -> String {
    if count == 1 { "1 tile".into() } else { format!("{count} tiles") }
}

impl Replay<'_> {
    /// The board, then for each move its trace and the board after the fall.
    pub fn animation(&self) -> impl Iterator<Item = Frame> {
        let frames_of = |(before, removal): (Replay, &Removal)| {
            let points = if self.has_score() { format!(", {:+}", removal.points) } else { String::new() };
            let caption = format!(
                "Move {} of {}: {}{points}.{}",
                before.moves().len() + 1,
                self.moves().len(),
                tiles(removal.cells.len()),
                self.score_words(before.points() + removal.points)
            );
            Frame::of_move(before.board(), &removal.cells, self.rules().close_columns, Some(caption))
        };
        std::iter::once(self.first_frame()).chain(self.turns().flat_map(frames_of))
    }

    /// The board before each move, which the caption names for a player to copy, and then the last board.
    pub fn instructions(&self) -> impl Iterator<Item = Frame> {
        let instruction = |(before, removal): (Replay, &Removal)| {
            let turn = before.moves().len();
            let played = self.moves()[turn];
            let caption = format!(
                "Move {} of {}: row {}, column {} ({} of {}).",
                turn + 1,
                self.moves().len(),
                played.row,
                played.column,
                tiles(removal.cells.len()),
                self.start().symbol(removal.colour)
            );
            Frame { board: before.board().clone(), caption: Some(caption) }
        };
        self.turns().map(instruction).chain([Frame { board: self.board().clone(), caption: Some("The end.".into()) }])
    }
}
