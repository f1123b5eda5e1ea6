//! Boards to make and to look at.
use super::{Error, ErrorKind};
use crate::game::{Board, MAX_COLOURS, MAX_SIDE, Move, Replay, Rules, Shape};
use crate::view::frames::Frame;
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
        Ok(picture::svg(&Replay::of(self, rules, moves).map_err(Error::of_game)?.highlights()))
    }
}
