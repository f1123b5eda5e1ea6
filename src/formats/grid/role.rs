//! What each line of a file is. A line is text only if it cannot be a row, not even one that was typed with a slip.
use super::doubt::{EITHER, Stop, ask_about_cells, is_heading, miss};
use super::row::{Row, Style};
use super::size;
use super::symbol::Kind;
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::options::{Cells, Heading, ReadOptions};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A row, a damaged row, or the labels of the columns.
    Row,
    /// A size or a count.
    Numbers,
    /// Either, among rows of numbers.
    RowOrNumbers,
    /// A line drawn across a table.
    Rule,
    Text,
}

/// A file's lines, and what its rows have in common.
struct Page<'a> {
    lines: &'a [Row<'a>],
    styles: &'a [Option<Style>],
    usual: Style,
    characters: BTreeSet<char>,
    options: &'a ReadOptions,
}

/// The role of each line, and its style if it is made of cells.
pub fn roles(lines: &[Row], options: &ReadOptions) -> Result<Vec<(Role, Option<Style>)>, Stop> {
    let styles: &[Option<Style>] = &Vec::from_iter(lines.iter().map(|line| line.style(options)));
    let is_written = |(row, _): &(&Row, _)| !row.line.is_comment() && !row.line.is_table_rule();
    let written: Vec<(&Row, Option<Style>)> = lines.iter().zip(styles.iter().copied()).filter(is_written).collect();
    let styled = || written.iter().filter_map(|&(row, style)| Some((row, style?)));
    if let Some(row) = doubtful_words(&written, options).filter(|_| options.cells.is_none()) {
        return ask_about_cells(&row.line, options);
    }
    let Some(usual) = style_of_most_cells(styled()) else {
        let cause = "no line here is a row of cells: letters, digits, numbers, colours' names or coloured emoji";
        let error = lines.first().map_or(ReadError::empty("board"), |row| row.line.fault(ReadErrorKind::Empty, cause));
        return Err(error.into());
    };
    let mut characters = BTreeSet::from(['-', '.', '_']);
    let alike = styled().filter(|&(_, own)| Style { width: usual.width, ..own } == usual && usual.kind != Kind::Name);
    characters.extend(alike.flat_map(|(row, _)| row.texts().skip(usual.has_label.into()).flat_map(str::chars)));
    let page = Page { lines, styles, usual, characters, options };
    (0..lines.len()).map(|index| Ok((page.role(index)?, styles[index]))).collect()
}

/// The first row, if all are words that are no known cells, or each is a colour's name.
fn doubtful_words<'r>(lines: &[(&'r Row, Option<Style>)], options: &ReadOptions) -> Option<&'r Row<'r>> {
    let is_size = |row: &Row| size::numbers(&row.line).is_some_and(|numbers| numbers.iter().all(|&side| side < 100));
    let is_word = |word: &&str| Kind::of(word, options).is_none() && word.chars().all(char::is_alphanumeric);
    let is_phrase = |row: &Row| row.words.len() > 1 && 2 * row.texts().filter(is_word).count() > row.words.len();
    let rest = || lines.iter().copied().skip_while(|(row, _)| is_size(row));
    if rest().all(|(row, style)| style.is_none() && is_phrase(row)) {
        return rest().next().map(|(row, _)| row);
    }
    let is_lone = |row: &Row, kind| !row.has_fields && Kind::of(row.line.text.trim(), options) == Some(kind);
    let cells =
        || rest().filter(|(_, style)| style.is_some_and(|style| style.kind != Kind::Letter)).map(|(row, _)| row);
    let are_names = cells().all(|row| is_lone(row, Kind::Name) || is_lone(row, Kind::Empty));
    cells().take_while(|_| are_names).find(|row| is_lone(row, Kind::Name))
}

/// A capitalised word, and a first line of numbers or labels, count only where nothing else does.
fn style_of_most_cells<'r>(lines: impl Iterator<Item = (&'r Row<'r>, Style)>) -> Option<Style> {
    let mut tally: BTreeMap<Style, (usize, usize)> = BTreeMap::new();
    for (index, (row, style)) in lines.enumerate() {
        let could_be_heading = index == 0 && (style.kind == Kind::Number || row.counted_columns().is_some());
        let (cells, last) = tally.entry(style).or_default();
        *cells += if could_be_heading || style.kind == Kind::Letter { 0 } else { style.width };
        *last = index;
    }
    tally.into_iter().max_by_key(|&(style, count)| (style.kind != Kind::Empty, count)).map(|(style, _)| style)
}

