//! Which records are a table's rows, and which of its columns hold names and scores.
use super::headings::{self, Meaning};
use super::records::{Record, Records};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::text::whole_number;
use crate::game::Score;

fn score(field: &str) -> Option<Score> {
    whole_number(&field.replace(',', "."))
}

/// Whether the field says that its board has no such score.
fn is_missing(field: &str) -> bool {
    ["", "-", "–", "—", "n/a", "#n/a", "na", "nan", "none", "null"].iter().any(|mark| mark.eq_ignore_ascii_case(field))
}

fn is_numeric(field: &str) -> bool {
    score(field).is_some() || field.contains(|c: char| c.is_ascii_digit()) && !field.contains(char::is_alphabetic)
}

/// The rows of a table, and the headings above them.
pub struct Table<'r> {
    headings: Option<&'r Record<'r>>,
    pub rows: &'r [Record<'r>],
    pub name_column: usize,
    pub width: usize,
}

impl<'r> Table<'r> {
    pub fn find(Records { records, is_spaced }: &'r Records, notes: &mut Vec<Note>) -> Option<Table<'r>> {
        let is_data = |record: &Record| {
            let filled = record.filled().count();
            let numbers = record.filled().filter(|field| is_numeric(field)).count();
            filled > 1 && numbers > 0 && (!is_spaced || numbers + 1 >= filled)
        };
        // Headings may be numbers, as years are, and a title may look like a row.
        let are_headings = |pair: &[Record]| {
            let is_aligned = pair[0].fields.len() == pair[1].fields.len();
            is_aligned
                && pair[0].filled().count() > 1
                && pair[0].filled().any(headings::names_boards)
                && pair[1].filled().any(is_numeric)
        };
        let first = match records.windows(2).take(5).position(are_headings) {
            Some(headings) => headings + 1,
            None => records.iter().position(is_data)?,
        };
        // A row that is named like the next one is a board with a bad score, and no heading.
        let stem = |row: usize| records[row].field(0).replace(char::is_numeric, "");
        let is_named_alike = |&row: &usize| {
            !stem(row).is_empty() && stem(row) == stem(first) && !headings::names_boards(records[row].field(0))
        };
        let (above, rows) = records.split_at(first - (0..first).rev().take_while(is_named_alike).count());
        let fit_rows = |record: &&Record| match is_spaced {
            true => record.fields.len() == rows[0].fields.len(),
            false => record.fields.len() > 1 && (record.filled().count() > 1 || record.field(0).is_empty()),
        };
        // Units may stand under the headings. They leave the column of names blank.
        let last = above.len().checked_sub(1).filter(|&last| fit_rows(&&above[last]));
        let has_units = |record: &Record| {
            let units = &above[above.len() - 1];
            record.filled().any(headings::names_boards)
                && record.fields.len() == units.fields.len()
                && record.filled().count() > units.filled().count()
        };
        let place = above.iter().rposition(has_units).or(last);
        let headings = place.map(|place| &above[place]);
        let (titles, rest) = above.split_at(place.unwrap_or(above.len()));
        notes.extend(titles.iter().map(|title| Note::skipped(&title.line, "a title")));
        notes.extend(rest.iter().skip(1).map(|units| Note::skipped(&units.line, "part of the headings")));

        let position =
            |record: &Record, is_name: fn(&str) -> bool| record.fields.iter().position(|field| is_name(field));
        let headed = headings.and_then(|headings| position(headings, headings::names_boards));
        let name_column = headed
            .filter(|&column| column == 0 || !is_numeric(rows[0].field(column)))
            .or(position(&rows[0], |field| !field.is_empty() && !is_numeric(field)))
            .or(headed)
            .or(position(&rows[0], |field| !field.is_empty()))?;
        Some(Table { headings, rows, name_column, width: headings.unwrap_or(&rows[0]).fields.len() })
    }

    pub fn heading(&self, column: usize) -> Option<&str> {
        self.headings.map(|headings| headings.field(column)).filter(|heading| !heading.is_empty())
    }

    fn label(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| format!("column {}", column + 1), |heading| format!("`{heading:.40}`"))
    }

