//! A checked game, with what an archive needs to know of it.
use super::tracker::Tracker;
use super::{Answer, BadGame, Board, Merit, Move, Replay, Rules, Tile};

/// The tiles alive before a game's main move, a word for each column. Games with one plan have nearly the same
/// outline, whatever the order of their moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline(Vec<u64>);

impl Outline {
    /// The number of tiles that only one of the two has.
    pub fn distance(&self, other: &Outline) -> usize {
        self.0.iter().zip(&other.0).map(|(own, other)| (own ^ other).count_ones() as usize).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub answer: Answer,
    /// One tile of each move's group.
    pub tiles: Vec<Tile>,
    pub outline: Outline,
}

impl Transcript {
    pub fn of_moves(board: &Board, rules: &Rules, moves: &[Move]) -> Result<Transcript, BadGame> {
        Transcript::of(Replay::of(board, rules, moves)?)
    }

    pub fn of_tiles(board: &Board, rules: &Rules, tiles: &[Tile]) -> Result<Transcript, BadGame> {
        let mut replay = Replay::new(board, rules);
        replay.play_tiles(tiles)?;
        Transcript::of(replay)
    }

    fn of(replay: Replay) -> Result<Transcript, BadGame> {
        let main_turn = replay.main_turn();
        let mut tracker = Tracker::new(replay.start(), replay.rules());
        let mut outline = vec![0; replay.start().columns()];
        let mut tiles = Vec::new();
        for (turn, removal) in replay.removals().iter().enumerate() {
            if Some(turn) == main_turn {
                tracker.alive().for_each(|Tile(cell)| outline[usize::from(cell.x)] |= 1 << cell.y);
            }
            tiles.push(tracker.tile_at(removal.cells[0]));
            tracker.remove(&removal.cells);
        }
        Ok(Transcript { answer: replay.finish()?, tiles, outline: Outline(outline) })
    }

    pub fn merit(&self) -> Merit {
        self.answer.merit()
    }
}
