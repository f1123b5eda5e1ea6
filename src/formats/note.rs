//! What a reader skipped or had to decide, for the user to see.
use super::text::{Line, printable};

/// Something that the user should know about how a file was read. It prints as a sentence that names no flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    line: Option<usize>,
    text: String,
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// A title, a comment, a size or labels were not read as tiles.
    Skipped,
    /// The colours were given letters, and this is the key.
    ColourKey,
    /// Two spellings were read as one colour.
    OneColour,
    /// Rows on both sides of a gap were read as one board.
    Gap,
    /// Anything else.
    Other,
}

impl Note {
    pub(super) fn new(text: impl AsRef<str>) -> Note {
        Note { kind: NoteKind::Other, line: None, text: printable(text.as_ref()) }
    }

    pub(super) fn at(line: &Line, text: impl AsRef<str>) -> Note {
        Note { line: Some(line.number), ..Note::new(text) }
    }

    /// `role` is what the line was taken for.
    pub(super) fn skipped(line: &Line, role: &str) -> Note {
        Note::at(line, format!("skipped `{}` as {role}", line.excerpt())).of_kind(NoteKind::Skipped)
    }

    pub(super) fn of_kind(self, kind: NoteKind) -> Note {
        Note { kind, ..self }
    }

    /// What the note is about.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The line of the file that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl std::fmt::Display for Note {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

/// A message for each note on `file`, in the file's order. A long run of skipped lines shares one.
pub fn messages(file: &std::path::Path, notes: &[Note]) -> Vec<String> {
    /// Of the lines skipped in one file, this many are quoted. The others are listed by number.
    const QUOTED_LINES: usize = 5;
    const LISTED_LINES: usize = 200;

    let mut notes: Vec<&Note> = notes.iter().collect();
    notes.sort_by_key(|note| note.line);
    let mut messages = Vec::new();
    let mut skipped = Vec::new();
    for note in notes {
        let skipped_line = note.line.filter(|_| note.kind == NoteKind::Skipped);
        skipped.extend(skipped_line);
        if skipped_line.is_none() || skipped.len() <= QUOTED_LINES {
            messages.push(note.to_string());
        }
    }
    if let Some(unquoted @ [_, ..]) = skipped.get(QUOTED_LINES..) {
        let mut numbers: Vec<String> = unquoted.iter().take(LISTED_LINES).map(usize::to_string).collect();
        if unquoted.len() > LISTED_LINES {
            numbers.push(format!("and {} more", unquoted.len() - LISTED_LINES));
        }
        messages.push(format!("also skipped text on lines {}", numbers.join(", ")));
    }
    let file = super::text::shown(file);
    messages.iter().map(|message| format!("{file}: {message}")).collect()
}
