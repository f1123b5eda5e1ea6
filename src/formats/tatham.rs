//! Game IDs of Simon Tatham's Same Game: `WxHcNsS:` and then the cells by rows, with commas between.
use super::grid;
use super::text::{Line, ReadError, filled_lines, is_separator};
use crate::game::{Board, Polynomial, Rules};

struct Header {
    width: usize,
    height: usize,
    colours: usize,
    offset: usize,
}

/// Takes `letter` and the number after it off the front of `text`.
fn take_number(text: &mut &str, letter: &str) -> Option<usize> {
    let rest = text.strip_prefix(letter)?;
    let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let number = digits.parse().ok()?;
    *text = rest;
    Some(number)
}

fn header(line: &Line) -> Option<Header> {
    let lower = line.text.split_once([':', '#'])?.0.trim_matches(is_separator).to_lowercase();
    let mut rest = lower.as_str();
    let width = take_number(&mut rest, "")?;
    let height = take_number(&mut rest, "x").unwrap_or(width);
    let (colours, offset) = (take_number(&mut rest, "c").unwrap_or(3), take_number(&mut rest, "s").unwrap_or(2));
    let cells_follow = line.text.split_once([':', '#'])?.1.trim_start().starts_with(|c: char| c.is_ascii_digit());
    (matches!(rest, "" | "r") && cells_follow).then_some(Header { width, height, colours, offset })
}

fn find(text: &str) -> Option<(Line<'_>, Header)> {
    filled_lines(text).take(4).find_map(|line| Some((line, header(&line)?)))
}

pub fn recognises(text: &str) -> bool {
    find(text).is_some()
}

pub fn read(text: &str) -> Result<(Board, Rules), ReadError> {
    let missing = || ReadError::at_offset(text, 0, "a game ID looks like `10x10c3s2:1,1,3,…`");
    let (line, header) = find(text).ok_or_else(missing)?;
    let Some((head, _)) = line.text.split_once(':') else {
        return Err(line.error(1, "a random seed holds no board: copy the ID from Game > Specific instead"));
    };
    if !(1..=2).contains(&header.offset) {
        return Err(line.error(1, "the scoring system after `s` is 1 or 2"));
    }
    let (body, mut cells) = (text.replacen(&format!("{head}:"), &" ".repeat(head.chars().count() + 1), 1), Vec::new());
    for (source, blanked) in
        filled_lines(text).zip(filled_lines(&body)).filter(|(source, _)| source.number >= line.number)
    {
        for word in blanked.words() {
            let cell = word.text.parse().ok().filter(|&cell| cell <= header.colours);
            let cause = || format!("`{}` is not a colour from 1 to {}, or 0 for empty", word.text, header.colours);
            cells.push(cell.ok_or_else(|| source.error(word.column, cause()))?);
        }
    }
    let board = super::numbered_board(header.height, header.width, &cells).map_err(|cause| line.error(1, cause))?;
    Ok((board, Rules::moves_only(Polynomial::square(header.offset as i64))))
}

pub fn write(board: &Board, rules: &Rules) -> Result<String, String> {
    let board = super::with_colours_up_to(board, 9)?;
    let colours = board.colour_counts().last().map_or(0, |(colour, _)| colour.0).max(3);
    let offset = if rules.move_score == Polynomial::square(1) { 1 } else { 2 };
    let cells = grid::spell(&board, ",", |colour| colour.map_or(0, |colour| colour.0).to_string()).join(",");
    Ok(format!("{}x{}c{colours}s{offset}:{cells}\n", board.columns(), board.rows()))
}
