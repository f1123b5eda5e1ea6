//! A table's text as records of fields, whatever parts them.
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::text::{Line, lines};

/// More columns than any table of scores has.
const MAX_FIELDS: usize = 1000;

pub struct Record<'t> {
    /// The line on which it starts.
    pub line: Line<'t>,
    pub fields: Vec<String>,
}

impl Record<'_> {
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(String::as_str).filter(|field| !field.is_empty())
    }

    pub fn error(&self, field: &str, cause: impl ToString) -> ReadError {
        self.line.split_at(self.line.text.rfind(field).unwrap_or(0)).1.error(cause)
    }
}

pub struct Records<'t> {
    pub records: Vec<Record<'t>>,
    /// Whether nothing but spaces parts the fields.
    pub is_spaced: bool,
}

/// The records that have something in them, less comments and a table's rules.
pub fn read<'t>(text: &'t str, notes: &mut Vec<Note>) -> Result<Records<'t>, ReadError> {
    let lines: Vec<Line> = lines(text).collect();
    // `#` also heads a column of ranks.
    let is_comment =
        |line: &Line| line.is_comment() && line.text.trim_start().get(1..2).is_none_or(|c| !",;\t".contains(c));
    notes.extend(lines.iter().filter(|line| is_comment(line)).map(|line| Note::skipped(line, "a comment")));
    let is_content = |line: &&Line| !line.is_blank() && !line.is_table_rule() && !is_comment(line);
    let delimiter = delimiter(&lines.iter().filter(is_content).collect::<Vec<_>>());
    let cleaned = |line: &Line| match delimiter {
        _ if !is_content(&line) && line.text.trim() != "\"" => String::new(),
        None => line.text.split_whitespace().collect::<Vec<_>>().join(" "),
        // The csv crate sees a quote only at the very start of a field.
        Some(delimiter) => line.text.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")),
    };
    let table = lines.iter().map(cleaned).collect::<Vec<_>>().join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(delimiter.unwrap_or(' ') as u8)
        .from_reader(table.as_bytes());
    let mut records = Vec::new();
    for record in reader.records() {
        let record = record.map_err(ReadError::new)?;
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let blank_lines = table.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        let line = lines[(line + blank_lines).min(lines.len()) - 1];
        if record.len() > MAX_FIELDS {
            return Err(
                line.fault(ReadErrorKind::TooLarge, format!("this row is past the limit of {MAX_FIELDS} fields"))
            );
        }
        let fields = record.iter().map(str::to_owned).collect();
        records.push(Record { line, fields });
    }
    // The csv crate lets an open quote swallow the rest of the file.
    let is_open =
        |last: &&Record| last.fields.iter().any(|field| field.contains('\n')) && table.matches('"').count() % 2 == 1;
    if let Some(last) = records.last().filter(is_open) {
        return Err(last.error("\"", "this quote is never closed"));
    }
    records.retain(|record| record.filled().next().is_some());
    Ok(Records { records, is_spaced: delimiter.is_none() })
}

/// The first delimiter that half of the lines have outside quotes.
fn delimiter(lines: &[&Line]) -> Option<char> {
    let whole = lines.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join("\n");
    let unquoted: String = whole.split('"').step_by(2).collect();
    let has = |delimiter: char| unquoted.lines().filter(|line| line.contains(delimiter)).count();
    ['\t', ';', ',', '|'].into_iter().find(|&delimiter| 2 * has(delimiter) >= unquoted.lines().count().max(1))
}
