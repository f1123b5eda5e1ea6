//! Gathers a file's lines into blocks of rows, and refuses any other line that could be a row.
use super::cells::misfit;
use super::choice::{Stop, ask_about_cells, is_heading};
use super::labels::counts_columns_of;
use super::size;
use super::split::{Row, Split};
use super::symbol::Kind;
use crate::formats::error::ReadErrorKind;
use crate::formats::note::Note;
use crate::formats::numbered::check_board_count;
use crate::formats::options::{Format, Heading, ReadOptions};
use crate::formats::text::{Line, parts_words};
use std::collections::BTreeSet;

/// Rows with nothing between them but a table's rules, and what stands above them.
#[derive(Default)]
pub struct Block<'t> {
    pub title: Option<&'t Line<'t>>,
    /// Sizes and counts.
    pub numbers: Vec<&'t Row<'t>>,
    pub rows: Vec<&'t Row<'t>>,
    /// Whether a table's only rule lies under the first row.
    pub is_ruled: bool,
    pub is_list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// A row, a damaged row, or the labels of the columns.
    Row,
    Numbers,
    Rule,
    /// It stands for a blank line, or the options say that it is a title.
    Gap,
    Text,
}

struct Lines<'t> {
    lines: &'t [Row<'t>],
    options: &'t ReadOptions,
    /// How the lines are spelled that are surely rows, since each has a twin beside it.
    spellings: BTreeSet<(Split, Option<Kind>, usize)>,
    /// Their characters, in lower case.
    characters: BTreeSet<char>,
    /// The distance between rows. With a blank line after every row, it takes more to set a line off.
    step: usize,
}

/// At least one block, each with at least one row.
pub fn find<'t>(lines: &'t [Row], options: &'t ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<Block<'t>>, Stop> {
    let file = Lines::new(lines, options);
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    // Since the last blank line: the last row, and the text under it.
    let (mut last_row, mut texts) = (None, Vec::new());
    for (index, row) in lines.iter().enumerate() {
        if file.above(index).is_none() {
            blocks.extend((!block.rows.is_empty()).then(|| std::mem::take(&mut block)));
            (last_row, texts) = (None, Vec::new());
        }
        check_board_count(blocks.len())?;
        let role = file.role(index, &block)?;
        if !matches!(role, Role::Row | Role::Rule) && !block.rows.is_empty() {
            blocks.push(std::mem::take(&mut block));
        }
        match role {
            Role::Row => {
                last_row = Some(row);
                texts.retain(|_| options.headings.get(Heading::Title) != Some(true));
                block.rows.push(row);
            }
            Role::Numbers => block.numbers.push(row),
            Role::Rule => block.is_ruled = block.rows.len() == 1,
            Role::Gap if row.is_blank() => {}
            Role::Text | Role::Gap => {
                texts.extend((role == Role::Text).then_some(row));
                block.title = block.title.filter(|title| !title.is_comment()).or(Some(&row.line));
                notes.push(Note::skipped(&row.line, if row.line.is_comment() { "a comment" } else { "text" }));
            }
        }
        let unchecked =
            if role == Role::Row { std::mem::take(&mut texts) } else { Vec::from_iter(texts.last().copied()) };
        if let Some((text, row)) =
            last_row.and_then(|row| Some((unchecked.into_iter().find(|text| file.could_be_row(text, row))?, row)))
        {
            return Err(misfit(text, row, 0, options).into());
        }
    }
    let is_words = |row: &Row| row.line.is_comment() || row.cells.concat().chars().all(char::is_alphanumeric);
    match (block.rows.is_empty(), block.numbers.first()) {
        (false, _) => blocks.push(block),
        _ if blocks.is_empty() && options.cells.is_none() && lines.iter().all(is_words) => {
            return ask_about_cells(&lines[0].line, options);
        }
        (true, Some(row)) => {
            let cause =
                "this line is no whole row, and no board follows it; is the file cut short, or are these moves?";
            return Err(row.line.fault(ReadErrorKind::Mismatch, cause).into());
        }
        (true, None) => {}
    }
    let cause = "no line here is a row of cells: letters, digits, numbers, colours' names, emoji or shapes";
    if blocks.is_empty() { Err(lines[0].line.fault(ReadErrorKind::Empty, cause).into()) } else { Ok(blocks) }
}

impl<'t> Lines<'t> {
    fn new(lines: &'t [Row<'t>], options: &'t ReadOptions) -> Lines<'t> {
        let pairs = || {
            lines
                .windows(2)
                .filter(|pair| pair[0].is_like(&pair[1]) && pair.iter().all(|row| row.is_mostly_cells(options)))
        };
        let twins =
            || pairs().filter(|pair| pair[0].kind == pair[1].kind && pair[0].kind > Some(Kind::MixedCase)).flatten();
        let (mut spellings, mut characters) = (BTreeSet::new(), BTreeSet::new());
        spellings.extend(twins().map(|row| (row.split, row.kind, row.width())));
        characters.extend(twins().flat_map(symbols));
        let step = pairs().map(|pair| pair[1].line.number - pair[0].line.number).min();
        Lines {
            lines,
            options,
            spellings,
            characters,
            step: step.filter(|_| options.format != Some(Format::Set)).unwrap_or(1),
        }
    }

    /// The line before this one, unless a blank line sets them off.
    fn above(&self, index: usize) -> Option<&'t Row<'t>> {
        let row = self.lines.get(index)?;
        self.lines[..index].last().filter(|above| row.line.number - above.line.number <= self.step)
    }

