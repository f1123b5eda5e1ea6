//! What a line is, by its own spelling and that of the lines beside it.
use super::choice::{Stop, is_heading};
use super::labels::counts_columns_of;
use super::size;
use super::split::{Row, Split};
use super::symbol::Kind;
use crate::formats::options::{Format, Heading, ReadOptions};
use crate::formats::text::parts_words;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A row, a damaged row, or the labels of the columns.
    Row,
    Numbers,
    Rule,
    /// It stands for a blank line, or the options say that it is a title.
    Gap,
    Text,
}

pub struct Lines<'t> {
    lines: &'t [Row<'t>],
    options: &'t ReadOptions,
    /// How the lines are spelled that are surely rows, since each has a twin beside it.
    spellings: BTreeSet<(Split, Option<Kind>, usize)>,
    /// Their characters, in lower case.
    characters: BTreeSet<char>,
    /// The distance between rows. With a blank line after every row, it takes more to set a line off.
    step: usize,
}

impl<'t> Lines<'t> {
    pub fn new(lines: &'t [Row<'t>], options: &'t ReadOptions) -> Lines<'t> {
        let are_rows = |pair: &&[Row]| pair[0].is_like(&pair[1]) && pair.iter().all(|row| row.is_mostly_cells(options));
        let pairs = Vec::from_iter(lines.windows(2).filter(are_rows));
        let are_twins = |pair: &&[Row]| pair[0].kind == pair[1].kind && pair[0].kind > Some(Kind::MixedCase);
        let twins = || pairs.iter().copied().filter(are_twins).flatten();
        let (mut spellings, mut characters) = (BTreeSet::new(), BTreeSet::new());
        spellings.extend(twins().map(|row| (row.split, row.kind, row.width())));
        characters.extend(twins().flat_map(symbols));
        let steps = pairs.iter().map(|pair| pair[1].line.number - pair[0].line.number);
        let step = steps.min().filter(|_| options.format != Some(Format::Set)).unwrap_or(1);
        Lines { lines, options, spellings, characters, step }
    }

    /// The line before this one, unless a blank line sets them off.
    pub fn above(&self, index: usize) -> Option<&'t Row<'t>> {
        let row = self.lines.get(index)?;
        self.lines[..index].last().filter(|above| row.line.number - above.line.number <= self.step)
    }

    fn below(&self, index: usize) -> Option<&'t Row<'t>> {
        self.above(index + 1).map(|_| &self.lines[index + 1])
    }

    /// The lines right beside this one that have as many cells.
    fn twins(&self, index: usize) -> impl Iterator<Item = &'t Row<'t>> {
        self.above(index).into_iter().chain(self.below(index)).filter(move |other| other.is_like(&self.lines[index]))
    }

    /// The rows of `run` lie right above the line, under the sizes and counts `stated`.
    pub fn role(&self, index: usize, run: &[&Row], stated: &[&Row]) -> Result<Role, Stop> {
        let (row, options) = (&self.lines[index], self.options);
        let is_ruled = self.below(index).is_some_and(|below| below.line.is_table_rule());
        let heads = |next: &Row| counts_columns_of(row, next) || is_ruled && row.is_like(next);
        let is_header = self.lines[index + 1..].iter().take(2).any(heads);
        let is_footer = run.last().is_some_and(|last| counts_columns_of(row, last));
        let could_join = |twin: &Row| twin.kind.zip(row.kind).is_some_and(|(other, own)| own.and(other).is_some());
        let is_mostly_cells = |row: &Row| row.is_mostly_cells(options);
        Ok(match row.kind {
            _ if row.line.is_table_rule() && row.cells.iter().any(|&cell| cell != "-") => Role::Rule,
            None if row.line.is_comment() => Role::Text,
            _ if is_header || is_footer => Role::Row,
            _ if size::is_stated_by(&self.lines[index..], run, stated, options)? => Role::Numbers,
            Some(Kind::Empty) => self.role_of_empty(index, run)?,
            Some(_) if !self.is_word(index) => Role::Row,
            Some(_) if self.twins(index).any(could_join) => self.title_or_row(row)?,
            None if is_mostly_cells(row) && self.twins(index).any(is_mostly_cells) => Role::Row,
            _ => Role::Text,
        })
    }

    fn title_or_row(&self, row: &Row) -> Result<Role, Stop> {
        Ok(if is_heading(Heading::Title, &row.line, self.options)? { Role::Gap } else { Role::Row })
    }

