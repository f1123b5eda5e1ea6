//! Games to step through.
mod engine;
mod results;

use super::Error;
use crate::game::groups::MoveCode;
use crate::game::kernel::with_size_class;
use crate::game::{Answer, BadGame, Board, Cell, Closing, Colour, Fault, MAX_SIDE, Move, Random, Rules, Scoring, Tile};
use crate::search::nested::policy::BuiltIn;
use crate::search::nested::saving::Saving;
use crate::search::{Method, Playout, Problem};
use engine::Engine;
pub use results::{Group, Outcome};
use std::sync::{Arc, OnceLock};

/// What all positions of one game share.
struct Game {
    start: Board,
    rules: Rules,
    scoring: Scoring,
    saving: Saving,
}

/// A game in progress, all of whose moves were legal. It is the board that our own Monte Carlo searches play on,
/// and is cheap to copy.
///
/// ```
/// use samegame::{Position, Rules};
///
/// let mut position = Position::new(&"aab\nabb\nccb".parse()?, &Rules::standard())?;
/// while let Some(largest) = position.groups().into_iter().max_by_key(|group| group.tiles().len()) {
///     position.play(largest.tiles()[0])?;
/// }
/// assert!(position.is_over());
/// assert_eq!((position.points(), position.score()), (5, 1005));
/// assert_eq!(position.finish()?.moves().len(), 3);
/// # Ok::<(), samegame::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    game: Arc<Game>,
    engine: Box<dyn Engine>,
    moves: Vec<Move>,
    points: i64,
    /// Made when it is asked for, and shared with copies.
    board: OnceLock<Arc<Board>>,
}

// The pointer hides that the engine is plain data.
impl std::panic::UnwindSafe for Position {}
impl std::panic::RefUnwindSafe for Position {}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Position").field("board", self.board()).field("moves", &self.moves).finish_non_exhaustive()
    }
}

impl Position {
    /// The start of a game. It fails if the rules do not suit the board.
    pub fn new(board: &Board, rules: &Rules) -> Result<Position, Error> {
        rules.admit(board).map_err(Error::of_rules)?;
        let method = &Method::default();
        let params = &method.settings.resolve(rules);
        let problem = Problem::new(board, rules, method, params);
        let saving = Saving::new(&problem, 0);
        let engine = with_size_class!(board, |C| Box::new(problem.start::<C>(saving.main)) as Box<dyn Engine>);
        let game = Arc::new(Game { start: board.clone(), rules: rules.clone(), scoring: problem.scoring, saving });
        Ok(Position { game, engine, moves: Vec::new(), points: 0, board: OnceLock::new() })
    }

    /// The columns by which the engine's board lies left of this one.
    fn shift(&self) -> usize {
        let closed = self.game.start.columns() - self.engine.width();
        if self.game.rules.close_columns == Closing::Right { closed } else { 0 }
    }

    fn place_at(&self, cell: Cell) -> Move {
        self.game.start.move_at(Cell::new(usize::from(cell.x) + self.shift(), cell.y.into()))
    }

    /// The engine's cell and the colour of the tile at `place`.
    fn find(&self, place: Move) -> Result<(Cell, Colour), Fault> {
        let start = &self.game.start;
        let Cell { x, y } =
            start.cell_of(place).ok_or(Fault::OffBoard { rows: start.rows(), columns: start.columns() })?;
        let x = usize::from(x).checked_sub(self.shift()).ok_or(Fault::Empty)?;
        match self.engine.column(x)[usize::from(y)] {
            0 => Err(Fault::Empty),
            colour => Ok((Cell::new(x, y.into()), Colour(colour))),
        }
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        let start = &self.game.start;
        self.board.get_or_init(|| Arc::new(start.refilled(|cell| Some(self.find(start.move_at(cell)).ok()?.1))))
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The identity of the tile at `place`. It stays the same as the tile falls and slides.
    pub fn tile_at(&self, place: Move) -> Option<Tile> {
        Some(self.engine.tile(self.find(place).ok()?.0))
    }

    /// Where `tile` stands, if it is still on the board.
    pub fn place_of(&self, tile: Tile) -> Option<Move> {
        Some(self.place_at(self.engine.cell_of(tile)?))
    }

    /// A hash of the board as it stands, for a table of transpositions. It ignores the points and the order of the moves.
    pub fn hash_key(&self) -> u64 {
        self.engine.hash_key()
    }

    /// One move for each group that can be removed, from left to right. It is far cheaper than [`Position::groups`].
    pub fn legal_moves(&self) -> Vec<Move> {
        self.engine.legal_groups().into_iter().map(|cell| self.place_at(cell)).collect()
    }

    fn group_at(&self, cell: Cell) -> Group {
        let mut tiles = Vec::new();
        self.engine.group(cell, &mut |cell| tiles.push(self.place_at(cell)));
        tiles.sort_unstable_by_key(|place| (place.row, place.column));
        let colour = self.engine.column(cell.x.into())[usize::from(cell.y)] - 1;
        Group { colour, points: self.game.scoring.gain(tiles.len()), tiles }
    }

    /// The groups that can be removed, in reading order of their first tiles.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups = Vec::from_iter(self.engine.legal_groups().into_iter().map(|cell| self.group_at(cell)));
        groups.sort_unstable_by_key(|group| (group.tiles[0].row, group.tiles[0].column));
        groups
    }

