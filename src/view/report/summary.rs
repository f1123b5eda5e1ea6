//! The report's table, and what its columns mean.
use super::entry::{Entry, Played, Search};
use crate::formats::text::printable;
use crate::game::{Objective, Removal};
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

impl Search {
    fn fields(&self, objective: Objective) -> [Field; 6] {
        let time = |seconds: f64| Field::Quantity(short_time(seconds), seconds);
        [
            time(self.seconds),
            self.last_gain_points
                .map_or(Field::Blank, |points| Field::Quantity(objective.change(points), points as f64)),
            self.gains.last().map_or(Field::Blank, |&(seconds, _)| time(seconds)),
            Field::number(self.races),
            Field::Quantity(self.verdict.into(), self.chance),
            Field::text(self.found_by.as_deref().unwrap_or("")),
        ]
    }
}

fn largest_groups(game: &Played) -> String {
    let mut removals = game.end.removals().to_vec();
    removals.sort_by_key(|removal| std::cmp::Reverse(removal.cells.len()));
    let name = |removal: &Removal| format!("{}×{}", removal.cells.len(), game.board.symbol(removal.colour));
    removals.iter().take(3).map(name).collect::<Vec<_>>().join(", ")
}

fn points(game: &Played) -> Option<u32> {
    game.rules.objective().points(game.winning_score(), game.best_known?)
}

/// Words that sort by the number that they show. Moves and tiles are counted up, though their scores go down.
fn quantity(words: String, score: impl Into<i128>, objective: Objective) -> Field {
    let score = score.into() as f64;
    Field::Quantity(words, if objective == Objective::Score { score } else { -score })
}

/// A board with no game has no more than its name. Nothing then shows by which rules it would be scored.
fn row(Entry { name, game, search }: &Entry) -> Vec<Field> {
    let Ok(game) = game else { return vec![Field::text(name), Field::text("none")] };
    let objective = game.rules.objective();
    let gap = game.winning_score().zip(game.best_known).map(|(score, best)| i128::from(score) - i128::from(best));
    let scores = [
        Field::text(name),
        // A game that is not won has no place among the scores of those that are.
        game.winning_score().map_or(Field::text(game.result()), |score| quantity(game.result(), score, objective)),
        game.best_known.map_or(Field::Blank, |best| quantity(objective.words(best), best, objective)),
        gap.map_or(Field::Blank, |gap| quantity(objective.change(gap), gap, objective)),
        Field::maybe(points(game)),
    ];
    let is_over = game.end.is_over();
    let details = [
        Field::maybe(is_over.then(|| game.end.board().tiles())),
        if is_over && game.rules.is_won_by_clearing() { Field::text(game.clearance.to_string()) } else { Field::Blank },
        Field::text(largest_groups(game)),
        Field::text(&game.rules_name),
    ];
    let search = search.as_ref().map(|search| search.fields(objective)).unwrap_or_default();
    scores.into_iter().chain(search).chain(details).collect()
}

/// One for each set of rules, since the scores of different games cannot be added.
fn total_rows(entries: &[Entry]) -> Vec<[Field; 5]> {
    let mut by_rules: Vec<Vec<&Played>> = Vec::new();
    for game in entries.iter().flat_map(|entry| &entry.game).filter(|game| game.end.is_over()) {
        match by_rules.iter_mut().find(|games| games[0].rules == game.rules) {
            Some(games) => games.push(game),
            None => by_rules.push(vec![game]),
        }
    }
    let total = |games: &Vec<&Played>| {
        let Played { rules, rules_name, .. } = games[0];
        let name = if by_rules.len() > 1 { format!(" {rules_name}") } else { String::new() };
        let share =
            if games.len() < entries.len() { format!(", {} of {}", games.len(), entries.len()) } else { String::new() };
        let sum: i128 = games.iter().map(|game| i128::from(game.end.score())).sum();
        [
            Field::text(format!("Total{name}{share}")),
            Field::number(rules.objective().words(sum)),
            Field::Blank,
            Field::Blank,
            Field::maybe(games.iter().filter_map(|game| points(game)).reduce(|sum, points| sum + points)),
        ]
    };
    by_rules.iter().map(total).collect()
}

pub fn table(entries: &[Entry]) -> Table {
    let mut table = Table::new(COLUMNS.map(|(heading, _)| heading));
    entries.iter().for_each(|entry| table.push(row(entry)));
    total_rows(entries).into_iter().for_each(|total| table.push(total));
    table.without_blank_columns()
}

/// The boards that have no score, each with its cause. A column for these would squeeze all the others.
pub fn left_out(entries: &[Entry]) -> String {
    let item = |entry: &Entry| {
        let cause = match &entry.game {
            Err(cause) => cause.lines().next().unwrap_or(""),
            Ok(_) => "the game is unfinished, since a group can still be removed",
        };
        let [name, cause] = [entry.name, cause].map(|text| html_escape::encode_safe(&printable(text)).into_owned());
        format!("<li><bdi>{name}</bdi>: {cause}</li>\n")
    };
    let items: String = entries.iter().filter(|entry| !entry.is_finished()).map(item).collect();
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
