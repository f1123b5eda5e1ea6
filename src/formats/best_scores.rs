//! Tables of best known scores: a column of board names, and one or more columns of scores.
use super::text::{Line, ReadError, filled_lines, read_with};
use crate::game::Score;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Debug, Default, PartialEq)]
pub struct BestScores {
    /// The heading of each score column.
    pub sources: Vec<String>,
    by_board: BTreeMap<String, Vec<Option<Score>>>,
}

/// `Igra.01.in`, `igra.01.out` and `boards/igra.01` are one board.
fn key(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name).trim().to_lowercase();
    [".in", ".out", ".txt", ".bgf"].iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name).to_owned()
}

fn fields(line: &Line, delimiter: Option<u8>) -> Vec<String> {
    let Some(delimiter) = delimiter else { return line.text.split_whitespace().map(str::to_owned).collect() };
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.text.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|field| field.trim().to_owned()).collect()
}

/// Spreadsheets may add `.0` or `.00`. Three zeros could be thousands, so they are not dropped.
fn score(field: &str) -> Option<Score> {
    [".0", ".00", ",0", ",00"].iter().find_map(|zeros| field.strip_suffix(zeros)).unwrap_or(field).parse().ok()
}

fn is_numeric(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit()) && !field.contains(char::is_alphabetic)
}

impl BestScores {
    pub fn read(path: &Path) -> Result<BestScores, ReadError> {
        read_with(path, BestScores::parse)
    }

    pub fn parse(text: &str) -> Result<BestScores, ReadError> {
        let lines: Vec<Line> = filled_lines(text).filter(|line| !line.text.trim_start().starts_with('#')).collect();
        let delimiter = [b'\t', b';', b',', b'|'].into_iter().find(|&delimiter| {
            2 * lines.iter().filter(|line| line.text.trim().as_bytes().contains(&delimiter)).count() >= lines.len()
        });
        let rows: Vec<(&Line, Vec<String>)> = lines.iter().map(|line| (line, fields(line, delimiter))).collect();
        let is_data = |row: &[String]| {
            let filled: Vec<&String> = row.iter().filter(|field| !field.is_empty()).collect();
            let numbers = filled.iter().filter(|field| is_numeric(field)).count();
            filled.len() > 1 && numbers > 0 && (delimiter.is_some() || numbers + 1 >= filled.len())
        };
        let Some(first) = rows.iter().position(|(_, row)| is_data(row)) else {
            return Err(ReadError::at_offset(text, 0, "no row has a board's name and then a score"));
        };
        // A row that is named like the next one is a board with a bad score, and no heading.
        let stem = |row: usize| rows[row].1.first().map_or(String::new(), |name| name.replace(char::is_numeric, ""));
        let first =
            first - (0..first).rev().take_while(|&row| !stem(row).is_empty() && stem(row) == stem(first)).count();
        let name_column = rows[first].1.iter().position(|field| !field.is_empty() && !is_numeric(field));
        let name_column = name_column.or(rows[first].1.iter().position(|field| !field.is_empty())).unwrap_or(0);
        let has_scores =
            |column: &usize| rows[first..].iter().any(|(_, row)| row.get(*column).is_some_and(|f| is_numeric(f)));
        let headings = first.checked_sub(1).map(|header| rows[header].1.len()).filter(|&count| count > 1);
        let width = headings.filter(|_| delimiter.is_some()).unwrap_or(rows[first].1.len());
        let columns: Vec<usize> = (0..width).filter(|column| *column != name_column).filter(has_scores).collect();
        let heading = |column: usize| {
            first.checked_sub(1).and_then(|header| rows[header].1.get(column)).filter(|h| !h.is_empty())
        };
        let sources = columns.iter().map(|&column| heading(column).cloned().unwrap_or("best".into())).collect();
        let mut table = BestScores { sources, by_board: BTreeMap::new() };
        for (line, row) in &rows[first..] {
            table.add(line, row, name_column, &columns, width)?;
        }
        Ok(table)
    }

    fn add(
        &mut self,
        line: &Line,
        row: &[String],
        name: usize,
        columns: &[usize],
        width: usize,
    ) -> Result<(), ReadError> {
        let error = |field: &str, cause: String| {
            line.error(line.text.rfind(field).map_or(0, |start| line.text[..start].chars().count()) + 1, cause)
        };
        if let Some(extra) = row.iter().skip(width).find(|field| !field.is_empty()) {
            return Err(error(
                extra,
                "this row has more fields than the first; write scores without separators".into(),
            ));
        }
        let read = |&column: &usize| match row.get(column).map_or("", String::as_str) {
            "" => Ok(None),
            field => score(field).map(Some).ok_or_else(|| {
                error(field, format!("`{field:.40}` is not a score: write a whole number, without separators"))
            }),
        };
        let scores = columns.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let name = row.get(name).map_or("", String::as_str);
        match self.by_board.insert(key(name), scores.clone()) {
            Some(earlier) if earlier != scores => {
                Err(line.error(1, format!("`{name:.40}` is listed twice, with different scores")))
            }
            _ => Ok(()),
        }
    }

    /// The score of `board` in each column.
    pub fn row(&self, board: &str) -> &[Option<Score>] {
        self.by_board.get(&key(board)).map_or(&[], Vec::as_slice)
    }

    /// The highest score of `board` in any column.
    pub fn best(&self, board: &str) -> Option<Score> {
        self.row(board).iter().flatten().copied().max()
    }
}