    /// Removes the group at `played`, and returns it with that tile first. An illegal move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<Group, Error> {
        let group = self.find(played).map(|(cell, _)| self.group_at(cell));
        self.step(played)?;
        let mut group = group.expect("the move was legal");
        group.tiles.sort_by_key(|&tile| tile != played);
        Ok(group)
    }

    /// Like [`Position::play`], but faster, since it returns only what the move earns.
    pub fn step(&mut self, played: Move) -> Result<i64, Error> {
        let too_small = |size| Fault::of_small_group(size, &self.game.rules);
        let size = self.find(played).and_then(|(cell, _)| self.engine.play(cell).map_err(too_small));
        let number = self.moves.len() + 1;
        let size = size.map_err(|fault| Error::of_game(BadGame::Illegal { number, played, fault }))?;
        let points = self.game.scoring.gain(size);
        self.points += points;
        self.moves.push(played);
        self.board.take();
        Ok(points)
    }

    /// A random ending of the game, as NMCS plays it. The position stays as it is.
    ///
    /// ```
    /// use samegame::{Board, Playout, Position, Random, Rules};
    ///
    /// let mut position = Position::new(&Board::random(15, 15, 5, 1)?, &Rules::contest())?;
    /// let random = &mut Random::new(1);
    /// let best = (0..100).map(|_| position.playout(Playout::Saving, random)).max_by_key(|end| end.merit()).unwrap();
    /// for &tile in best.tiles() {
    ///     position.step(position.place_of(tile).unwrap())?;
    /// }
    /// assert_eq!(position.finish()?.score(), best.score());
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn playout(&self, playout: Playout, random: &mut Random) -> Outcome {
        let (rest, tiles) = self.engine.finish(&BuiltIn::new(playout, MoveCode::Ends, 0.0), &self.game, random);
        Outcome { merit: self.game.scoring.penalty.merit_of(self.points + rest), tiles }
    }

    /// Writes the board into `cells`, row by row from the top: colours as by [`Board::colour_at`], and 255 for an empty
    /// cell, which is −1 as a signed byte.
    ///
    /// # Panics
    ///
    /// If `cells` is shorter than the board.
    pub fn write_colours(&self, cells: &mut [u8]) {
        self.write_columns(cells, u8::MAX, |x| self.engine.column(x).iter().map(|colour| colour.wrapping_sub(1)));
    }

    /// The same for the legal moves: 1 for each tile of a group that can be removed, and 0 elsewhere.
    pub fn write_legal(&self, cells: &mut [u8]) {
        let legal = &mut [0; MAX_SIDE][..self.engine.width()];
        self.engine.legal_cells(legal);
        let bits = |column: u64| (0..MAX_SIDE).map(move |y| (column >> y) as u8 & 1);
        self.write_columns(cells, 0, |x| bits(legal[x]));
    }

    /// Writes each of the engine's columns, which `column` gives from the bottom up, and `blank` where one has closed.
    fn write_columns<I: Iterator<Item = u8>>(&self, cells: &mut [u8], blank: u8, column: impl Fn(usize) -> I) {
        let (rows, columns, shift) = (self.game.start.rows(), self.game.start.columns(), self.shift());
        cells[..rows * columns].fill(blank);
        for x in 0..self.engine.width() {
            // Whole columns are written, since a loop that ends at the top tile is hard to predict.
            for (row, value) in (0..rows).rev().zip(column(x)) {
                cells[row * columns + x + shift] = value;
            }
        }
    }

    /// What the moves so far have earned.
    pub fn points(&self) -> i64 {
        self.points
    }

    /// The score if the game ended here: the points, with the clearing bonus or the deduction for leftovers.
    pub fn score(&self) -> i64 {
        self.points + self.engine.ending(&self.game.scoring)
    }

    /// Whether no group is left.
    pub fn is_over(&self) -> bool {
        let legal = &mut [0; MAX_SIDE][..self.engine.width()];
        self.engine.legal_cells(legal);
        legal.iter().all(|&column| column == 0)
    }

    /// The game as an answer, which the checker has replayed. It fails unless the game is over.
    pub fn finish(self) -> Result<Answer, Error> {
        Answer::check(&self.game.start, &self.game.rules, &self.moves).map_err(Error::of_game)
    }
}
