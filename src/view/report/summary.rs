//! The report's table, and what its columns mean.
use super::Entry;
use crate::formats::text::printable;
use crate::game::{Objective, Removal, Replay};
use crate::run::row::{Total, totals};
use crate::run::status::SearchSummary;
use crate::view::table::{Field, Table};
use crate::view::time::short_time;

/// Each heading, with its meaning where it does not speak for itself.
const COLUMNS: [(&str, Option<&str>); 15] = [
    ("Board", None),
    ("Score", None),
    ("Best", Some("the best known score")),
    ("Gap", Some("from the best known score to this one")),
    ("Points", Some("what the contest gives this score, of 10")),
    ("Searched", Some("the search time over all runs")),
    ("Last gain", Some("the size of the last improvement")),
    ("After", Some("the search time at which this score was reached")),
    ("Races", Some("how many searches from nothing reached this score on their own; three settle a board")),
    ("Verdict", Some("whether more time is likely to bring a gain")),
    ("Found by", None),
    ("Left", Some("the tiles on the board at the end of the game")),
    ("Cleared", Some("whether a game that is won by clearing the board was won, and if not, whether it can be")),
    ("Largest groups", Some("their size × their colour")),
    ("Rules", None),
];

fn search_fields(search: &SearchSummary, objective: Objective) -> [Field; 6] {
    let time = |seconds: f64| Field::Quantity(short_time(seconds), seconds);
    let last_step = search.history.steps().pop();
    let last_gain = last_step.as_ref().and_then(|step| step.points);
    [
        time(search.history.effort().seconds),
        last_gain.map_or(Field::Blank, |points| Field::Quantity(objective.change(points), points as f64)),
        last_step.map_or(Field::Blank, |step| time(step.gain.seconds)),
        Field::number(search.races),
        Field::Quantity(search.outlook.words().into(), search.outlook.chance()),
        search.found_by.as_ref().map_or(Field::Blank, |found_by| Field::text(found_by.to_string())),
    ]
}

fn largest_groups(game: &Replay) -> String {
    let mut removals = game.removals().to_vec();
    removals.sort_by_key(|removal| std::cmp::Reverse(removal.cells.len()));
    let name = |removal: &Removal| format!("{}×{}", removal.cells.len(), game.start().symbol(removal.colour));
    removals.iter().take(3).map(name).collect::<Vec<_>>().join(", ")
}

pub fn result(entry: &Entry) -> String {
    entry.merit().filter(|_| entry.finished).map_or("unfinished".into(), |merit| entry.objective().merit_words(merit))
}

/// Words that sort by the number that they show. Moves and tiles are counted up, though their scores go down.
fn quantity(words: String, score: impl Into<i128>, objective: Objective) -> Field {
    let score = score.into() as f64;
    Field::Quantity(words, if objective == Objective::Score { score } else { -score })
}

/// A board with no game has no more than its name. Nothing then shows by which rules it would be scored.
fn row(entry: &Entry) -> Vec<Field> {
    let Some(game) = &entry.details.replay else { return vec![Field::text(&entry.board), Field::text("none")] };
    let objective = entry.objective();
    let scores = [
        Field::text(&entry.board),
        // A game that is not won has no place among the scores of those that are.
        entry.winning_score().map_or(Field::text(result(entry)), |score| quantity(result(entry), score, objective)),
        entry.best.map_or(Field::Blank, |best| quantity(objective.words(best), best, objective)),
        entry.gap.map_or(Field::Blank, |gap| quantity(objective.change(gap), gap, objective)),
        Field::maybe(entry.points),
    ];
    let details = [
        Field::maybe(entry.tiles_left.filter(|_| entry.finished)),
        Field::text(entry.clearance_in_words()),
        Field::text(largest_groups(game)),
        entry.rules.as_ref().map_or(Field::Blank, Field::text),
    ];
    let search = entry.details.search.as_ref().map(|search| search_fields(search, objective)).unwrap_or_default();
    scores.into_iter().chain(search).chain(details).collect()
}

pub fn table(entries: &[Entry]) -> Table {
    let mut table = Table::new(COLUMNS.map(|(heading, _)| heading));
    entries.iter().for_each(|entry| table.push(row(entry)));
    let totals = totals(entries.iter().filter(|entry| entry.finished));
    for &Total { game, boards, rules, total, points } in &totals {
        let name = if totals.len() > 1 { format!(" {rules}") } else { String::new() };
        let share = if boards < entries.len() { format!(", {boards} of {}", entries.len()) } else { String::new() };
        let score = Field::number(game.objective().words(total));
        table.push([
            Field::text(format!("Total{name}{share}")),
            score,
            Field::Blank,
            Field::Blank,
            Field::maybe(points),
        ]);
    }
    table.without_blank_columns()
}

/// The boards that have no score, each with its cause. A column for these would squeeze all the others.
pub fn left_out(entries: &[Entry]) -> String {
    let item = |entry: &Entry| {
        let cause = match &entry.error {
            Some(cause) => cause.lines().next().unwrap_or(""),
            None => "the game is unfinished, since a group can still be removed",
        };
        let [name, cause] =
            [entry.board.as_str(), cause].map(|text| html_escape::encode_safe(&printable(text)).into_owned());
        format!("<li><bdi>{name}</bdi>: {cause}</li>\n")
    };
    let items: String = entries.iter().filter(|entry| !entry.finished).map(item).collect();
    if items.is_empty() {
        items
    } else {
        format!("<div class='left-out'>The total leaves out:<ul>\n{items}</ul></div>")
    }
}

/// The meanings of the columns that `table` has, as the items of a `<dl>`.
pub fn legend(table: &Table) -> String {
    let shown = COLUMNS.into_iter().filter(|&(heading, _)| table.has_column(heading));
    shown
        .filter_map(|(heading, meaning)| Some(format!("<div><dt>{heading}:</dt> <dd>{}.</dd></div>\n", meaning?)))
        .collect()
}
