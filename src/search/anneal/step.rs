//! One annealing step: change a turn, replay the rest of the plan, and accept by the Metropolis rule.
use super::chain::{Chain, Turn};
use super::energy::Landscape;
use super::trial::Trial;
use crate::game::cells::{Cells, Ones};
use crate::game::kernel::Kernel;
use crate::game::{Random, Tile};
use crate::search::team::Worker;

/// How many groups are looked at in search of one that stands in for a dropped move.
const SUBSTITUTE_TRIES: usize = 3;

pub struct Stepper<'a, K: Kernel> {
    land: &'a Landscape<'a, K>,
    trial: Trial<K::Cells>,
    slack: f64,
    damage: usize,
    waste_cost: f64,
}

impl<'a, K: Kernel> Stepper<'a, K> {
    pub fn new(land: &'a Landscape<'a, K>) -> Stepper<'a, K> {
        let params = land.problem.params;
        Stepper {
            land,
            trial: Trial::new(),
            slack: params.slack * land.unit,
            damage: (params.damage * land.problem.size().max(1.0)) as usize,
            waste_cost: params.second_cost * land.unit,
        }
    }

    /// Replays `count` changed games at `temperature`, which is in the rules' own points.
    pub fn anneal(&mut self, chain: &mut Chain<K::Cells>, temperature: f64, count: u64, worker: &mut Worker) {
        self.land.layout.kernel.run(
            #[inline(always)]
            || {
                for _ in 0..count {
                    self.step(chain, temperature, worker);
                }
            },
        );
        worker.spend(count);
    }

    #[inline(always)]
    fn step(&mut self, chain: &mut Chain<K::Cells>, temperature: f64, worker: &mut Worker) {
        let (land, params, random) = (self.land, self.land.problem.params, &mut worker.random);
        // The order of independent moves decides which changes can be proposed, and stirring it is nearly free.
        chain.swap_if_independent(random.below(chain.turns.len()));
        let from = self.pick_turn(chain, random);
        self.trial.begin(chain, from);
        let mut postponed_to = None;
        if !random.chance(params.delay)
            && let Some(turn) = self.early_move(chain, random)
        {
            self.trial.add(chain, turn);
        } else {
            self.trial.drop_turn(chain);
            if !random.chance(params.drop) {
                // A move from before the main one seldom survives it.
                let last = if from < chain.main_turn { chain.main_turn + 2 } else { usize::MAX }.min(chain.turns.len());
                postponed_to = Some(from + 1 + random.below(last - from));
            } else if random.chance(params.substitute) {
                self.substitute(chain, from, random);
            }
        }
        // Drawing the least acceptable gain first lets a hopeless replay stop early.
        let floor = temperature * f64::from((random.unit() as f32).ln());
        loop {
            if self.trial.skip_to_touched(chain, postponed_to.unwrap_or(chain.turns.len())) {
                let changed = self.trial.replay_turn(land, chain);
                if changed && postponed_to.is_none() && self.is_hopeless(chain, floor) {
                    return;
                }
            } else if postponed_to.take().is_some() {
                self.trial.add_due(land, chain, chain.turns[from].group);
            } else {
                break;
            }
        }
        self.trial.finish(land, chain, random);
        worker.offer(chain.points + self.trial.lead + self.trial.ending.points, || self.trial.tiles(chain));
        if self.gain(chain) + self.trial.ending.smoothed - chain.ending.smoothed >= floor {
            self.trial.commit(land, chain);
        }
    }

    /// The ending after the main move is short and settles quickly, so it gets fewer changes.
    #[inline(always)]
    fn pick_turn(&self, chain: &Chain<K::Cells>, random: &mut Random) -> usize {
        let turn = random.below(chain.turns.len());
        let redraws =
            turn > chain.main_turn && chain.main_size > 0 && !random.chance(self.land.problem.params.ending_weight);
        if redraws { random.below(chain.main_turn + 1) } else { turn }
    }

    /// The trial's smoothed lead over the chain, so far.
    #[inline(always)]
    fn gain(&self, chain: &Chain<K::Cells>) -> f64 {
        let shortfall = |size| self.land.shortfall(chain.aims.main, size);
        self.trial.lead as f64 + shortfall(chain.main_size)
            - shortfall(self.trial.main_size)
            - self.waste_cost * f64::from(self.trial.waste)
    }

    #[inline(always)]
    fn is_hopeless(&self, chain: &Chain<K::Cells>, floor: f64) -> bool {
        self.trial.difference.len() > self.damage || self.gain(chain) + self.slack < floor
    }

    /// A group that the plan does not take on the trial's turn.
    #[inline(always)]
    fn early_move(&self, chain: &Chain<K::Cells>, random: &mut Random) -> Option<Turn<K::Cells>> {
        let (layout, planned) = (&self.land.layout, &chain.turns[self.trial.turn]);
        let mut choices = layout.handles(&planned.alive).without(&planned.group);
        if let Some(main) = chain.aims.main.filter(|_| random.chance(self.land.problem.params.spare_main)) {
            choices = choices.without(layout.tiles_of(main));
        }
        let (tile, group) = self.draw_group(&planned.alive, &choices, random)?;
        (group.len() >= layout.min_group).then(|| Turn::new(self.land, planned.alive, group, tile))
    }

    /// Plays another group in just the columns of the `dropped` turn. Their heights then stay close to the plan's.
    #[inline(always)]
    fn substitute(&mut self, chain: &Chain<K::Cells>, dropped: usize, random: &mut Random) {
        let (layout, planned) = (&self.land.layout, &chain.turns[dropped]);
        let (columns, mut whole_columns) = (layout.kernel.columns_of(&planned.group), K::Cells::EMPTY);
        for x in Ones(columns) {
            whole_columns.add_column(x, u64::MAX);
        }
        let mut choices = layout.handles(&planned.alive).and(&whole_columns).without(&planned.group);
        if let Some(main) = chain.aims.main {
            choices = choices.without(layout.tiles_of(main));
        }
        for _ in 0..SUBSTITUTE_TRIES {
            let Some((tile, group)) = self.draw_group(&planned.alive, &choices, random) else { return };
            if layout.kernel.columns_of(&group) == columns && group.len() >= layout.min_group {
                return self.trial.add(chain, Turn::new(self.land, planned.alive, group, tile));
            }
            choices = choices.without(&group);
        }
    }

    #[inline(always)]
    fn draw_group(&self, alive: &K::Cells, choices: &K::Cells, random: &mut Random) -> Option<(Tile, K::Cells)> {
        if choices.is_empty() {
            return None;
        }
        let tile = Tile(self.land.layout.kernel.nth(choices, random.below(choices.len())));
        Some((tile, self.land.layout.group(alive, tile)))
    }
}