    fn labels(&self, columns: impl IntoIterator<Item = usize>) -> String {
        columns.into_iter().map(|column| self.label(column)).collect::<Vec<_>>().join(", ")
    }

    /// The columns beside the names that have a field for which `is_wanted` holds.
    fn columns_with(&self, is_wanted: fn(&str) -> bool) -> Vec<usize> {
        let has = |column: &usize| self.rows.iter().any(|row| is_wanted(row.field(*column)));
        (0..self.width).filter(|&column| column != self.name_column).filter(has).collect()
    }

    pub fn score_columns(&self) -> Result<Vec<usize>, ReadError> {
        let meaning = |column: usize| match self.heading(column) {
            Some(heading) => headings::meaning(heading),
            // Before the names, numbers without a heading count the rows.
            None if column < self.name_column && self.counts_rows(column) => Meaning::NoScore,
            None => Meaning::Unknown,
        };
        let numeric = self.columns_with(is_numeric);
        let has_just_score = numeric.iter().any(|&column| meaning(column) == Meaning::JustScore);
        let is_score = |column: &usize| match meaning(*column) {
            Meaning::JustScore | Meaning::SomeScore => true,
            Meaning::Unknown => !has_just_score,
            Meaning::NoScore => false,
        };
        let columns: Vec<usize> = numeric.iter().copied().filter(is_score).collect();
        if columns.is_empty() {
            let cause = format!("no column is headed as scores; pick one with --best-column: {}", self.labels(numeric));
            return Err(self.headings.unwrap_or(&self.rows[0]).line.fault(ReadErrorKind::Ambiguous, cause));
        }
        Ok(columns)
    }

    fn counts_rows(&self, column: usize) -> bool {
        let are_from =
            |first: Score| (first..).zip(self.rows).all(|(number, row)| score(row.field(column)) == Some(number));
        are_from(0) || are_from(1)
    }

    pub fn column_named(&self, name: &str) -> Result<usize, ReadError> {
        let is_headed =
            |&column: &usize| self.heading(column).is_some_and(|heading| heading.to_lowercase() == name.to_lowercase());
        let numbered = name.parse().ok().and_then(|number: usize| number.checked_sub(1));
        let column = (0..self.width).find(is_headed).or(numbered);
        column.filter(|&column| column < self.width && column != self.name_column).ok_or_else(|| {
            let known = self.labels(self.columns_with(is_numeric));
            ReadError::new(format!("`{name:.40}` is no column of scores; the columns of numbers are {known}"))
        })
    }

    /// Names the columns used and those left, unless there was no choice to make.
    pub fn note_on(&self, used: &[usize]) -> Option<Note> {
        let mut left = self.columns_with(|field| !field.is_empty());
        left.retain(|column| !used.contains(column));
        let is_plain = self.heading(used[0]).is_none_or(|heading| headings::meaning(heading) == Meaning::JustScore);
        if left.is_empty() && used.len() == 1 && is_plain {
            return None;
        }
        let left = if left.is_empty() { String::new() } else { format!(", and not {}", self.labels(left)) };
        let used = self.labels(used.iter().copied());
        Some(Note::new(format!("the scores are {used}{left}; --best-column picks others")))
    }

    pub fn scores(&self, row: &Record, columns: &[usize]) -> Result<Vec<Option<Score>>, ReadError> {
        if let Some(extra) = row.fields.iter().skip(self.width).find(|field| !field.is_empty()) {
            return Err(row.error(extra, "this row has more fields than the first; write scores without separators"));
        }
        let read = |&column: &usize| match row.field(column) {
            field if is_missing(field) => Ok(None),
            field => score(field).map(Some).ok_or_else(|| {
                let remedy = "write a whole number, without separators, or pick other columns with --best-column";
                row.error(field, format!("`{field:.40}` is not a score: {remedy}"))
            }),
        };
        columns.iter().map(read).collect()
    }
}
