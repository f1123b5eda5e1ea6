//! Boards to look at, and games to step through.
use super::{Error, ErrorKind};
use crate::game::{Answer, Board, MAX_COLOURS, MAX_SIDE, Move, Removal, Replay, Rules, Shape};

use crate::view::frames::{Frame, Story};
use crate::view::picture;

impl Board {
    /// A board of evenly drawn colours: the one that `samegame generate --seed` prints.
    ///
    /// ```
    /// let board = samegame::Board::random(15, 15, 5, 7)?;
    /// assert_eq!(board.tiles(), 225);
    /// assert_eq!(board, samegame::Board::random(15, 15, 5, 7)?);
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn random(rows: usize, columns: usize, colours: usize, seed: u64) -> Result<Board, Error> {
        let sides = 1..=MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&columns) || !(1..=MAX_COLOURS).contains(&colours) {
            let limits = format!("a board is from 1×1 to {MAX_SIDE}×{MAX_SIDE}, with 1 to {MAX_COLOURS} colours");
            return Err(Error::new(ErrorKind::Limit, limits));
        }
        Ok(Shape { rows, columns, colours }.generate(seed, 1))
    }

    /// The colour of the tile at `place`: 0 for `a` or `0`, 1 for `b` or `1`, and so on.
    /// There is none in an empty cell or off the board.
    pub fn colour_at(&self, place: Move) -> Option<u8> {
        Some(self.colour(self.cell_of(place)?)?.0 - 1)
    }

    /// The board as an SVG picture.
    pub fn to_svg(&self) -> String {
        picture::svg(&[Frame { board: self.clone(), caption: None }])
    }

    /// An SVG picture of a game on this board: its start, its largest move and its end.
    ///
    /// ```
    /// # use samegame::{Board, Move, Rules};
    /// let board: Board = "aab\nabb".parse()?;
    /// let picture = board.game_to_svg(&Rules::contest(), &[Move { row: 1, column: 1 }])?;
    /// assert!(picture.contains("Move 1 takes 3×a"));
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn game_to_svg(&self, rules: &Rules, moves: &[Move]) -> Result<String, Error> {
        rules.admit(self).map_err(Error::of_rules)?;
        let game = &Replay::of(self, rules, moves).map_err(Error::of_game)?;
        Ok(picture::svg(&Story { board: self, game }.highlights()))
    }
}

/// A game in progress, all of whose moves were legal.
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
#[derive(Clone, Debug)]
pub struct Position(Replay<'static>);

/// Tiles that one move removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    tiles: Vec<Move>,
    colour: u8,
    points: i64,
}

impl Group {
    fn of(removal: &Removal, board: &Board) -> Group {
        let tiles = removal.cells.iter().map(|&cell| board.move_at(cell)).collect();
        Group { tiles, colour: removal.colour.0 - 1, points: removal.points }
    }

    /// Where the tiles stand. Each of them names the move.
    pub fn tiles(&self) -> &[Move] {
        &self.tiles
    }

    /// The colour, numbered as by [`Board::colour_at`].
    pub fn colour(&self) -> u8 {
        self.colour
    }

    /// What the move earns.
    pub fn points(&self) -> i64 {
        self.points
    }
}

impl Position {
    /// The start of a game. It fails if the rules do not suit the board.
    pub fn new(board: &Board, rules: &Rules) -> Result<Position, Error> {
        rules.admit(board).map_err(Error::of_rules)?;
        Ok(Position(Replay::new(board, rules).into_owned()))
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// The groups that can be removed, in reading order of their first tiles.
    pub fn groups(&self) -> Vec<Group> {
        self.0.choices().iter().map(|choice| Group::of(choice, self.board())).collect()
    }

    /// Removes the group at `played`, and returns it. An illegal move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<Group, Error> {
        let removal = self.0.play(played).map_err(Error::of_game)?;
        Ok(Group::of(&removal, self.board()))
    }

    /// What the moves so far have earned.
    pub fn points(&self) -> i64 {
        self.0.points()
    }

    /// The score if the game ended here: the points, with the clearing bonus or the deduction for leftovers.
    pub fn score(&self) -> i64 {
        self.0.score()
    }

    /// Whether no group is left.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The game as an answer. It fails unless the game is over.
    pub fn finish(self) -> Result<Answer, Error> {
        self.0.finish().map_err(Error::of_game)
    }
}
