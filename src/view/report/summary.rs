//! The report's table, and what its columns mean.
use super::entry::{Entry, Played, Search};
use crate::formats::text::printable;
use crate::game::{Objective, Removal, Score};
use crate::view::table::{Field, Table};
use crate::view::time::short_time;

/// Each heading, with its meaning where it does not speak for itself.
const COLUMNS: [(&str, Option<&str>); 14] = [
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

fn points(entry: &Entry) -> Option<u32> {
    entry.objective.points(entry.score(), entry.best?)
}

fn row(entry: &Entry) -> impl Iterator<Item = Field> {
    let Entry { name, game, objective, best, search } = entry;
    let played = game.as_ref().ok();
    let gap = entry.score().zip(*best).map(|(score, best)| i128::from(score) - i128::from(best));
    let in_words = |score: Score| Field::Quantity(objective.words(score), score as f64);
    let scores = [
        Field::text(name),
        entry.score().map_or(Field::text(if game.is_ok() { "unfinished" } else { "none" }), in_words),
        best.map_or(Field::Blank, in_words),
        gap.map_or(Field::Blank, |gap| Field::Quantity(objective.change(gap), gap as f64)),
        Field::maybe(points(entry)),
    ];
    let details = [
        Field::maybe(played.filter(|game| game.end.is_over()).map(|game| game.end.board().tiles())),
        Field::text(played.map(largest_groups).unwrap_or_default()),
        Field::text(played.map_or("", |game| &game.rules_name)),
    ];
    scores.into_iter().chain(search.as_ref().map(|search| search.fields(*objective)).unwrap_or_default()).chain(details)
}

fn total_row(entries: &[Entry]) -> [Field; 5] {
    let scored = Vec::from_iter(entries.iter().filter(|entry| entry.score().is_some()));
    let total: i128 = entries.iter().filter_map(Entry::score).map(i128::from).sum();
    let share =
        if scored.len() < entries.len() { format!(", {} of {}", scored.len(), entries.len()) } else { "".into() };
    [
        Field::text(format!("Total{share}")),
        Field::number(Objective::shared(scored.iter().map(|entry| entry.objective)).words(total)),
        Field::Blank,
        Field::Blank,
        Field::maybe(entries.iter().filter_map(points).reduce(|sum, points| sum + points)),
    ]
}

pub fn table(entries: &[Entry]) -> Table {
    let mut table = Table::new(COLUMNS.map(|(heading, _)| heading));
    entries.iter().for_each(|entry| table.push(row(entry)));
    table.push(total_row(entries));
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
        format!("<li><b>{name}</b>: {cause}</li>\n")
    };
    let items: String = entries.iter().filter(|entry| entry.score().is_none()).map(item).collect();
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
