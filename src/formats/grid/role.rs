//! What each line of a file is. A line is text only if it cannot be a row, not even one that was typed with a slip.
use super::doubt::{EITHER, Stop, ask, is_heading};
use super::row::{Row, Style};
use super::size;
use super::symbol::{Kind, Symbol};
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

/// What the rows of a file have in common.
struct Rows<'a> {
    style: Style,
    characters: BTreeSet<char>,
    options: &'a ReadOptions,
}

/// The role of each line, and its style if it is made of cells.
pub fn roles(lines: &[Row], options: &ReadOptions) -> Result<Vec<(Role, Option<Style>)>, Stop> {
    let styles: Vec<Option<Style>> = lines.iter().map(|line| line.style(options)).collect();
    ask_about_words(lines, &styles, options)?;
    let Some(style) = style_of_most_cells(lines, &styles) else {
        let cause = "no line here is a row of cells: letters, digits, numbers, colours' names or coloured emoji";
        let error = lines.first().map_or(ReadError::empty("board"), |row| row.line.fault(ReadErrorKind::Empty, cause));
        return Err(error.into());
    };
    let is_alike = |own: &Option<Style>| own.is_some_and(|own| Style { width: style.width, ..own } == style);
    let alike = lines.iter().zip(&styles).filter(|(_, own)| is_alike(own) && style.kind != Kind::Name);
    let mut characters = BTreeSet::new();
    alike.for_each(|(line, _)| characters.extend(line.texts().skip(style.has_label.into()).flat_map(str::chars)));
    let rows = Rows { style, characters, options };
    (0..lines.len()).map(|index| Ok((rows.role(lines, &styles, index)?, styles[index]))).collect()
}

/// Words that are no known cells, and a column of names, can be read by the word or by the character.
fn ask_about_words(lines: &[Row], styles: &[Option<Style>], options: &ReadOptions) -> Result<(), Stop> {
    let is_size = |row: &Row| size::numbers(&row.line).is_some_and(|numbers| numbers.iter().all(|&side| side < 100));
    let rest = || lines.iter().zip(styles).filter(|(row, _)| !row.line.is_comment() && !row.is_rule());
    let mut cells =
        rest().filter(|(_, style)| style.is_some_and(|style| style.kind != Kind::Letter)).map(|(row, _)| row);
    let is_phrase = |row: &Row| row.words.len() > 1 && row.texts().all(|word| word.chars().all(char::is_alphanumeric));
    let is_lone =
        |row: &Row, kind| !row.has_fields && row.words.len() == 1 && Kind::of(row.words[0].text, options) == Some(kind);
    let first = match options.cells {
        Some(_) => None,
        None if rest().skip_while(|(row, _)| is_size(row)).all(|(row, style)| style.is_none() && is_phrase(row)) => {
            rest().map(|(row, _)| row).find(|row| !is_size(row))
        }
        None if cells.clone().all(|row| is_lone(row, Kind::Name) || is_lone(row, Kind::Empty) || is_size(row)) => {
            cells.find(|row| is_lone(row, Kind::Name))
        }
        None => None,
    };
    let answers = [Cells::Words, Cells::Characters].map(|unit| ReadOptions { cells: Some(unit), ..options.clone() });
    first.map_or(Ok(()), |row| ask(&row.line, "a tile could be each word here, or each character", answers))
}

/// A first line of numbers or labels, and a capitalised word have a say only where nothing else does.
fn style_of_most_cells(lines: &[Row], styles: &[Option<Style>]) -> Option<Style> {
    let mut tally: BTreeMap<Style, (usize, usize)> = BTreeMap::new();
    let styled = lines.iter().zip(styles).filter_map(|(row, style)| Some((row, (*style)?)));
    for (index, (row, style)) in styled.filter(|(row, _)| !row.line.is_comment() && !row.is_rule()).enumerate() {
        let could_be_heading = index == 0 && (style.kind == Kind::Number || row.counted_columns().is_some());
        let has_say = !could_be_heading && style.kind != Kind::Letter;
        let (cells, last) = tally.entry(style).or_default();
        *cells += if has_say { style.width } else { 0 };
        *last = index;
    }
    tally.into_iter().max_by_key(|&(style, count)| (style.kind != Kind::Empty, count)).map(|(style, _)| style)
}

