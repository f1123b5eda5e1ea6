//! Tables of best known scores: a column of board names, and one or more columns of scores.
mod headings;
mod records;
mod table;

use super::error::ReadError;
use super::note::Note;
use super::text::read_with;
use crate::game::{Objective, Score};
use std::collections::BTreeMap;
use std::path::Path;
use table::Table;

#[derive(Debug, Default, PartialEq)]
pub struct BestScores {
    /// The heading of each score column.
    pub sources: Vec<String>,
    /// The lines skipped, and the columns used and left.
    pub notes: Vec<Note>,
    by_board: BTreeMap<String, Vec<Option<Score>>>,
}

/// `Igra.01.in`, `igra.01.out` and `boards/igra.01` are one board.
fn key(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name).trim().to_lowercase();
    [".in", ".out", ".txt", ".bgf"].iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name).to_owned()
}

impl BestScores {
    /// `chosen` are headings, or numbers from 1. Without any, the columns that hold scores are used.
    pub fn read(path: &Path, chosen: &[String]) -> Result<BestScores, ReadError> {
        read_with(path, |text| BestScores::parse(text, chosen))
    }

    /// One column of scores, each with its board's name.
    pub fn of_scores<'n>(source: String, scores: impl Iterator<Item = (&'n str, Score)>) -> BestScores {
        let by_board = scores.map(|(name, score)| (key(name), vec![Some(score)])).collect();
        BestScores { sources: vec![source], notes: Vec::new(), by_board }
    }

    pub fn parse(text: &str, chosen: &[String]) -> Result<BestScores, ReadError> {
        let mut notes = Vec::new();
        let records = records::read(text, &mut notes)?;
        let no_table = || ReadError::at_offset(text, 0, "no row has a board's name and then a score");
        let table = Table::find(&records, &mut notes).ok_or_else(no_table)?;
        let columns = match chosen {
            [] => table.score_columns()?,
            _ => chosen.iter().map(|name| table.column_named(name)).collect::<Result<_, _>>()?,
        };
        notes.extend(table.note_on(&columns).filter(|_| chosen.is_empty()));
        let sources = columns.iter().map(|&column| table.heading(column).unwrap_or("best").to_owned()).collect();
        let mut by_board = BTreeMap::new();
        for row in table.rows {
            let name = row.field(table.name_column);
            if name.is_empty() || row.filled().count() == 1 && row.fields.len() < table.width {
                notes.push(Note::skipped(&row.line, "text: it lacks a name or a score"));
                continue;
            }
            let scores = table.scores(row, &columns)?;
            if by_board.insert(key(name), scores.clone()).is_some_and(|earlier| earlier != scores) {
                return Err(row.line.error(format!("`{name:.40}` is listed twice, with different scores")));
            }
        }
        Ok(BestScores { sources, notes, by_board })
    }

    /// The score of `board` in each column.
    pub fn row(&self, board: &str) -> &[Option<Score>] {
        self.by_board.get(&key(board)).map_or(&[], Vec::as_slice)
    }

    /// The best score of `board` in any column.
    pub fn best(&self, board: &str, objective: Objective) -> Option<Score> {
        self.row(board).iter().flatten().map(|&number| objective.score_meant_by(number)).max()
    }
}
