use super::console::{self, Ending};
use super::options::AnswersArgs;
use super::results::{self, Column};
use crate::run::inputs::Input;
use crate::run::row::Row;
use crate::run::verify::{finder_of, is_optimal, replay_answer};
use crate::view::table::Field;

/// Replay each board's answer, and print its score or what is wrong with it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  samegame check data/contest --out-dir out\n  samegame check igra.01.in other.out")]
pub struct Args {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    answers: AnswersArgs,
}

#[derive(Default, serde::Serialize)]
struct CheckDetails {
    final_board: Option<Vec<String>>,
}

fn check(input: &Input) -> Row<CheckDetails> {
    let instance = match input {
        Ok(instance) => instance,
        Err(rejected) => return Row::without_answer(&rejected.name, Some(rejected.to_string())),
    };
    match replay_answer(instance) {
        Err(cause) => Row { error: Some(cause.to_string()), ..Row::for_board(instance) },
        Ok(game) => Row {
            found_by: finder_of(instance, game.moves(), game.score()),
            details: CheckDetails { final_board: Some(game.board().spelled_rows()) },
            ..Row::for_game(instance, &game, is_optimal(instance, game.merit()))
        },
    }
}

pub fn run(args: Args) -> Ending {
    let (inputs, best_scores) = args.answers.read()?;
    let rows: Vec<_> = inputs.iter().map(|input| check(input).compared_with(&best_scores)).collect();
    rows.iter().filter_map(|row| row.error.as_deref()).for_each(console::error);
    results::print(&rows, COLUMNS, args.json)?;
    console::ending(rows.iter().all(|row| row.finished))
}

const COLUMNS: &[Column<CheckDetails>] = &[
    ("moves", |row| Field::maybe(row.moves)),
    ("left", |row| Field::maybe(row.tiles_left)),
    ("best", |row| Field::maybe(row.best.map(|best| row.objective().words(best)))),
    ("points", |row| Field::maybe(row.points)),
    ("note", |row| match row {
        Row { error: Some(_), .. } => Field::text("error"),
        Row { finished: false, .. } => Field::text("unfinished: a group can still be removed"),
        _ => Field::text(row.clearance_in_words()),
    }),
];
