//! What `solve` prints at its end.
use crate::cli::console;
use crate::cli::results::Column;
use crate::formats::answer::{self, Notation};
use crate::formats::text::printable;
use crate::run::inputs::Input;
use crate::run::row::Row;
use crate::run::summary::{BoardSummary, RunDetails};
use crate::view::table::{Field, short_rate};

/// Prints each answer that could not be saved, so that it is not lost.
pub fn tell_unsaved(rows: &[BoardSummary]) {
    for Row { board, details, .. } in rows {
        if let (Some(moves), Some(score)) = (&details.unsaved_moves, details.search_score) {
            let board = printable(board);
            let text = answer::write(moves);
            console::error(&format!(
                "{board}: this answer, with score {score}, could not be saved:\n{}",
                text.trim_end()
            ));
        }
    }
}

pub fn add_move_texts(rows: &mut [BoardSummary], inputs: &[Input], notation: Notation) {
    for (Row { details, .. }, input) in rows.iter_mut().zip(inputs) {
        let game = details.move_list.as_ref().zip(input.as_ref().ok());
        details.move_text = game.map(|(moves, instance)| notation.write(moves, &instance.board, &instance.rules));
    }
}

/// Each board's moves. Of several boards, each has its name above as a comment.
pub fn moves(rows: &[BoardSummary]) -> String {
    let titled = |row: &BoardSummary| {
        let title = if rows.len() > 1 { format!("# {}\n", printable(&row.board)) } else { String::new() };
        Some(title + row.details.move_text.as_ref()?)
    };
    rows.iter().filter_map(titled).collect()
}

fn note(row: &BoardSummary) -> String {
    match (row.merit(), &row.details) {
        _ if row.error.is_some() => "error".into(),
        (None, _) => "not reached".into(),
        (_, RunDetails { optimal: true, .. }) => "optimal".into(),
        (Some(kept), &RunDetails { found: Some(found), best_after_prefix, .. }) if found < kept => {
            let proof = if best_after_prefix { ", the best game after this prefix" } else { "" };
            format!("kept the answer on disk; this run found {}{proof}", row.objective().merit_words(found))
        }
        (_, RunDetails { best_after_prefix: true, .. }) => "the best game after this prefix".into(),
        _ => String::new(),
    }
}

fn gain(row: &BoardSummary) -> Option<String> {
    let (now, before) = row.merit().zip(row.details.previous)?;
    Some(match before.tiles_left.saturating_sub(now.tiles_left) {
        0 => row.objective().change(now.score - before.score),
        tiles => format!("{tiles} fewer left"),
    })
}

pub const COLUMNS: &[Column<RunDetails>] = &[
    ("gain", |row| Field::maybe(gain(row))),
    ("moves", |row| Field::maybe(row.moves)),
    ("left", |row| Field::maybe(row.tiles_left)),
    ("result", |row| Field::text(row.clearance_in_words())),
    ("seconds", |row| Field::maybe(row.score.map(|_| format!("{:.2}", row.details.seconds)))),
    ("playouts/s", |row| {
        Field::maybe(row.score.map(|_| short_rate(row.details.playouts as f64 / row.details.seconds)))
    }),
    ("note", |row| Field::text(note(row))),
];
