//! Telling the user of rules that they did not name: one line for each origin, however many boards there are.
use crate::cli::console;
use crate::formats::text::{printable, shown};
use crate::run::inputs::{Instance, RulesOrigin};
use std::collections::{BTreeMap, BTreeSet};

/// More boards or files than this are counted, not named.
const NAMED: usize = 3;

pub fn tell_rules<'i>(instances: impl IntoIterator<Item = &'i Instance>) {
    let instances: Vec<&Instance> = instances.into_iter().collect();
    let from = |origin| instances.iter().copied().filter(move |instance| instance.rules_origin == origin);
    let board = |instance: &Instance| printable(&instance.name);

    let stored = by_rules(from(RulesOrigin::Checkpoint), board);
    let others = by_rules(from(RulesOrigin::Expected), board);
    if let Some((rules, boards)) = stored.first_key_value() {
        let all = if boards.len() == instances.len() { format!("`{rules}`") } else { list(&stored, "boards") };
        let rest = if others.is_empty() { String::new() } else { format!("; otherwise {}", list(&others, "boards")) };
        console::note(&format!("using the stored rules {all}{rest}"));
    }
    let own = by_rules(from(RulesOrigin::BoardFile), |instance| shown(&instance.source));
    if !own.is_empty() {
        console::note(&format!("playing under the rules {}", list(&own, "files")));
    }
    if let Some(instance) = from(RulesOrigin::Notation).next() {
        console::note(&format!("--notation brings the rules `{}`; --rules names others", instance.rules_name()));
    }
}

type NamesByRules = BTreeMap<String, BTreeSet<String>>;

fn by_rules<'i>(instances: impl Iterator<Item = &'i Instance>, name: impl Fn(&Instance) -> String) -> NamesByRules {
    let mut names = NamesByRules::new();
    for instance in instances {
        names.entry(instance.rules_name()).or_default().insert(name(instance));
    }
    names
}

fn list(names: &NamesByRules, plural: &str) -> String {
    let entry = |(rules, names): (&String, &BTreeSet<String>)| match names.len() {
        ..=NAMED => format!("`{rules}` for {}", Vec::from_iter(names.iter().cloned()).join(", ")),
        count => format!("`{rules}` for {count} {plural}"),
    };
    names.iter().map(entry).collect::<Vec<_>>().join("; ")
}
