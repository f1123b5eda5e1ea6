//! What a tuning has learned, as a table, as JSON and as a parameter file.
use super::pilot::{budget_flag, decimals_for};
use crate::cli::options::parameter_file::{Categoricals, Header};
use crate::formats::rules_file::describe;
use crate::game::LeftoverPenalty;
use crate::lab::tune::{Allocation, Choice, Effect, PilotEstimate, Tuned};
use crate::search::params::DECLARED;
use crate::search::{Budget, Method, Situation};
use crate::statistics::{Difference, Verdict};
use crate::view::table::{Field, Table};
use serde_json::{Value, json};

pub struct Findings<'a> {
    pub allocation: &'a Allocation<'a>,
    pub tuned: &'a Tuned<'a>,
    pub runs: usize,
}

fn or_auto(value: Option<f64>) -> String {
    value.map_or("auto".into(), |value| value.to_string())
}

fn interval(gain: &Difference) -> (f64, f64) {
    (gain.low.unwrap_or(gain.mean), gain.high.unwrap_or(gain.mean))
}

fn header(Situation { method, board, rules, budget, threads, .. }: Situation) -> Header {
    let Method { algorithm, playout, move_code, .. } = *method;
    Header {
        categoricals: Categoricals { algorithm: Some(algorithm), playout: Some(playout), move_code: Some(move_code) },
        rules: Some(describe(rules)),
        size: Some((board.rows(), board.columns())),
        colours: Some(board.colour_counts().len().max(1)),
        budget: Some(budget),
        threads: Some(threads),
    }
}

impl Findings<'_> {
    /// Points need none, and moves or tiles some.
    fn decimals(&self) -> usize {
        let gains = self.tuned.effects.iter().flat_map(|effect| &effect.gains);
        decimals_for(gains.map(|gain| interval(gain).1 - interval(gain).0).fold(0.0, f64::max))
    }

    pub fn table(&self) -> String {
        let decimals = self.decimals();
        let gain_headings = |budget: Budget| [format!("gain at {budget}"), "95% interval".into()];
        let headings = ["parameter", "start", "value", "in the file"].map(String::from);
        let mut table = Table::new(headings.into_iter().chain(self.allocation.confirming().flat_map(gain_headings)));
        for effect @ Effect { axis, value, gains, .. } in &self.tuned.effects {
            let gain_fields = |gain: &Difference| {
                let (low, high) = interval(gain);
                [format!("{:+.decimals$}", gain.mean), format!("{low:+.decimals$} to {high:+.decimals$}")]
            };
            let own = [
                Field::text(axis.name()),
                Field::number(or_auto(axis.start)),
                Field::number(value),
                Field::text(if effect.is_adopted() { "yes" } else { "no" }),
            ];
            let gains = effect.reported().into_iter().chain(gains.iter().skip(1).copied());
            table.push(own.into_iter().chain(gains.flat_map(|gain| gain_fields(&gain)).map(Field::number)));
        }
        table.text()
    }

    pub fn verdict(&self) -> Vec<String> {
        let Tuned { method, choice, check, .. } = self.tuned;
        let (longest, decimals) = (self.allocation.longest, self.decimals().max(1));
        let Situation { board, rules, .. } = self.allocation.scenario.situation;
        let mut lines = Vec::new();
        if let LeftoverPenalty(penalty @ 1..) = LeftoverPenalty::of(board, rules) {
            lines.push(format!("Clearing comes first, so in these gains a tile left counts as {penalty} points."));
        }
        let has_values = method.settings.iter().next().is_some();
        let start = if has_values { "the starting values" } else { "the defaults" };
        let keeps = format!("so the file keeps {start}");
        lines.extend(match choice {
            Choice::NothingProposed => Some(format!("No change showed a gain at {longest}, {keeps}.")),
            Choice::NotConfirmed => Some(format!("Played together, the changes showed no gain, {keeps}.")),
            Choice::EarlierFile => Some("Nothing was ahead of the earlier file, so its values stay.".into()),
            Choice::Changed(_) => None,
        });
        let Some(check) = check else { return lines };
        let has_own_start = check.start_against_defaults.is_some();
        let has_left_start = matches!(choice, Choice::Changed(_) | Choice::EarlierFile);
        let differences = [
            ("the defaults", has_values.then_some(check.against_defaults)),
            ("the starting point", (has_own_start && has_left_start).then_some(check.against_start)),
            ("the file that it replaces", check.against_earlier_file),
            ("the default search, `auto`", check.against_auto),
        ];
        let differences = differences.into_iter().filter_map(|(other, difference)| Some((other, difference?)));
        let boards = check.boards;
        for (other, difference) in differences.clone() {
            lines.push(format!("Against {other}, on {boards} unseen boards at {longest}: {difference:.decimals$}."));
        }
        let ahead = differences.filter(|(_, difference)| difference.verdict == Verdict::Worse);
        lines.extend(ahead.map(|(other, _)| format!("This file is worse than {other}.")));
        lines
    }

    pub fn parameter_file(&self) -> String {
        let Findings { allocation, tuned, runs } = self;
        let situation = allocation.scenario.situation;
        let title = format!("Tuned for {}, in {runs} runs.", budget_flag(situation.budget));
        let mut text: String = [title].iter().chain(&self.verdict()).map(|line| format!("# {line}\n")).collect();
        text += &header(situation).text();
        for declared in DECLARED {
            let Some(value) = tuned.method.settings.get(declared.name) else { continue };
            let default = or_auto(situation.default_of(declared));
            text += &format!("\n# {} (default {default}; {})\n", declared.meaning, declared.range_text());
            let effect = tuned.effects.iter().find(|effect| effect.axis.name() == declared.name);
            if let Some(Effect { axis, ablation: Some(gain), .. }) = effect {
                text += &format!("# over {}: {gain:.*}\n", or_auto(axis.start), self.decimals());
            }
            text += &format!("{} = {value}\n", declared.name);
        }
        text
    }

    pub fn json(&self, estimate: &PilotEstimate) -> Value {
        let Findings { allocation, tuned, runs } = self;
        let situation = allocation.scenario.situation;
        let gain = |gain: Option<&Difference>| {
            let (low, high) = gain.map_or((0.0, 0.0), interval);
            json!({ "effect": gain.map_or(0.0, |gain| gain.mean), "low": low, "high": high })
        };
        let effect = |effect: &Effect| {
            let mut entry = gain(effect.reported().as_ref());
            entry["name"] = json!(effect.axis.name());
            entry["start"] = json!(effect.axis.start);
            entry["value"] = json!(effect.value);
            entry["adopted"] = json!(effect.is_adopted());
            entry["shorter"] = json!(allocation.shorter.map(|_| gain(effect.gains.get(1))));
            entry
        };
        json!({
            "algorithm": tuned.method.algorithm,
            "rules": describe(situation.rules),
            "size": format!("{}x{}", situation.board.rows(), situation.board.columns()),
            "threads": situation.threads,
            "budget": situation.budget.to_string(),
            "longest_budget": allocation.longest.to_string(),
            "shorter_budget": allocation.shorter.map(|budget| budget.to_string()),
            "runs": runs,
            "resolution": estimate.resolution,
            "effects": Vec::from_iter(tuned.effects.iter().map(effect)),
            "check": tuned.check,
            "parameters": tuned.method.settings,
        })
    }
}
