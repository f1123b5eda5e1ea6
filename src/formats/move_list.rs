//! Moves as pairs of numbers, one or several to a line, below any count of them.
use super::error::{ReadError, ReadErrorKind};
use super::note::Note;
use super::text::{Line, filled_lines, whole_number};

pub type Pair = (i64, i64);

/// What some judges ask for after the last move. It is on the board in no notation.
const END_MARK: Pair = (-1, -1);

#[derive(Default)]
pub struct MoveList<'t> {
    pub count: Option<(Line<'t>, i64)>,
    pub first_move: Option<Line<'t>>,
    pub pairs: Vec<Pair>,
    pub notes: Vec<Note>,
}

impl<'t> MoveList<'t> {
    pub fn parse(text: &'t str) -> Result<MoveList<'t>, ReadError> {
        let mut list = MoveList::default();
        let mut lines = Vec::new();
        for line in filled_lines(text).filter(|line| !line.is_table_rule()) {
            let (before, comment) = line.split_comment_if(|_| true);
            if line.is_comment() || before.is_blank() {
                list.notes.push(Note::skipped(&line, "a comment"));
            } else {
                list.notes.extend(comment.map(|comment| Note::skipped(&comment, "a comment")));
                lines.push(before);
            }
        }
        let Some(first) = lines.iter().position(starts_with_number) else {
            let cause = "there are no moves here: a move is a line of two numbers";
            return filled_lines(text).next().map_or(Ok(list), |line| Err(line.error(cause)));
        };
        let last = lines.iter().rposition(starts_with_number).unwrap_or(first);
        lines[first..=last].iter().try_for_each(|line| list.add(line))?;
        if list.pairs.pop_if(|pair| *pair == END_MARK).is_some() {
            list.notes.push(Note::at(&lines[last], "skipped `-1 -1` as the end of the moves"));
        }
        if list.pairs.contains(&END_MARK) {
            return Err(lines[last].error("`-1 -1` ends the moves, and there are more after it"));
        }
        for line in lines[..first].iter().chain(&lines[last + 1..]) {
            // A count shows that no move is among the text.
            if !list.is_as_counted() && could_be_move(line) {
                return Err(not_a_number(line));
            }
            list.notes.push(Note::skipped(line, "text"));
        }
        match list.count {
            Some((line, count)) if !list.is_as_counted() => {
                let cause = format!("the file announces {count} moves and lists {}", list.pairs.len());
                Err(line.fault(ReadErrorKind::Mismatch, cause))
            }
            _ => Ok(list),
        }
    }

    fn is_as_counted(&self) -> bool {
        self.count.is_some_and(|(_, count)| count == self.pairs.len() as i64)
    }

    fn add(&mut self, line: &Line<'t>) -> Result<(), ReadError> {
        let numbers = line.numbers().ok_or_else(|| not_a_number(line))?;
        let groups = if numbers.len() > 2 { groups(line) } else { None };
        for group in groups.unwrap_or(vec![numbers]) {
            match group[..] {
                [count] if self.count.is_none() && self.pairs.is_empty() => self.count = Some((*line, count)),
                [first, second] => {
                    self.first_move.get_or_insert(*line);
                    self.pairs.push((first, second));
                }
                _ => {
                    let cause =
                        format!("a move is two numbers, and this line has {}; part moves with `;`", group.len());
                    return Err(line.error(cause));
                }
            }
        }
        Ok(())
    }
}

/// The numbers of `line` in pairs, perhaps after a count, if one kind of separator parts them so.
fn groups(line: &Line) -> Option<Vec<Vec<i64>>> {
    let separators: [&[char]; 5] = [&[')', ']'], &[';'], &['|'], &[','], &[' ', '\t']];
    separators.into_iter().find_map(|separators| {
        let parts = line.split(|c| separators.contains(&c)).filter(|part| !part.is_blank());
        let groups: Vec<Vec<i64>> = parts.map(|part| part.numbers()).collect::<Option<_>>()?;
        let (first, later) = groups.split_first()?;
        let is_count = first.len() == 1 && separators == [';'];
        ((is_count || first.len() == 2) && later.iter().all(|group| group.len() == 2)).then_some(groups)
    })
}

fn starts_with_number(line: &Line) -> bool {
    line.words().next().is_some_and(|word| whole_number(word.text).is_some())
}

/// Whether `line` is a move with a label before it, or with a slip in its first number.
fn could_be_move(line: &Line) -> bool {
    let words: Vec<&str> = line.words().map(|word| word.text).collect();
    let is_number = |word: &str| whole_number(word).is_some();
    match words[..] {
        [first, second] => is_number(second) && first.chars().count() <= 3,
        [.., first, second] => is_number(first) && is_number(second),
        [only] => only.starts_with(|c: char| c.is_ascii_digit()),
        [] => false,
    }
}

fn not_a_number(line: &Line) -> ReadError {
    let word = line.words().find(|word| whole_number(word.text).is_none()).unwrap_or(*line);
    word.error(format!("`{:.40}` is not a whole number", word.text))
}