    /// The `block` ends right above the line.
    fn role(&self, index: usize, block: &Block) -> Result<Role, Stop> {
        let (row, run, options) = (&self.lines[index], &block.rows[..], self.options);
        let (above, below) = (self.above(index), self.above(index + 1).map(|_| &self.lines[index + 1]));
        let twins = || above.into_iter().chain(below).filter(|other| other.is_like(row));
        let is_title =
            || Ok::<_, Stop>(if is_heading(Heading::Title, &row.line, options)? { Role::Gap } else { Role::Row });
        let is_under_header = |header: &Row| header.line.text != row.line.text && row.line.text.contains('|');
        let heads = |next: &Row| {
            counts_columns_of(row, next) || below.is_some_and(|it| it.line.is_table_rule()) && row.is_like(next)
        };

        let is_usual = |&(split, kind, width): &(Split, _, usize)| {
            (split, kind) == (row.split, row.kind) && (above.or(below).is_some() || width == row.width())
        };
        let is_foreign = || {
            let is_word = row.kind == Some(Kind::MixedCase) && twins().count() == 0 && self.lines.len() > 1;
            (is_word || !self.characters.is_empty())
                && symbols(row).any(|c| !self.characters.contains(&c))
                && !self.spellings.iter().any(is_usual)
        };
        Ok(match row.kind {
            _ if row.line.is_table_rule() && row.cells.iter().any(|&cell| cell != "-") => Role::Rule,
            None if row.line.is_comment() => Role::Text,
            _ if self.lines[index + 1..].iter().take(2).any(heads)
                || run.last().is_some_and(|last| counts_columns_of(row, last)) =>
            {
                Role::Row
            }
            _ if size::is_stated_by(&self.lines[index..], run, &block.numbers, options)? => Role::Numbers,
            Some(Kind::Empty) => {
                match (run, below) {
                    ([_], _) if block.is_ruled => Role::Row,
                    ([header], _) if !row.is_blank() && is_under_header(header) => Role::Rule,
                    ([header], Some(next)) if counts_columns_of(header, next) => {
                        if row.is_like(next) {
                            Role::Row
                        } else {
                            Role::Rule
                        }
                    }
                    ([.., last], _)
                        if last.kind != Some(Kind::Empty)
                            && (below.is_some() && run.len() > 1 && row.width() > 2 || row.is_blank()) =>
                    {
                        Role::Gap
                    }
                    ([], _) if self.lines.len() > 1 && below.is_none_or(|next| !next.is_like(row)) => {
                        if row.is_blank() { Role::Gap } else { Role::Text }
                    }
                    ([], _) if above.is_some_and(|text| !text.line.is_comment()) && symbols(row).all(|c| c == '-') => {
                        is_title()?
                    }
                    _ => Role::Row,
                }
            }
            Some(kind) if row.split == Split::Characters && is_foreign() => {
                if twins().any(|twin| twin.kind.and_then(|other| kind.and(other)).is_some()) {
                    is_title()?
                } else {
                    Role::Text
                }
            }
            Some(_) => Role::Row,
            None if row.is_mostly_cells(options) && twins().any(|twin| twin.is_mostly_cells(options)) => Role::Row,
            None => Role::Text,
        })
    }

    /// Whether a line of text would be lost as a row beside `row`: it has as many cells, give or take one, or nothing
    /// but the board's symbols, or a whole row of them, or it opens a list. A comment is one only if its mark stands in place of a cell.
    fn could_be_row(&self, text: &Row, row: &Row) -> bool {
        let is_known = |c: &char| self.characters.contains(c) || symbols(row).any(|own| own == *c);
        let found = Vec::from_iter(symbols(text));
        let width = |line: &Row| match row.split {
            Split::Characters => line.line.text.trim_matches(parts_words).chars().count(),
            Split::Words => line.line.text.split_whitespace().count(),
            Split::Fields(delimiter) => line.line.text.split(delimiter).count(),
        };
        if text.line.is_comment() && !text.line.text.starts_with([',', ';']) {
            let is_cell = |cell: &&str| {
                cell.starts_with(['#', '%', '/'])
                    || Kind::of(cell, self.options).is_some()
                        && (row.split != Split::Characters || cell.chars().all(|c| is_known(&c.to_ascii_lowercase())))
            };
            return text.is_like(row) && text.cells.iter().all(is_cell);
        }
        // The names of colours hold so many letters that any title has a run of them.
        let has_names = self.spellings.iter().any(|spelling| spelling.1 == Some(Kind::Name));
        let is_whole_row = |run: &[char]| !has_names && run.len() >= symbols(row).count().max(row.width()).max(3);
        width(text).abs_diff(width(row)) <= 1
            || text.width().abs_diff(row.width()) <= 1
                && text.split != Split::Characters
                && text.is_mostly_cells(self.options)
            || text.line.text.trim_end().ends_with(['[', '(', '{'])
            || found.iter().any(|c| c.is_alphanumeric())
                && (found.iter().all(|c| is_known(c) || !c.is_alphanumeric())
                    || found.split(|c| !is_known(c)).any(is_whole_row))
    }
}

/// The characters of a line without its separators, in lower case.
fn symbols<'t>(row: &Row<'t>) -> impl Iterator<Item = char> + use<'t> {
    row.line.text.chars().filter(|&c| !parts_words(c)).map(|c| c.to_ascii_lowercase())
}
