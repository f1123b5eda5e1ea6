//! The cells of a lattice that are the board.
use super::colours::Colours;
use super::lattice::Lattice;
use super::names;
use super::pile::Pile;
use super::pixels::{Crop, Grid};
use super::rgb::Rgb;
use super::sheet::{Sheet, Spot};
use crate::game::paints::Paints;
use crate::game::{Board, Move};

pub struct Frame {
    /// Empty rows may reach above the lattice.
    top: i64,
    left: usize,
    rows: usize,
    columns: usize,
}

impl Frame {
    /// Empty rows go on top, and empty columns to the right, as far as the picture has room for them.
    pub fn around(sheet: &Sheet, pile: &Pile, (rows, columns): (usize, usize)) -> Frame {
        let is_whole = |&column: &usize| !sheet.is_cut(Spot { row: pile.floor, column });
        let room = (pile.columns().end..sheet.lattice.columns.cells).take_while(is_whole).count();
        let left = pile.columns().start.min((pile.columns().end + room).saturating_sub(columns));
        Frame { top: pile.floor as i64 + 1 - rows as i64, left, rows, columns }
    }

    pub fn cell(&self, spot: Spot) -> Move {
        Move { row: spot.row as i64 - self.top + 1, column: spot.column as i64 - self.left as i64 + 1 }
    }

    /// The empty columns to the right of `pile`.
    pub fn padding(&self, pile: &Pile) -> usize {
        (self.left + self.columns).saturating_sub(pile.columns().end)
    }

    pub fn board(&self, colours: &Colours) -> Board {
        let paints: Vec<Rgb> = (0..colours.tiles.len()).map(|colour| colours.paint(colour)).collect();
        let letters = names::letters(&paints);
        let mut cells = vec![None; self.rows * self.columns];
        for (spots, &letter) in colours.tiles.iter().zip(&letters) {
            for Move { row, column } in spots.iter().map(|&spot| self.cell(spot)) {
                cells[(self.rows - row as usize) * self.columns + column as usize - 1] = Some(letter);
            }
        }
        let paints = letters.iter().zip(paints).map(|(letter, paint)| (letter.0, paint.bytes())).collect();
        Board::from_fn(self.rows, self.columns, |cell| cells[usize::from(cell.y) * self.columns + usize::from(cell.x)])
            .painted(Paints::new(paints, true))
    }

    /// Its place in the picture, whose `crop` was shrunk by `scale`.
    pub fn grid(&self, lattice: Lattice, crop: Crop, scale: f64) -> Grid {
        Grid {
            x: f64::from(crop.x) + scale * lattice.columns.at(self.left as f64),
            y: f64::from(crop.y) + scale * lattice.rows.at(self.top as f64),
            cell_width: scale * lattice.columns.pitch,
            cell_height: scale * lattice.rows.pitch,
            rows: self.rows,
            columns: self.columns,
        }
    }
}