impl Rows<'_> {
    fn role(&self, lines: &[Row], styles: &[Option<Style>], index: usize) -> Result<Role, Stop> {
        let (row, own) = (&lines[index], styles[index]);
        let Style { kind, is_packed, width, .. } = self.style;
        let are_numbers = kind == Kind::Number || self.options.cells == Some(Cells::Words);
        let is_as_wide = own.is_some_and(|own| own.width == width && own.is_packed == is_packed);
        let row_or_text = |is_row| if is_row { Role::Row } else { Role::Text };
        if is_rule(lines, index) {
            return Ok(Role::Rule);
        }
        let below = styles.iter().skip(index + 1).take(2).flatten().find(|below| below.kind.and(kind).is_some());
        let labels = |count: usize, width: usize| count == width || are_numbers && count + 1 == width;
        let fits = |count| labels(count, width) || below.is_some_and(|below| labels(count, below.width));
        let is_header = index + 1 < lines.len() && is_rule(lines, index + 1);
        if row.counted_columns().is_some_and(|count| (count > 1 || is_header || row.words.len() > 1) && fits(count)) {
            return Ok(Role::Row);
        }
        if row.line.is_comment() && self.options.empty.as_deref() != Some("#") {
            let is_parted_alike = row.words.len() == if is_packed { 1 } else { width };
            return Ok(row_or_text(is_parted_alike && row.line.text.contains('#') && self.is_one_slip_away(row)));
        }
        if let Some(numbers) = size::numbers(&row.line).filter(|_| !row.has_blank_field_inside()) {
            let is_empty_row = self.style.has_label && row.words.len() > 1 && numbers.len() == 1;
            return Ok(match own {
                _ if are_numbers && (own.is_some() || self.is_one_slip_away(row)) => Role::RowOrNumbers,
                _ if is_empty_row || is_as_wide && is_packed && width > 2 => Role::Row,
                _ => Role::Numbers,
            });
        }
        let Some(own) = own else { return Ok(row_or_text(self.could_be_damaged(row))) };
        if own.kind == Kind::Empty {
            let is_under_labels = index > 0 && !is_packed && lines[index - 1].counted_columns().is_some();
            let divider = if is_under_labels { Role::Rule } else { Role::Text };
            return Ok(if self.is_divider(lines, styles, index) { divider } else { Role::Row });
        }
        let has_twin = [index.wrapping_sub(1), index + 1].iter().any(|&other| styles.get(other) == Some(&Some(own)));
        // Pairs of numbers may be the moves of a board above them.
        let are_pairs = (kind, is_packed, width) == (Kind::Number, false, 2) && own.kind != Kind::Letter;
        let is_alike = own.kind == kind && own.has_label == self.style.has_label && (is_packed || own.width == width);
        let is_date =
            !is_packed && own.kind == Kind::Number && own.width > width + 1 && row.line.text.contains(['-', '.']);
        if !own.is_packed || is_alike || has_twin || are_pairs || !(is_date || self.has_foreign_text(row)) {
            return Ok(Role::Row);
        }
        let could_be_row = is_as_wide && own.kind.and(kind).is_some();
        Ok(row_or_text(could_be_row && !is_heading(Heading::Title, &row.line, EITHER, self.options)?))
    }

    /// Whether a line of empty cells is drawn under tiles or a title, or has no row below it.
    fn is_divider(&self, lines: &[Row], styles: &[Option<Style>], index: usize) -> bool {
        let dashes = lines[index].line.text.trim();
        let is_as_long = |other: usize| lines[other].line.text.trim().chars().count() == dashes.len();
        let above = index.checked_sub(1).filter(|&above| lines[above].line.number + 1 == lines[index].line.number);
        let has_tiles = |&above: &usize| {
            styles[above].is_some_and(|style| style.kind == self.style.kind && style.is_packed == self.style.is_packed)
                && lines[above].counted_columns().is_none()
        };
        let is_above_row = self.style.is_packed && styles.get(index + 1).is_some_and(Option::is_some);
        let could_be_row =
            self.style.is_packed && self.style.width == dashes.len() || is_above_row && is_as_long(index + 1);
        let divides = match could_be_row {
            true => is_above_row && above.filter(has_tiles).is_some_and(is_as_long),
            false => !is_above_row || above.is_some_and(|above| has_tiles(&above) || is_as_long(above)),
        };
        divides && dashes.len() > 2 && dashes.bytes().all(|byte| byte == b'-')
    }

    /// Whether two or more characters are not the board's, and one is a letter or a digit that it has in neither case.
    fn has_foreign_text(&self, row: &Row) -> bool {
        let is_empty = |c: &char| Symbol::of(c.encode_utf8(&mut [0; 4]), self.options) == Symbol::Empty;
        let is_used = |c: char| self.characters.contains(&c);
        let foreign = || row.texts().flat_map(str::chars).filter(|&c| !is_used(c) && !is_empty(&c));
        let is_new =
            |c: char| c.is_alphanumeric() && !is_used(c.to_ascii_lowercase()) && !is_used(c.to_ascii_uppercase());
        foreign().find(|&c| is_new(c)).is_some_and(|new| foreign().any(|other| other != new))
    }

    fn is_cell(&self, text: &str) -> bool {
        Kind::of(text, self.options).is_some_and(|kind| kind.and(self.style.kind) == Some(self.style.kind))
    }

    /// Whether the line is a row with one stray symbol, added to it or in place of cells.
    fn is_one_slip_away(&self, row: &Row) -> bool {
        let Style { is_packed, has_label, width, .. } = self.style;
        let cells: Vec<&str> = match is_packed && !has_label {
            true => row.line.text.trim().split_inclusive(|_| true).take(width + 2).collect(),
            false => row.cells(usize::from(has_label), is_packed, self.options).map(|cell| cell.text).collect(),
        };
        let strays: BTreeSet<&str> = cells.iter().copied().filter(|cell| !self.is_cell(cell)).collect();
        let tiles = cells.iter().filter(|cell| !cell.is_empty() && self.is_cell(cell)).count();
        // Beside one number or none, a word is a title such as `Level 3`.
        let is_slip = |stray: &&str| stray.chars().count() < 3 && !(has_label && width == 1) || tiles > 1;
        (width..=width + 1).contains(&cells.len()) && strays.len() <= 1 && strays.iter().all(is_slip)
    }

    /// For a line that is not made of cells.
    fn could_be_damaged(&self, row: &Row) -> bool {
        let Style { kind, is_packed, width, .. } = self.style;
        let text = row.line.text.trim();
        let is_own = |cell: &str| self.is_cell(cell) && (kind == Kind::Name || !cell.is_empty());
        if !text.contains(char::is_alphanumeric) && !row.cells(0, true, self.options).any(|cell| is_own(cell.text)) {
            let is_drawn = text.contains(['=', '"', '\'', '[', ']']);
            return !is_drawn && row.cells(0, is_packed, self.options).count().abs_diff(width) < 2;
        }
        let holds_row = width > 2
            && match is_packed {
                true => row.line.words().any(|word| {
                    word.text.chars().count() == width
                        && word.text.chars().all(|c| self.characters.contains(&c) || "-._".contains(c))
                }),
                false => {
                    let words: Vec<bool> = row.line.words().map(|word| is_own(word.text)).collect();
                    words.split(|is_own| !is_own).any(|run| run.len() >= width)
                }
            };
        let is_misspelled = kind == Kind::Name
            && row.words.len() == width
            && (text.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with(char::is_lowercase)
                || row.texts().any(|word| !word.is_empty() && self.is_cell(word)));
        !self.has_foreign_text(row) || self.is_one_slip_away(row) || holds_row || is_misspelled
    }
}

/// `|-|-|` and `|---|` are a rule under a table's first line, and elsewhere a row of empty cells.
fn is_rule(lines: &[Row], index: usize) -> bool {
    let row = &lines[index];
    let is_dashes = |word: &str| word.bytes().all(|byte| byte == b'-') && (word.len() == 1 || row.words.len() == 1);
    let is_in_table = |row: &Row| row.line.text.contains('|');
    if !is_in_table(row) || row.is_blank() || !row.texts().all(is_dashes) {
        return row.is_rule();
    }
    let above = |steps: usize| {
        let above = &lines[index.checked_sub(steps)?];
        (is_in_table(above) && above.line.number + steps == row.line.number).then_some(above)
    };
    above(2).is_none() && above(1).is_some_and(|first| first.line.text != row.line.text && !first.is_rule())
}
