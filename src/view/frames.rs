//! A game as a series of boards with captions.
use crate::game::{Board, Objective, Removal, Replay};

pub struct Frame {
    pub board: Board,
    pub caption: Option<String>,
}

impl Replay<'_> {
    pub(super) fn has_score(&self) -> bool {
        self.rules().objective() == Objective::Score
    }

    pub(super) fn score_words(&self, score: i64) -> String {
        if self.has_score() { format!(" Score: {score}.") } else { String::new() }
    }

    /// Each move, with the game before it.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Replay<'_>, &Removal)> {
        let mut replay = Replay::new(self.start(), self.rules());
        self.moves().iter().zip(self.removals()).map(move |(&played, removal)| {
            let before = replay.clone();
            replay.play(played).expect("the game was replayed before");
            (before, removal)
        })
    }

    pub(super) fn first_frame(&self) -> Frame {
        let caption = format!("Move 0 of {}.{}", self.moves().len(), self.score_words(0));
        Frame { board: self.start().clone(), caption: Some(caption) }
    }

    pub fn closing_line(&self) -> String {
        let unfinished = if self.is_over() { "" } else { " The game is unfinished." };
        let score = self.score_words(self.score());
        format!("Moves: {}. Tiles left: {}.{score}{unfinished}", self.moves().len(), self.board().tiles())
    }

    /// The start, the board before the largest move, and the end.
    pub fn highlights(&self) -> Vec<Frame> {
        let before_main_move = |turn: usize| {
            let (before, main) = self.turns().nth(turn)?;
            let points = if self.has_score() { format!(" for {}", main.points) } else { String::new() };
            let caption =
                format!("Move {} takes {}×{}{points}.", turn + 1, main.cells.len(), self.start().symbol(main.colour));
            Some(Frame { board: before.board().clone(), caption: Some(caption) })
        };
        let end = Frame { board: self.board().clone(), caption: Some(self.closing_line()) };
        [Some(self.first_frame()), self.main_turn().and_then(before_main_move), Some(end)]
            .into_iter()
            .flatten()
            .collect()
    }
}
