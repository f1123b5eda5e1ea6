//! The table of parameters.
use super::declared::Need::*;
use super::declared::{ByGoal, Declared, Matters, Scale, Unset};
use crate::search::Part::{self, Annealing, Beam, Bias, Nmcs, Nrpa, Seeding, Uct};
use crate::search::anneal::second;
use crate::search::nested::nrpa;

/// Each row is `name = default, scale and range, parts, [needs], how much it matters, meaning`. The forms of
/// a default are those of [`Unset`].
macro_rules! parameters {
    (@marked) => { false };
    (@marked uncounted) => { true };
    (@type [$plain:literal, $bonus:literal]) => { f64 };
    (@type [$($by_goal:literal),+]) => { ByGoal };
    (@type $follows:tt) => { Option<f64> };
    (@unset [$plain:literal, $bonus:literal]) => { Unset::Values($plain, $bonus) };
    (@unset [$($by_goal:literal),+]) => { Unset::ByGoal([$($by_goal),+]) };
    (@unset ($($steering:ident),*)) => { Unset::FollowsBudget(&[$(stringify!($steering)),*]) };
    (@unset {$kind:ident $usual:path}) => { Unset::$kind($usual) };
    (@value [$plain:literal, $bonus:literal] $set:expr, $has_bonus:expr) => {
        $set.unwrap_or(if $has_bonus { $bonus } else { $plain })
    };
    (@value [$($by_goal:literal),+] $set:expr, $has_bonus:expr) => { ByGoal { set: $set, usual: [$($by_goal),+] } };
    (@value $follows:tt $set:expr, $has_bonus:expr) => { $set };
    ($(
        $name:ident = $unset:tt, $scale:ident $low:literal..=$high:literal, $parts:expr, $needs:expr,
        $matters:ident $($uncounted:ident)?, $meaning:literal;
    )*) => {
        /// The value of each parameter for one search. `None` follows the budget or the board.
        #[derive(Clone, Debug, serde::Serialize)]
        pub struct Params {
            $(pub $name: parameters!(@type $unset),)*
        }

        pub const DECLARED: &[Declared] = &[$(Declared {
            name: stringify!($name),
            unset: parameters!(@unset $unset),
            range: ($low, $high),
            scale: Scale::$scale,
            parts: $parts,
            needs: &$needs,
            matters: Matters::$matters,
            is_uncounted: parameters!(@marked $($uncounted)?),
            meaning: $meaning,
        },)*];

        impl Params {
            pub(super) fn of(set: impl Fn(&str) -> Option<f64>, has_bonus: bool) -> Params {
                Params { $($name: parameters!(@value $unset set(stringify!($name)), has_bonus),)* }
            }
        }
    };
}

const ALL: &[Part] = &[Annealing, Nrpa, Nmcs, Uct];
const NESTED: &[Part] = &[Nrpa, Nmcs];
const SAVING: &[Part] = Part::PLAYOUTS;
const POLICY: &[Part] = &[Nrpa];
const SMOOTHING: &[Part] = &[Annealing, Nrpa];
const RACE: &[Part] = &[Annealing];

