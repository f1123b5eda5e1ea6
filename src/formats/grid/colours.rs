//! From a rectangle of cells to a board.
use super::doubt::{Stop, miss};
use super::symbol::{Kind, Symbol, is_one_character};
use super::table::Table;
use crate::formats::board_file::Symbols;
use crate::formats::error::ReadErrorKind;
use crate::formats::note::Note;
use crate::formats::numbered::floating_tile;
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::Line;
use crate::game::{Board, Cell, Colour, MAX_COLOURS};
use std::collections::{BTreeMap, BTreeSet};

pub fn board(table: &Table, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<(Board, Symbols), Stop> {
    let first = &table[0][0];
    let spellings: BTreeSet<&str> = table.iter().flatten().map(|cell| cell.text).collect();
    if options.cells != Some(Cells::Words) {
        refuse_strays(table, options)?;
    }
    let mut symbols: BTreeSet<Symbol> = spellings.iter().map(|text| Symbol::of(text, options)).collect();
    symbols.remove(&Symbol::Empty);
    if symbols.len() > MAX_COLOURS {
        let cause = format!("the board has {} colours; the limit is {MAX_COLOURS}", symbols.len());
        return Err(first.fault(ReadErrorKind::TooLarge, cause).into());
    }
    let are_letters = symbols.iter().all(|symbol| matches!(symbol, Symbol::Letter(_)));
    let are_digits = !are_letters && symbols.iter().all(|symbol| matches!(symbol, Symbol::Number(..=9)));
    let colour = |(rank, symbol): (u8, &Symbol)| match *symbol {
        Symbol::Letter(letter) if are_letters => Colour(letter as u8 - b'a' + 1),
        Symbol::Number(digit) if are_digits => Colour(digit as u8 + 1),
        _ => Colour(rank),
    };
    let colours: BTreeMap<&Symbol, Colour> = symbols.iter().zip((1..).zip(&symbols).map(colour)).collect();
    let spelled = |cell: Cell| &table[table.len() - 1 - usize::from(cell.y)][usize::from(cell.x)];
    let colour_at = |cell| colours.get(&Symbol::of(spelled(cell).text, options)).copied();
    let board = Board::from_fn(table.len(), table[0].len(), colour_at);
    if let Some(cell) = floating_tile(&board) {
        return miss(spelled(cell), "this tile floats above an empty cell");
    }
    if !are_letters && !are_digits {
        let key: Vec<String> = ('a'..).zip(&symbols).map(|(letter, symbol)| format!("{symbol} as {letter}")).collect();
        notes.push(Note::at(first, format!("colours are shown as letters: {}", key.join(", "))));
    }
    let has_small =
        |text: &&&str| Kind::of(text, options) == Some(Kind::Capital) && spellings.contains(&*text.to_lowercase());
    if let Some(capital) = spellings.iter().find(has_small) {
        notes.push(Note::at(first, format!("{capital} and {} are read as one colour", capital.to_lowercase())));
    }
    let symbols = colours.iter().map(|(symbol, &colour)| (colour, symbol.to_string())).collect();
    Ok((if are_digits { board.spelled_in_digits() } else { board }, symbols))
}

/// Refuses the first cell that is not of the kind that most tiles have.
fn refuse_strays(table: &Table, options: &ReadOptions) -> Result<(), Stop> {
    let strays = |kind: Kind| table.iter().flatten().filter(move |cell| kind.with(cell.text, options).is_none());
    let kinds = [Kind::Letter, Kind::Number, Kind::Name, Kind::Emoji];
    if kinds.iter().any(|&kind| strays(kind).next().is_none()) {
        return Ok(());
    }
    let kind = kinds.into_iter().min_by_key(|&kind| strays(kind).count());
    let Some(stray @ &Line { text, .. }) = kind.and_then(|kind| strays(kind).next()) else { return Ok(()) };
    let could_be_empty = table[table.len() - 1].iter().all(|cell| cell.text != text);
    let remedy = if could_be_empty { "; if it is an empty cell, name it with --empty" } else { "" };
    match is_one_character(text) {
        true => miss(stray, format!("stray character '{text}': a board is all letters, digits or emoji{remedy}")),
        false => miss(stray, format!("`{text:.40}` is not a colour like the others")),
    }
}
