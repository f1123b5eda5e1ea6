use super::console::{self, Ending};
use super::options::AnswersArgs;
use crate::run::inputs::Input;
use crate::run::row::Row;
use crate::run::totals::{totals, with_totals};
use crate::run::verify::{finder_of, is_optimal, replay_answer};
use crate::view::table::{Field, Table};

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

fn judge(input: &Input) -> Row<CheckDetails> {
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
    let rows: Vec<_> = inputs.iter().map(|input| judge(input).compared_with(&best_scores)).collect();
    rows.iter().filter_map(|row| row.error.as_deref()).for_each(console::error);
    if args.json {
        console::print_json(&with_totals(serde_json::json!({}), &rows))?;
    } else {
        console::print(table(&rows).text())?;
    }
    console::ending(rows.iter().all(|row| row.finished))
}

fn table(rows: &[Row<CheckDetails>]) -> Table {
    let mut table = Table::new(["board", "score", "moves", "left", "best", "points", "note"]);
    for row in rows {
        table.push([
            Field::text(&row.board),
            Field::maybe(row.score_in_words()),
            Field::maybe(row.moves),
            Field::maybe(row.tiles_left),
            Field::maybe(row.best.map(|best| row.objective().words(best))),
            Field::maybe(row.points),
            Field::text(match row {
                Row { error: Some(_), .. } => "error".into(),
                Row { finished: false, .. } => "unfinished: a group can still be removed".into(),
                _ => row.clearance_in_words(),
            }),
        ]);
    }
    for total in totals(rows) {
        let (score, points) = (Field::number(total.in_words()), Field::maybe(total.points));
        table.push([Field::text(total.label), score, Field::Blank, Field::Blank, Field::Blank, points]);
    }
    table.without_blank_columns()
}
