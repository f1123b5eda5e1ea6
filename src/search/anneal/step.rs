//! One annealing step: change a turn, replay the rest of the plan, and accept by the Metropolis rule.
use super::chain::Chain;
use super::change;
use super::energy::Landscape;
use super::second::{self, Second};
use super::trial::Trial;
use crate::game::Score;
use crate::game::kernel::{Kernel, SizeClass, in_kernel};
use crate::search::Game;
use crate::search::workers::Worker;

pub struct Stepper<'a, C: SizeClass> {
    land: &'a Landscape<'a, C>,
    trial: Trial<C>,
    slack: f64,
    damage: usize,
    waste_cost: f64,
    temperature: f64,
}

impl<'a, C: SizeClass> Stepper<'a, C> {
    /// A stepper whose temperature has `cooled` this far, from 0 for `hot` to 1 for `cold`.
    pub fn new(land: &'a Landscape<'a, C>, cooled: f64) -> Stepper<'a, C> {
        let params = land.problem.params;
        Stepper {
            land,
            trial: Trial::new(),
            slack: params.slack * land.unit,
            damage: (params.damage * land.problem.size().max(1.0).sqrt()) as usize,
            waste_cost: params.second_cost.unwrap_or(second::usual_cost(land.problem.board)) * land.unit,
            temperature: land.temperature(cooled),
        }
    }

    /// Replays `count` changed games.
    pub fn anneal(&mut self, chain: &mut Chain<C>, count: u64, worker: &mut Worker) {
        if self.waste_cost > 0.0
            && let Some(main) = chain.main
        {
            self.trial.second = Second::of(&chain.turns, main, self.land.problem.params.second_size as u16);
        }
        in_kernel!(self.land.problem.level, C, |kernel| {
            for _ in 0..count {
                self.step(kernel, chain, worker);
            }
        });
        worker.spend(count);
    }

    #[inline(always)]
    fn step(&mut self, kernel: impl Kernel<Cells = C>, chain: &mut Chain<C>, worker: &mut Worker) {
        let land = self.land;
        let random = &mut worker.random;
        // The order of independent moves decides which changes can be proposed, and stirring it is nearly free.
        chain.swap_if_independent(random.below(chain.turns.len()));
        let mut postponed = change::propose(kernel, land, chain, &mut self.trial, random);
        // Drawing the least acceptable gain first lets a hopeless replay stop early.
        let floor = self.temperature * f64::from(libm::logf(random.unit() as f32));
        loop {
            let end = postponed.map_or(chain.turns.len(), |put_off| put_off.to);
            let turn = if self.trial.skip_to_touched(kernel, chain, end) {
                self.trial.turn
            } else if let Some(put_off) = postponed.take() {
                put_off.from
            } else {
                break;
            };
            if self.trial.play(kernel, land, chain, turn) && postponed.is_none() && self.is_hopeless(chain, floor) {
                return;
            }
        }
        self.trial.finish(kernel, land, chain, random);
        let score = chain.points + self.trial.lead + self.trial.ending.points;
        if score > chain.record.score {
            self.set_record(chain, score, worker);
        }
        if self.gain(chain) + self.trial.ending.smoothed - chain.ending.smoothed >= floor {
            self.trial.commit(kernel, land, chain);
        }
    }

    #[cold]
    fn set_record(&self, chain: &mut Chain<C>, score: Score, worker: &mut Worker) {
        chain.record = Game { score, tiles: self.trial.tiles(chain) };
        chain.record_outline = *chain.outline();
        worker.offer(score, || chain.record.tiles.clone());
    }

    /// The trial's smoothed lead over the chain, so far.
    #[inline(always)]
    fn gain(&self, chain: &Chain<C>) -> f64 {
        let shortfall = |size| self.land.shortfall(chain.main, size);
        self.trial.lead as f64 + shortfall(chain.main_size)
            - shortfall(self.trial.main_size)
            - self.waste_cost * f64::from(self.trial.waste)
    }

    #[inline(always)]
    fn is_hopeless(&self, chain: &Chain<C>, floor: f64) -> bool {
        self.trial.difference.len() > self.damage || self.gain(chain) + self.slack < floor
    }
}
