//! Warnings about settings that do nothing, and about a file that is used far from what it was tuned for.
use super::choice::MethodChoice;
use super::parameter_file::{Categoricals, Header};
use crate::Named;
use crate::cli::console;
use crate::formats::rules_file::describe_from;
use crate::formats::text::{printable, shown};
use crate::game::groups::MoveCode;
use crate::game::{Board, Preset, Rules};
use crate::search::params::DECLARED;
use crate::search::{Budget, Method, Part, Playout, Situation};

/// The factors from which a number of tiles, or an amount of search, is far from the one that was tuned for.
const FAR_SIZE: f64 = 1.5;
const FAR_BUDGET: f64 = 8.0;

/// The searches that a command is about to run.
pub struct Occasion<'a> {
    pub boards: Vec<(&'a Board, &'a Rules)>,
    /// Each is for one board.
    pub budgets: &'a [Budget],
    pub threads: usize,
    /// Whether a search may start with games from an earlier one.
    pub resumes: bool,
}

impl Occasion<'_> {
    /// Prints each warning once.
    pub fn warn<'c>(mut self, choices: impl IntoIterator<Item = &'c MethodChoice>) {
        let kind_of = |board: &Board| (board.rows(), board.columns(), board.tiles(), board.colour_counts().len());
        self.boards.dedup_by_key(|&mut (board, rules)| (kind_of(board), rules));
        let mut told = Vec::new();
        for warning in choices.into_iter().flat_map(|choice| self.warnings(choice)) {
            if !told.contains(&warning) {
                console::warning(&warning);
                told.push(warning);
            }
        }
    }

    fn warnings(&self, choice: &MethodChoice) -> Vec<String> {
        let method = &choice.method();
        let Occasion { threads, resumes, .. } = *self;
        let at = |budget| {
            self.boards.iter().map(move |&(board, rules)| Situation { method, board, rules, budget, threads, resumes })
        };
        let situations: Vec<Situation> = self.budgets.iter().copied().flat_map(at).collect();
        let set = DECLARED.iter().filter(|declared| method.settings.get(declared.name).is_some());
        let idle = set.filter_map(|declared| {
            let reasons: Option<Vec<_>> = situations.iter().map(|situation| situation.idleness(declared)).collect();
            Some(reasons?.first()?.to_string())
        });
        let far = choice.files.iter().filter_map(|(file, header)| {
            let purposes = other_purposes(header, method, &situations).join(", ");
            (!purposes.is_empty())
                .then(|| format!("{} was tuned for {purposes}; its values may not suit this search", shown(file)))
        });
        idle.chain(idle_categoricals(method)).chain(far).collect()
    }
}

fn idle_categoricals(method: &Method) -> impl Iterator<Item = String> {
    let Method { algorithm, playout, move_code, .. } = *method;
    let idle = [
        (playout != Playout::default() && !algorithm.has_any(Part::PLAYOUTS)).then_some("--playout"),
        (move_code != MoveCode::default() && !algorithm.has_any(&[Part::Nrpa])).then_some("--move-code"),
    ];
    idle.into_iter().flatten().map(move |flag| format!("{flag} has no effect on --algo {algorithm}"))
}

fn is_far(one: f64, other: f64, factor: f64) -> bool {
    one > factor * other || other > factor * one
}

/// What the file was tuned for, where that is far from its use: on any board, or at every budget.
fn other_purposes(header: &Header, method: &Method, situations: &[Situation]) -> Vec<String> {
    let Categoricals { algorithm, playout, move_code } = header.categoricals;
    let other_rules = |name: &&String| {
        let preset = name.split(' ').next().and_then(Preset::named);
        situations.iter().any(|situation| !describe_from(situation.rules, preset).eq_ignore_ascii_case(name))
    };
    let other_size = |&(rows, columns): &(usize, usize)| {
        let cells = |board: &Board| (board.rows() * board.columns()) as f64;
        situations.iter().any(|situation| is_far(cells(situation.board), (rows * columns) as f64, FAR_SIZE))
    };
    let other_colours = |&count: &usize| situations.iter().any(|other| other.board.colour_counts().len() != count);
    let other_budget = |&budget: &Budget| {
        let work = |situation: Situation| situation.budget.expected(situation.usual_rate(), 1);
        let threads = header.threads.unwrap_or(1);
        let is_other = |&used: &Situation| is_far(work(used), work(Situation { budget, threads, ..used }), FAR_BUDGET);
        !situations.is_empty() && situations.iter().all(is_other)
    };
    let threads = header.threads.map_or(String::new(), |threads| format!(" with --threads {threads}"));
    let purposes = [
        algorithm.filter(|&tuned| tuned != method.algorithm).map(|tuned| format!("--algo {tuned}")),
        playout.filter(|&tuned| tuned != method.playout).map(|tuned| format!("--playout {}", tuned.name())),
        move_code.filter(|&code| code != method.move_code).map(|code| format!("--move-code {}", code.name())),
        header.rules.as_ref().filter(other_rules).map(|name| format!("--rules {}", printable(name))),
        header.size.filter(other_size).map(|(rows, columns)| format!("{rows}x{columns}")),
        header.colours.filter(other_colours).map(|count| format!("{count} colours")),
        header.budget.filter(other_budget).map(|budget| format!("{budget} a board{threads}")),
    ];
    purposes.into_iter().flatten().collect()
}
