//! The changes that a chain tries: play a group early, put a move off, or drop it.
use super::chain::Chain;
use super::energy::Landscape;
use super::trial::Trial;
use super::turn::{Click, draw_click};
use crate::game::Random;
use crate::game::kernel::{Kernel, SizeClass};

/// How many groups are looked at in search of one that stands in for a dropped move.
const SUBSTITUTE_TRIES: usize = 3;
/// How often a move may be put off until well after the main one, which it seldom survives.
const PAST_MAIN: f64 = 0.3;
/// How often a turn outside a window is drawn again at most, and the chance that one after the main move stays drawn.
const WINDOW_TRIES: usize = 8;
const ENDING_OUTSIDE: f64 = 0.3;

/// The chain's turn `from`, to be played before its turn `to`.
#[derive(Clone, Copy)]
pub struct Postponed {
    pub from: usize,
    pub to: usize,
}

/// Begins `trial` with a random change to `chain`.
#[inline(always)]
pub fn propose<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    land: &Landscape<C>,
    chain: &Chain<C>,
    trial: &mut Trial<C>,
    random: &mut Random,
) -> Option<Postponed> {
    let params = land.problem.params;
    let from = pick_turn_in_window(land, chain, random);
    trial.begin(chain, from);
    if !random.chance(params.delay)
        && let Some(click) = early_move(kernel, land, chain, from, random)
    {
        trial.add(chain, &click);
        return None;
    }
    trial.drop_turn(chain);
    if !random.chance(params.drop) {
        let stays_before_main = from < chain.main_turn && !random.chance(PAST_MAIN);
        let last = if stays_before_main { chain.main_turn + 2 } else { usize::MAX }.min(chain.turns.len());
        return Some(Postponed { from, to: from + 1 + random.below(last - from) });
    }
    if random.chance(params.substitute)
        && let Some(click) = substitute(kernel, land, chain, from, random)
    {
        trial.add(chain, &click);
    }
    None
}

/// The ending around a window may change too, since it depends on what the window leaves.
#[inline(always)]
fn pick_turn_in_window<C: SizeClass>(land: &Landscape<C>, chain: &Chain<C>, random: &mut Random) -> usize {
    let mut turn = pick_turn(land, chain, random);
    let Some(window) = &land.window else { return turn };
    for _ in 0..WINDOW_TRIES {
        if chain.turns[turn].columns & window.columns != 0 || turn > chain.main_turn && random.chance(ENDING_OUTSIDE) {
            break;
        }
        turn = pick_turn(land, chain, random);
    }
    turn
}

/// The ending after the main move is short and settles quickly, so it gets fewer changes.
#[inline(always)]
fn pick_turn<C: SizeClass>(land: &Landscape<C>, chain: &Chain<C>, random: &mut Random) -> usize {
    let turn = random.below(chain.turns.len());
    let earlier = random.below(chain.main_turn + 1);
    let redraws = (turn > chain.main_turn) & (chain.main_size > 0) & !random.chance(land.problem.params.ending_weight);
    std::hint::select_unpredictable(redraws, earlier, turn)
}

/// A group that the plan does not take on `turn`.
#[inline(always)]
fn early_move<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    land: &Landscape<C>,
    chain: &Chain<C>,
    turn: usize,
    random: &mut Random,
) -> Option<Click<C>> {
    let layout = &land.layout;
    let planned = &chain.turns[turn];
    let mut choices = layout.handles(kernel, &planned.alive).without(&planned.group);
    if let Some(window) = land.window.as_ref().filter(|_| turn <= chain.main_turn) {
        choices = choices.and(&window.tiles);
    }
    if let Some(main) = chain.main.filter(|_| random.chance(land.problem.params.spare_main)) {
        choices = choices.without(layout.tiles_of(main));
    }
    draw_click(kernel, land, &planned.alive, &choices, random).filter(|click| click.is_legal(land))
}

/// Another group in just the columns of the `dropped` turn. Their heights then stay close to the plan's.
#[inline(always)]
fn substitute<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    land: &Landscape<C>,
    chain: &Chain<C>,
    dropped: usize,
    random: &mut Random,
) -> Option<Click<C>> {
    let layout = &land.layout;
    let planned = &chain.turns[dropped];
    let whole_columns = kernel.whole_columns(planned.columns);
    let mut choices = layout.handles(kernel, &planned.alive).and(&whole_columns).without(&planned.group);
    if let Some(main) = chain.main {
        choices = choices.without(layout.tiles_of(main));
    }
    for _ in 0..SUBSTITUTE_TRIES {
        let click = draw_click(kernel, land, &planned.alive, &choices, random)?;
        if kernel.columns_of(&click.group) == planned.columns && click.is_legal(land) {
            return Some(click);
        }
        choices = choices.without(&click.group);
    }
    None
}
