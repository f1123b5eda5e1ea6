//! The best score against search time, to the end of the search.
//!
//! Both axes go by square roots: of the time, so that the first minute and the last hours both have room, and of the
//! distance to the final score, so that a late gain of a few points can be seen. The first climb is left out.
use crate::game::{Objective, Score};
use crate::run::store::history::History;
use crate::view::time::short_time;

const SIZE: (f64, f64) = (420.0, 280.0);
/// No character of a label is wider, in any usual font.
const CHARACTER_WIDTH: f64 = 8.5;
const RIGHT: f64 = 396.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = 236.0;
const TIME_TICKS: [f64; 24] = [
    0.001,
    0.01,
    0.1,
    0.5,
    1.0,
    2.0,
    5.0,
    10.0,
    30.0,
    60.0,
    120.0,
    300.0,
    600.0,
    1800.0,
    3600.0,
    7200.0,
    14_400.0,
    28_800.0,
    43_200.0,
    86_400.0,
    172_800.0,
    345_600.0,
    604_800.0,
    2_630_016.0,
];
/// The curve begins with its score at this time, or at a thirtieth of a shorter search.
const FIRST_SECOND: f64 = 1.0;
/// Labels are at least this far apart, across and down.
const LABEL_ROOM: (f64, f64) = (44.0, 17.0);

struct Axes {
    objective: Objective,
    /// Where the plot begins, right of the longest label.
    left: f64,
    end: f64,
    last_score: Score,
    low: f64,
    high: f64,
}

fn stretched(score: Score, last_score: Score) -> f64 {
    let gap = score as f64 - last_score as f64;
    gap.abs().sqrt().copysign(gap)
}

impl Axes {
    fn x(&self, seconds: f64) -> f64 {
        self.left + (RIGHT - self.left) * (seconds / self.end).sqrt()
    }

    fn y(&self, score: Score) -> f64 {
        BOTTOM - (BOTTOM - TOP) * (stretched(score, self.last_score) - self.low) / (self.high - self.low)
    }

    fn time_ticks(&self) -> String {
        let mut ticks = vec![self.end];
        for tick in TIME_TICKS.into_iter().rev().filter(|&tick| self.x(tick) >= self.left + LABEL_ROOM.0 / 4.0) {
            if ticks
                .iter()
                .all(|&later| self.x(later) - self.x(tick) >= LABEL_ROOM.0 * if later == self.end { 1.6 } else { 1.0 })
            {
                ticks.push(tick);
            }
        }
        let tick = |seconds: f64| {
            let x = self.x(seconds);
            let (label_x, anchor) = if seconds == self.end { (SIZE.0 - 2.0, "end") } else { (x, "middle") };
            format!(
                "<line class='grid' x1='{x:.1}' x2='{x:.1}' y1='{TOP}' y2='{BOTTOM}'/>\
                 <text class='time' x='{label_x:.1}' y='{}' text-anchor='{anchor}'>{}</text>",
                BOTTOM + 18.0,
                short_time(seconds)
            )
        };
        ticks.into_iter().rev().map(tick).collect()
    }

    /// The scores that were reached, from the last down, as far as there is room.
    fn score_ticks(&self, steps: &[(f64, Score)]) -> String {
        let left = self.left;
        let mut ticks = String::new();
        let mut free_from = f64::MIN;
        for &(_, score) in steps.iter().rev() {
            let y = self.y(score);
            if y >= free_from {
                free_from = y + LABEL_ROOM.1;
                let score = self.objective.words(score);
                ticks += &format!(
                    "<line class='grid' x1='{left}' x2='{RIGHT}' y1='{y:.1}' y2='{y:.1}'/>\
                     <text x='{}' y='{:.1}' text-anchor='end'>{score}</text>",
                    left - 6.0,
                    y + 4.0
                );
            }
        }
        ticks
    }

    fn best_known(&self, best: Score) -> String {
        let (left, y) = (self.left, self.y(best));
        let best = self.objective.words(best);
        format!(
            "<line class='best' x1='{left}' x2='{RIGHT}' y1='{y:.1}' y2='{y:.1}'/>\
             <text class='best' x='{}' y='{:.1}'>best known {best}</text>",
            left + 4.0,
            y - 6.0
        )
    }

    fn line(&self, steps: &[(f64, Score)]) -> String {
        let mut path = String::new();
        let mut dots = String::new();
        for &(seconds, score) in steps {
            let x = self.x(seconds);
            let y = self.y(score);
            path += &if path.is_empty() { format!("M{x:.1} {y:.1}") } else { format!("H{x:.1}V{y:.1}") };
            let time = short_time(seconds);
            let score = self.objective.words(score);
            dots += &format!("<circle cx='{x:.1}' cy='{y:.1}' r='3'><title>{score} after {time}</title></circle>");
        }
        format!("<path class='curve' d='{path}H{RIGHT}'/>{dots}")
    }
}

fn caption(last_gain: Option<Score>, objective: Objective, last_seconds: f64, end: f64) -> String {
    let what = last_gain
        .map_or("The answer came".into(), |points| format!("The last gain, {}, came", objective.change(points)));
    let (after, since) = (short_time(last_seconds), short_time(end - last_seconds));
    if after == short_time(end) || since == short_time(0.0) {
        format!("{what} at the end of the search, after {after}.")
    } else {
        format!("{what} after {after}. The {since} of search since then found nothing better.")
    }
}

pub fn figure(history: &History, best: Option<Score>, objective: Objective) -> Option<String> {
    let steps = history.steps();
    let last = steps.last()?;
    let (last_seconds, last_score) = (last.gain.seconds, last.gain.merit.score);
    // Scores rise only among the gains that leave as many tiles.
    let rising = steps.iter().filter(|step| step.gain.merit.tiles_left == last.gain.merit.tiles_left);
    let gains = Vec::from_iter(rising.map(|step| (step.gain.seconds, step.gain.merit.score)));
    let end = history.effort().seconds.max(last_seconds).max(TIME_TICKS[0]);
    let start = FIRST_SECOND.min(end / 30.0);
    let steps = &gains[gains.iter().rposition(|&(seconds, _)| seconds <= start).unwrap_or(0)..];
    let heights = || steps.iter().map(|&(_, score)| score).chain(best).map(|score| stretched(score, last_score));
    let low = heights().fold(0.0, f64::min) - 1.0;
    let high = heights().fold(0.0, f64::max) + 0.5;
    let longest = steps.iter().map(|&(_, score)| objective.words(score).len()).max().unwrap_or(0);
    let left = 10.0 + CHARACTER_WIDTH * longest as f64;
    let axes = Axes { objective, left, end, last_score, low, high };
    Some(format!(
        "<figure><svg viewBox='0 0 {} {}' role='img' aria-label='The best score against search time'>{}{}{}{}\
         <text x='{}' y='{}' text-anchor='middle'>search time, over all runs</text></svg>\
         <figcaption class='hint'><p>{}</p><p>Both axes are stretched: time at its start, and the score near its end, \
         so that small late gains show.</p></figcaption></figure>",
        SIZE.0,
        SIZE.1,
        axes.time_ticks(),
        axes.score_ticks(steps),
        best.map(|best| axes.best_known(best)).unwrap_or_default(),
        axes.line(steps),
        f64::midpoint(left, RIGHT),
        SIZE.1 - 4.0,
        caption(last.points, objective, last_seconds, end)
    ))
}