impl Page<'_> {
    fn role(&self, index: usize) -> Result<Role, Stop> {
        let (row, own) = (&self.lines[index], self.styles[index]);
        let Style { kind, is_packed, has_label, width } = self.usual;
        let are_numbers = kind == Kind::Number || self.options.cells == Some(Cells::Words);
        let is_as_wide = own.is_some_and(|own| (own.width, own.is_packed) == (width, is_packed));
        let below = self.styles.iter().skip(index + 1).take(2).flatten().find(|below| below.kind.and(kind).is_some());
        let widths = [width, below.map_or(width, |below| below.width)];
        let fits = |count: usize| widths.contains(&count) || are_numbers && widths.contains(&(count + 1));
        let is_labels = row.counted_columns().is_some_and(|count| fits(count) && (count > 1 || row.has_fields));
        let is_after_blank = row.texts().skip_while(|word| !word.is_empty()).any(|word| !word.is_empty());
        let brackets = |kinds| row.line.text.matches::<[char; 3]>(kinds).count();
        let is_row = match (own, size::numbers(&row.line).filter(|_| !is_after_blank)) {
            _ if self.is_rule(index) => return Ok(Role::Rule),
            _ if is_labels => true,
            _ if row.line.is_comment() && self.options.empty.as_deref() != Some("#") => {
                row.words.len() == if is_packed { 1 } else { width }
                    && row.line.text.contains('#')
                    && self.has_one_slip(row)
            }
            (_, Some(_)) if are_numbers && (own.is_some() || self.has_one_slip(row)) => return Ok(Role::RowOrNumbers),
            (_, Some(numbers)) if has_label && row.words.len() > 1 && numbers.len() == 1 => true,
            (_, Some(_)) if is_as_wide && is_packed && width > 2 => true,
            (_, Some(_)) => return Ok(Role::Numbers),
            (None, _) if brackets(['(', '[', '{']) > brackets([')', ']', '}']) => {
                return miss(&row.line, "this bracket opens no list of rows; copy the board out of the code");
            }
            (None, _) => !self.has_foreign_text(row) || self.has_one_slip(row) || self.holds_row(row),
            (Some(Style { kind: Kind::Empty, .. }), _) if is_as_wide && self.underlines_title(index) => {
                !is_heading(Heading::Title, &row.line, EITHER, self.options)?
            }
            (Some(Style { kind: Kind::Empty, .. }), _) => !self.is_divider(index),
            (Some(own), _) if !self.is_other_word(index, own) => true,
            (Some(own), _) if is_as_wide && own.kind.and(kind).is_some() => {
                !is_heading(Heading::Title, &row.line, EITHER, self.options)?
            }
            _ => false,
        };
        Ok(if is_row { Role::Row } else { Role::Text })
    }

    /// Whether a line that could be cells in some board is a word or a date, and spelled otherwise than these rows.
    fn is_other_word(&self, index: usize, own: Style) -> bool {
        let (row, Style { kind, is_packed, has_label, width }) = (&self.lines[index], self.usual);
        let has_twin = [index.wrapping_sub(1), index + 1].iter().any(|&at| self.styles.get(at) == Some(&Some(own)));
        let is_alike = own.kind == kind && own.has_label == has_label && (is_packed || own.width == width);
        let is_date = !is_packed && own.kind == Kind::Number && row.line.text.split(['-', '.']).count() == 3;
        let is_above_moves = self.usual.is_pair() && own.kind != Kind::Letter;
        own.is_packed && !is_alike && !has_twin && (is_date || !is_above_moves && self.has_foreign_text(row))
    }

    /// `|-|-|` and `|---|` are a rule under a table's first line, and elsewhere a row of empty cells.
    fn is_rule(&self, index: usize) -> bool {
        let Row { line, words, .. } = &self.lines[index];
        let above = |steps: usize| {
            self.lines.get(index.wrapping_sub(steps)).filter(|row| row.line.number + steps == line.number)
        };
        let in_table = |steps| above(steps).filter(|row| row.line.text.contains('|'));
        let is_dashes =
            |word: &str| !word.is_empty() && word.trim_matches('-').is_empty() && (word.len() == 1 || words.len() == 1);
        match (words.iter().all(|word| is_dashes(word.text)), in_table(0)) {
            (false, _) => line.is_table_rule(),
            (true, None) => {
                !self.usual.is_packed && self.is_divider(index) && above(1).and_then(Row::counted_columns).is_some()
            }
            (true, Some(_)) => {
                in_table(2).is_none()
                    && in_table(1).is_some_and(|it| it.line.text != line.text && !it.line.is_table_rule())
            }
        }
    }

    fn underlines_title(&self, index: usize) -> bool {
        let Some(Row { line, .. }) = self.lines.get(index.wrapping_sub(1)) else { return false };
        let is_title = self.styles[index - 1].is_none_or(|style| style.kind == Kind::Letter) && !line.is_table_rule();
        is_title && self.lines[index].line.text.trim() == "-".repeat(line.text.trim().chars().count())
    }

    /// Whether dashes are drawn under a title or under tiles, or are too many or too few to be a row.
    fn is_divider(&self, index: usize) -> bool {
        let dashes = self.lines[index].line.text.trim();
        let above =
            index.checked_sub(1).filter(|&above| self.lines[above].line.number + 1 == self.lines[index].line.number);
        let is_under_tiles = above.is_some_and(|above| {
            self.styles[above].is_some_and(|it| it.is_packed && it.kind == self.usual.kind && it.kind != Kind::Empty)
                && self.lines[above].counted_columns().is_none()
        });

        let divides = match self.styles.get(index + 1).and_then(|below| *below).map(|below| below.width) {
            _ if !self.usual.is_packed => true,
            Some(below) if [below, self.usual.width].contains(&dashes.len()) => {
                is_under_tiles && self.lines[index - 1].width(self.options) == dashes.len()
            }
            Some(_) => is_under_tiles || self.underlines_title(index),
            None => dashes.len() != self.usual.width,
        };
        divides && dashes.len() > 2 && dashes.trim_matches('-').is_empty()
    }

    /// Whether two or more characters are not the board's, and one is a letter or a digit that it has in neither case.
    /// A line without letters, digits and cells is text too, unless it is about as wide as a row.
    fn has_foreign_text(&self, row: &Row) -> bool {
        let is_used = |c: char| self.characters.contains(&c);
        let characters = || row.texts().flat_map(str::chars);
        if !characters().any(|c| c.is_alphanumeric() || is_used(c)) {
            return row.line.text.contains(['=', '"', '\'', '[', ']'])
                || row.width(self.options).abs_diff(self.usual.width) > 1;
        }
        let is_new =
            |c: &char| c.is_alphanumeric() && !is_used(c.to_ascii_lowercase()) && !is_used(c.to_ascii_uppercase());
        characters().find(is_new).is_some_and(|new| characters().any(|other| other != new && !is_used(other)))
    }

    fn is_cell(&self, text: &str) -> bool {
        self.usual.kind.with(text, self.options) == Some(self.usual.kind)
    }

    /// Whether the line is a row with one stray symbol, added to it or in place of cells.
    fn has_one_slip(&self, row: &Row) -> bool {
        let Style { kind, is_packed, has_label, width } = self.usual;
        let Some(row) = (if has_label { row.unlabelled() } else { Some(row.clone()) }) else { return false };
        let cells: Vec<&str> = match is_packed && !has_label {
            true => row.line.text.trim().split_inclusive(|_| true).take(width + 2).collect(),
            false => row.cells(is_packed, self.options).take(width + 2).map(|cell| cell.text).collect(),
        };
        let strays: BTreeSet<&str> = cells.iter().copied().filter(|cell| !self.is_cell(cell)).collect();
        let tiles = cells.iter().filter(|cell| !cell.is_empty() && self.is_cell(cell)).count();
        // Beside one number or none, a word is a title such as `Level 3`. Among names, any may be misspelled.
        let is_slip = |stray: &&str| stray.chars().count() < 3 || tiles > 1;
        let is_misspelled = kind == Kind::Name
            && cells.len() == width
            && (tiles > 0 || strays.iter().all(|it| it.starts_with(char::is_lowercase)));
        is_misspelled
            || (width..=width + 1).contains(&cells.len())
                && strays.len() <= 1
                && strays.iter().all(is_slip)
                && !strays.contains("=")
    }

    /// Whether a whole row stands in the line, beside a label or a remark.
    fn holds_row(&self, row: &Row) -> bool {
        let Style { is_packed, width, .. } = self.usual;
        let is_packed_row =
            |word: &str| word.chars().count() == width && word.chars().all(|c| self.characters.contains(&c));
        let words: Vec<&str> = row.line.words().map(|word| word.text).collect();
        width > 2
            && if is_packed {
                words.into_iter().any(is_packed_row)
            } else {
                words.split(|word| !self.is_cell(word)).any(|run| run.len() >= width)
            }
    }
}
