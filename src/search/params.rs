//! Every search parameter, declared once. Help, `--set`, parameter files and the tuner all read this table.
use super::Algorithm::{self, Anneal, Auto, Beam, Gnrpa, Nmcs, Nrpa, Uct};
use crate::game::Rules;
use std::collections::BTreeMap;

/// What a parameter is when the user does not set it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unset {
    /// One value for rules without a clearing bonus, such as `contest`, and one for rules with it.
    Values(f64, f64),
    FollowsBudget,
}

/// Which values of its range a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Whole,
    Linear,
    Logarithmic,
}

#[derive(Debug)]
pub struct Declared {
    pub name: &'static str,
    pub unset: Unset,
    pub range: (f64, f64),
    pub scale: Scale,
    pub algorithms: &'static [Algorithm],
    pub meaning: &'static str,
}

macro_rules! parameters {
    (@type auto) => { Option<f64> };
    (@type $values:tt) => { f64 };
    (@unset auto) => { Unset::FollowsBudget };
    (@unset [$plain:literal, $bonus:literal]) => { Unset::Values($plain, $bonus) };
    (@value auto $set:expr, $has_bonus:expr) => { $set };
    (@value [$plain:literal, $bonus:literal] $set:expr, $has_bonus:expr) => {
        $set.unwrap_or(if $has_bonus { $bonus } else { $plain })
    };
    ($($name:ident = $unset:tt, $scale:ident $low:literal..=$high:literal, $algorithms:expr, $meaning:literal;)*) => {
        /// The value of each parameter for one search. `None` follows the budget.
        #[derive(Clone, Debug, serde::Serialize)]
        pub struct Params {
            $(pub $name: parameters!(@type $unset),)*
        }

        pub const DECLARED: &[Declared] = &[$(Declared {
            name: stringify!($name),
            unset: parameters!(@unset $unset),
            range: ($low, $high),
            scale: Scale::$scale,
            algorithms: $algorithms,
            meaning: $meaning,
        },)*];

        impl Settings {
            pub fn resolve(&self, rules: &Rules) -> Params {
                Params { $($name: parameters!(@value $unset self.get(stringify!($name)), rules.clear_bonus > 0),)* }
            }
        }
    };
}

const ALL: &[Algorithm] = &[Auto, Anneal, Nrpa, Gnrpa, Nmcs, Uct];
const NESTED: &[Algorithm] = &[Auto, Nrpa, Gnrpa, Nmcs];
const SAVING: &[Algorithm] = &[Auto, Nrpa, Gnrpa, Nmcs, Uct];
const POLICY: &[Algorithm] = &[Auto, Nrpa, Gnrpa];
const BEAM: &[Algorithm] = &[Auto, Beam];
const RACE: &[Algorithm] = &[Auto, Anneal];