    /// Dashes or blank fields are a row on top of a board. Elsewhere they are a rule, an underline or a gap.
    fn role_of_empty(&self, index: usize, run: &[&Row]) -> Result<Role, Stop> {
        let (row, above, below) = (&self.lines[index], self.above(index), self.below(index));
        let is_like_next = below.is_some_and(|next| next.is_like(row));
        let has_bars = !row.is_blank() && row.line.text.contains('|');
        let is_under = |header: &Row| above.is_some_and(|above| std::ptr::eq(above, header));
        let parts_boards = row.is_blank() || below.is_some() && run.len() > 1 && row.width() > 2;
        let is_underline = above.is_some_and(|text| !text.line.is_comment()) && symbols(row).all(|c| c == '-');
        Ok(match *run {
            [header] if !is_under(header) => Role::Row,
            [header] if has_bars && header.line.text != row.line.text => Role::Rule,
            [header] if below.is_some_and(|next| counts_columns_of(header, next)) => {
                if is_like_next {
                    Role::Row
                } else {
                    Role::Rule
                }
            }
            [.., last] if last.kind != Some(Kind::Empty) && parts_boards => Role::Gap,
            [] if self.lines.len() > 1 && !is_like_next && row.is_blank() => Role::Gap,
            [] if self.lines.len() > 1 && !is_like_next => Role::Text,
            [] if is_underline => self.title_or_row(row)?,
            _ => Role::Row,
        })
    }

    /// Whether a line of unseparated cells has characters that the rows lack, and is not spelled as they are.
    fn is_word(&self, index: usize) -> bool {
        let (row, is_alone) = (&self.lines[index], self.above(index).or(self.below(index)).is_none());
        let is_capitalised =
            row.kind == Some(Kind::MixedCase) && self.twins(index).count() == 0 && self.lines.len() > 1;
        let is_usual =
            |it: &(Split, _, usize)| (it.0, it.1) == (row.split, row.kind) && (!is_alone || it.2 == row.width());
        row.split == Split::Characters
            && (is_capitalised || !self.characters.is_empty())
            && symbols(row).any(|c| !self.characters.contains(&c))
            && !self.spellings.iter().any(is_usual)
    }

    /// Whether a line of text would be lost as a row beside `row`. A comment would only if its mark stands for a cell.
    pub fn could_be_row(&self, text: &Row, row: &Row) -> bool {
        let is_known = |c: &char| self.characters.contains(c) || symbols(row).any(|own| own == *c);
        let (found, line) = (Vec::from_iter(symbols(text)), text.line.text.trim_start_matches([' ', '"']));
        let has_only_symbols = found.iter().all(|c| is_known(c) || !c.is_alphanumeric());
        if ["#", "% ", "//", "```"].iter().any(|mark| line.starts_with(mark)) {
            let is_cell = |cell: &&str| cell.starts_with(['#', '%', '/']) || Kind::of(cell, self.options).is_some();
            let is_packed = row.split == Split::Characters;
            return text.is_like(row) && text.cells.iter().all(is_cell) && (has_only_symbols || !is_packed);
        }
        let width = |line: &Row| match row.split {
            Split::Characters => line.line.text.trim_matches(parts_words).chars().count(),
            Split::Words => line.line.text.split_whitespace().count(),
            Split::Fields(delimiter) => line.line.text.split(delimiter).count(),
        };
        let is_parted_otherwise = text.split != Split::Characters && text.is_mostly_cells(self.options);
        // The names of colours hold so many letters that any title has a run of them.
        let has_names = self.spellings.iter().any(|spelling| spelling.1 == Some(Kind::Name));
        let is_whole_row = |run: &[char]| !has_names && run.len() >= symbols(row).count().max(row.width()).max(3);
        let holds_row = has_only_symbols || found.split(|c| !is_known(c)).any(is_whole_row);
        width(text).abs_diff(width(row)) <= 1
            || is_parted_otherwise && text.width().abs_diff(row.width()) <= 1
            || holds_row && found.iter().any(|c| c.is_alphanumeric())
            || line.trim_end().ends_with(['[', '(', '{'])
    }
}

/// The characters of a line without its separators, in lower case.
fn symbols<'t>(row: &Row<'t>) -> impl Iterator<Item = char> + use<'t> {
    row.line.text.chars().filter(|&c| !parts_words(c)).map(|c| c.to_ascii_lowercase())
}