parameters! {
    colour_gap = [5.0, 6.0], Whole 0.0..=30.0, ALL, [Gathering, SavedColour], Little,
        "save up colours with at most this many tiles fewer than the commonest";
    level = (level_iterations, search_length), Whole 0.0..=8.0, NESTED, [], Little,
        "nesting level; 0 is one playout";
    pairs_from = (pairs_scale), Whole 0.0..=100.0, SAVING, [Gathering, SavingPlayouts], Little,
        "turn from which pairs of the saved colour may be played: 10, or later where NRPA has a small budget for the board";
    pairs_scale = [1.0, 1.0], Logarithmic 0.05..=10.0, SAVING, [Gathering, SavingPlayouts, Following("pairs_from")],
        WithoutRace, "factor on `pairs_from`, when it follows the budget";
    width = (search_length), Whole 1.0..=4096.0, &[Nmcs], [], Little,
        "moves tried on each turn of the top level";
    memory = [1.0, 1.0], Whole 0.0..=1.0, &[Nmcs], [], Little,
        "1 follows the best game seen; 0 plays the move that did best on this turn";
    iterations = (search_length), Whole 1.0..=1e6, POLICY, [], Little,
        "policy adaptations on each level";
    samples = (), Whole 1.0..=1000.0, POLICY, [], Little,
        "playouts to an adaptation on the lowest level: one under --once, else up to 4";
    level_iterations = [60.0, 60.0], Logarithmic 5.0..=5000.0, POLICY, [Budget, Following("level")], WithoutRace,
        "iterations on each level that `level` aims for, when it follows the budget";
    search_length = [1.0, 1.0], Logarithmic 0.05..=20.0, SAVING, [Budget], WithoutRace,
        "factor on the planned length of one search or tree, which sizes `level`, `iterations`, `width` and `nodes`";
    learning_rate = [1.0, 1.0], Logarithmic 0.05..=3.0, POLICY, [], WithoutRace,
        "size of one policy adaptation";
    bias = {ByBudget nrpa::usual_bias}, Linear -3.0..=3.0, &[Bias], [], Much,
        "weight of the bias for large groups, which is min(size - 2, 8), less 1 for a pair of the saved colour; 1 under --once";
    temperature = [1.0, 1.0], Logarithmic 0.5..=10.0, &[Bias], [], Much,
        "divisor of the learned weights";
    exploration = [0.1, 0.1], Logarithmic 0.001..=10000.0, &[Uct], [], Much,
        "C, the weight of the exploration term";
    deviation = [32.0, 32.0], Logarithmic 0.001..=1e8, &[Uct], [], Much,
        "D, which is added to a node's sum of squared deviations";
    best_weight = [0.02, 0.02], Stretched 0.0..=10.0, &[Uct], [], Much,
        "W, the weight of a node's best score";
    threshold = [10.0, 10.0], Whole 1.0..=1000.0, &[Uct], [], Much,
        "visits of a node before the formula picks its children";
    nodes = (search_length), Whole 2.0..=1e9, &[Uct], [], Little,
        "nodes of one tree: 100,000 where the budget allows";
    restarts = (), Whole 1.0..=1e6, &[Uct], [], Little,
        "trees for each thread: one under --once, else as many as fit";
    tree_memory = (), Whole 1.0..=65536.0, &[Uct], [], Little,
        "mebibytes for the trees of all threads, which caps `nodes`: 192";
    beam_width = (), Whole 1.0..=1e7, &[Beam], [], Little,
        "positions kept in the widest pass, as far as 200 MiB hold them";
    // The first of each three is in moves: a regression of the moves still needed, on generated boards of Former.
    group_cost = [1.0, 2.0, 0.0], Stretched -20.0..=20.0, &[Beam], [], Much,
        "what a position loses for each group or lone tile";
    loner_cost = [-0.18, 4.0, 2.0], Stretched -20.0..=20.0, &[Beam], [], Much,
        "what a position loses further for each lone tile";
    stack_cost = [0.35, 0.0, 1.0], Stretched -20.0..=20.0, &[Beam], [], Much,
        "what a position loses for each run of one colour in a column";
    tile_cost = [-0.14, 0.0, -0.6], Stretched -20.0..=20.0, &[Beam], [], Much,
        "what a position loses for each tile";
    stretch_cost = [2.0, 0.0, 0.0], Stretched -20.0..=20.0, &[Beam], [OpenColumns], Much,
        "what a position loses for each run of columns that hold one colour";
    gather_weight = [0.7, 0.7], Linear 0.0..=1.0, &[Beam], [GatheringGoal], Much,
        "share of the points for taking each colour whole that a position is credited with";
    nrpa_share = [0.04, 0.04], Logarithmic 0.002..=0.5, &[Seeding], [], Little uncounted,
        "share of the time in which NRPA finds starting games";
    chains = (crowd), Whole 1.0..=4096.0, RACE, [], Little uncounted,
        "annealing chains at the start of a race";
    crowd = [100.0, 100.0], Logarithmic 5.0..=1000.0, RACE, [Following("chains")], Much uncounted,
        "chains for a million replays, when `chains` follows the budget; 2.5 times as many in a race with patchwork";
    finalists = [2.0, 2.0], Whole 1.0..=64.0, RACE, [], Little,
        "chains at the end of a race, at least one a thread";
    rounds = (round_scale), Whole 2.0..=2000.0, RACE, [], Little uncounted,
        "rounds of a race";
    round_scale = [1.0, 1.0], Logarithmic 0.05..=5.0, RACE, [Following("rounds")], Little uncounted,
        "factor on `rounds`, when it follows the budget";
    likeness_cost = [1000.0, 1000.0], Stretched 0.0..=3000.0, RACE, [], Much,
        "points that a chain is ranked down for having a fitter one's plan";
    likeness_reach = [36.0, 36.0], Linear 1.0..=150.0, RACE, [AboveZero("likeness_cost")], Little,
        "tiles of a contest board by which two plans must differ to cost nothing";
    hot = [27.0, 26.0], Logarithmic 2.0..=1000.0, RACE, [], Much,
        "first temperature, in points of a contest board";
    cold = [4.0, 5.5], Logarithmic 0.5..=300.0, RACE, [], Much,
        "last temperature";
    aim = [0.8, 0.8], Linear 0.0..=1.0, RACE, [Gathering], Little,
        "share of the saved colour below which its group is valued on a tangent";
    main_weight = [0.58, 0.6], Linear 0.1..=1.2, RACE, [Gathering], Much,
        "weight of the saved colour's group in the smoothed score";
    second_cost = {ByBoard second::usual_cost}, Linear 0.0..=20.0, RACE, [Gathering], OnLargeBoards,
        "smoothed cost of each tile of the second colour that is left or goes in a small group; 0 unless the board is large";
    second_size = [14.0, 14.0], Whole 3.0..=40.0, RACE, [Gathering, AboveZero("second_cost")], OnLargeBoards,
        "size below which a group of the second colour is always small";
    leftover_cost = [2.0, 9.5], Stretched 0.0..=40.0, SMOOTHING, [Budget], Much,
        "smoothed cost of each tile left";
    deduction_weight = [0.08, 0.25], Stretched 0.0..=2.0, SMOOTHING, [Budget, Gathering, Deduction], Much,
        "weight of the rules' own deduction in the smoothed score";
    cleared_gain = [80.0, 30.0], Stretched 0.0..=1000.0, SMOOTHING, [Budget, ClearingBonus], Much,
        "smoothed worth of the clearing bonus";
    children = [0.07, 0.07], Stretched 0.0..=0.5, RACE, [], Much uncounted,
        "new chains a round from crossing two by column, as a share of all";
    patchwork = [0.3, 0.3], Linear 0.0..=1.0, RACE, [Patchwork], Much uncounted,
        "most new chains at a time that are put together from the columns of all games seen, as a share of all";
    rejoin = [0.7, 0.7], Linear 0.0..=1.0, RACE, [Archive], Little,
        "share of a race that looks for new plans; in the rest they breed with the archive's";
    windows = [0.5, 0.5], Linear 0.0..=1.0, RACE, [Gathering, Windows, Archive], Little,
        "share of the search for new plans that starts from nothing in a few columns only, and keeps a known game around them";
    polish = [0.05, 0.05], Linear 0.0..=1.0, RACE, [], Little,
        "share of a race in which its best games are annealed on the true score";
    ending_weight = [0.6, 0.8], Linear 0.05..=1.0, RACE, [Gathering], Little,
        "how often a turn after the main move is changed, against one before";
    delay = [0.55, 0.55], Linear 0.0..=1.0, RACE, [], Little,
        "share of changes that put a move off; the others play a group early";
    drop = [0.42, 0.42], Linear 0.0..=1.0, RACE, [], Little,
        "share of put-off moves that leave the plan altogether";
    substitute = [0.35, 0.4], Linear 0.0..=1.0, RACE, [], Little,
        "share of dropped moves replaced by a group in the same columns";
    spare_main = [0.92, 0.85], Linear 0.0..=1.0, RACE, [Gathering], Little,
        "chance that an early move must avoid the saved colour";
    slack = [110.0, 90.0], Logarithmic 5.0..=5000.0, RACE, [], Little uncounted,
        "points that a replay may fall behind before it is given up";
    damage = [36.0, 36.0], Whole 2.0..=250.0, RACE, [], Little uncounted,
        "tiles of a contest board by which a replay may stray before it is given up";
}