parameters! {
    colour_gap = [5.0, 6.0], Whole 0.0..=30.0, ALL, "save up colours with at most this many tiles fewer than the commonest";
    level = auto, Whole 0.0..=8.0, NESTED, "nesting level; 0 is one playout";
    pairs_from = [10.0, 10.0], Whole 0.0..=100.0, SAVING, "turn from which pairs of the saved colour may be played";
    width = auto, Whole 1.0..=4096.0, &[Nmcs], "moves tried on each turn of the top level";
    memory = [1.0, 1.0], Whole 0.0..=1.0, &[Nmcs], "1 follows the best game seen; 0 plays the move that did best on this turn";
    iterations = auto, Whole 1.0..=1e6, POLICY, "policy adaptations on each level";
    learning_rate = [1.0, 1.0], Logarithmic 0.05..=3.0, POLICY, "size of one policy adaptation";
    bias = [1.0, 1.0], Linear 0.0..=3.0, &[Gnrpa], "weight of the bias for large groups, which is min(size - 2, 8), less 1 for a pair of the saved colour";
    temperature = [1.0, 1.0], Logarithmic 0.5..=10.0, &[Gnrpa], "divisor of the learned weights";
    exploration = [0.1, 0.1], Logarithmic 0.001..=10000.0, &[Uct], "C, the weight of the exploration term";
    deviation = [32.0, 32.0], Logarithmic 0.001..=1e8, &[Uct], "D, which is added to a node's sum of squared deviations";
    best_weight = [0.02, 0.02], Linear 0.0..=10.0, &[Uct], "W, the weight of a node's best score";
    threshold = [10.0, 10.0], Whole 1.0..=1000.0, &[Uct], "visits of a node before the formula picks its children";
    nodes = auto, Whole 2.0..=1e9, &[Uct], "nodes of one tree: 100,000 where the budget allows";
    restarts = auto, Whole 1.0..=1e6, &[Uct], "trees for each thread: one under --once, else as many as fit";
    tree_memory = auto, Whole 1.0..=65536.0, &[Uct], "mebibytes for the trees of all threads, which caps `nodes`: 192";
    beam_width = auto, Whole 1.0..=1e7, BEAM, "positions kept in the widest pass, as far as 200 MiB hold them";
    group_cost = auto, Linear -20.0..=20.0, BEAM, "what a position loses for each group or lone tile";
    loner_cost = auto, Linear -20.0..=20.0, BEAM, "what it loses further for each lone tile";
    stack_cost = auto, Linear -20.0..=20.0, BEAM, "what it loses for each run of one colour in a column";
    tile_cost = auto, Linear -20.0..=20.0, BEAM, "what it loses for each tile";
    stretch_cost = auto, Linear -20.0..=20.0, BEAM, "what it loses for each run of columns that hold one colour, where columns stay";
    gather_weight = [0.7, 0.7], Linear 0.0..=1.0, &[Beam], "share of the points for taking each colour whole that a position is credited with";
    nrpa_share = [0.04, 0.04], Logarithmic 0.002..=0.5, &[Auto], "share of the time in which NRPA finds starting games";
    chains = auto, Whole 1.0..=4096.0, RACE, "annealing chains at the start of a race";
    crowd = [100.0, 100.0], Logarithmic 5.0..=1000.0, RACE, "chains for a million replays, when `chains` follows the budget; 2.5 times as many in a race with patchwork";
    finalists = [2.0, 2.0], Whole 1.0..=64.0, RACE, "chains at the end of a race, at least one a thread";
    rounds = auto, Whole 2.0..=2000.0, RACE, "rounds of a race";
    likeness_cost = [1000.0, 1000.0], Linear 0.0..=3000.0, RACE, "points that a chain is ranked down for having a fitter one's plan";
    likeness_reach = [36.0, 36.0], Linear 1.0..=150.0, RACE, "tiles of a contest board by which two plans must differ to cost nothing";
    hot = [27.0, 26.0], Logarithmic 2.0..=1000.0, RACE, "first temperature, in points of a contest board";
    cold = [4.0, 5.5], Logarithmic 0.5..=300.0, RACE, "last temperature";
    aim = [0.8, 0.8], Linear 0.0..=1.0, RACE, "share of the saved colour below which its group is valued on a tangent";
    main_weight = [0.58, 0.6], Linear 0.1..=1.2, RACE, "weight of the saved colour's group in the smoothed score";
    second_cost = [0.0, 0.0], Linear 0.0..=20.0, RACE, "smoothed cost of each tile of a chain's second colour that goes in a small group";
    second_size = [14.0, 4.0], Whole 3.0..=40.0, RACE, "size from which a group of the second colour is not small";
    leftover_cost = [2.0, 9.5], Linear 0.0..=40.0, RACE, "smoothed cost of each tile left";
    deduction_weight = [0.08, 0.25], Linear 0.0..=2.0, RACE, "weight of the rules' own deduction in the smoothed score, where a colour is worth saving";
    cleared_gain = [80.0, 30.0], Linear 0.0..=1000.0, RACE, "smoothed worth of the clearing bonus";
    children = [0.07, 0.07], Linear 0.0..=0.5, RACE, "new chains a round from crossing two by column, as a share of all";
    patchwork = [0.3, 0.3], Linear 0.0..=1.0, RACE, "most new chains at a time that are put together from the columns of all games seen, as a share of all; only on boards of up to 200 tiles, in races from about 0.5 s on 12x12";
    rejoin = [0.7, 0.7], Linear 0.0..=1.0, RACE, "share of a race that looks for new plans; in the rest they breed with the archive's";
    windows = [0.5, 0.5], Linear 0.0..=1.0, RACE, "share of that search for new plans which starts from nothing in a few columns only, and keeps a known game around them; only where a colour is saved, on boards of 169 to 300 tiles";
    polish = [0.05, 0.05], Linear 0.0..=1.0, RACE, "share of a race in which its best games are annealed on the true score";
    ending_weight = [0.6, 0.8], Linear 0.05..=1.0, RACE, "how often a turn after the main move is changed, against one before";
    delay = [0.55, 0.55], Linear 0.0..=1.0, RACE, "share of changes that put a move off; the others play a group early";
    drop = [0.42, 0.42], Linear 0.0..=1.0, RACE, "share of put-off moves that leave the plan altogether";
    substitute = [0.35, 0.4], Linear 0.0..=1.0, RACE, "share of dropped moves replaced by a group in the same columns";
    spare_main = [0.92, 0.85], Linear 0.0..=1.0, RACE, "chance that an early move must avoid the saved colour";
    slack = [110.0, 90.0], Logarithmic 5.0..=5000.0, RACE, "points that a replay may fall behind before it is given up";
    damage = [36.0, 36.0], Whole 2.0..=250.0, RACE, "tiles of a contest board by which a replay may stray before it is given up";
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSetting {
    #[error("there is no parameter `{name}`; did you mean `{nearest}`?")]
    Unknown { name: String, nearest: &'static str },
    #[error("`{text}` is not a number, which `{name}` needs")]
    NotANumber { name: &'static str, text: String },
    #[error("{name} = {value} is out of range: it takes {range}; the nearest allowed value is {nearest}")]
    OutOfRange { name: &'static str, value: f64, range: String, nearest: f64 },
}

impl Declared {
    /// Finds a parameter, in any letter case and with `-` for `_`.
    pub fn named(name: &str) -> Result<&'static Declared, BadSetting> {
        let wanted = name.trim().to_lowercase().replace('-', "_");
        let likeness = |declared: &&Declared| {
            strsim::normalized_damerau_levenshtein(declared.name, &wanted)
                + strsim::sorensen_dice(declared.name, &wanted)
        };
        let nearest = DECLARED.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).expect("there are parameters");
        if nearest.name == wanted {
            return Ok(nearest);
        }
        Err(BadSetting::Unknown { name: name.trim().to_owned(), nearest: nearest.name })
    }

    pub fn range_text(&self) -> String {
        let kind = if self.scale == Scale::Whole { "whole numbers " } else { "" };
        format!("{kind}{} to {}", self.range.0, self.range.1)
    }

    pub fn default_for(&self, rules: &Rules) -> Option<f64> {
        match self.unset {
            Unset::Values(plain, bonus) => Some(if rules.clear_bonus > 0 { bonus } else { plain }),
            Unset::FollowsBudget => None,
        }
    }

    pub fn nearest_allowed(&self, value: f64) -> f64 {
        (if self.scale == Scale::Whole { value.round() } else { value }).clamp(self.range.0, self.range.1)
    }

    pub fn parse(&self, text: &str) -> Result<f64, BadSetting> {
        let number = text.trim().parse().ok().filter(|value: &f64| !value.is_nan());
        let value = number.ok_or_else(|| BadSetting::NotANumber { name: self.name, text: text.trim().to_owned() })?;
        match self.nearest_allowed(value) {
            nearest if nearest == value => Ok(value),
            nearest => Err(BadSetting::OutOfRange { name: self.name, value, range: self.range_text(), nearest }),
        }
    }
}

/// The parameters that the user set.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "BTreeMap<String, f64>")]
pub struct Settings(BTreeMap<String, f64>);

impl TryFrom<BTreeMap<String, f64>> for Settings {
    type Error = BadSetting;

    fn try_from(values: BTreeMap<String, f64>) -> Result<Settings, BadSetting> {
        let mut settings = Settings::default();
        values.iter().try_for_each(|(name, value)| settings.set(name, &value.to_string()))?;
        Ok(settings)
    }
}

impl Settings {
    /// Sets a parameter from its text. `auto` gives it back its default.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), BadSetting> {
        let declared = Declared::named(name)?;
        if text.trim().eq_ignore_ascii_case("auto") {
            self.0.remove(declared.name);
        } else {
            self.put(declared, declared.parse(text)?);
        }
        Ok(())
    }

    pub fn put(&mut self, declared: &Declared, value: f64) {
        self.0.insert(declared.name.to_owned(), declared.nearest_allowed(value));
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.get(name).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, &value)| (name.as_str(), value))
    }
}
