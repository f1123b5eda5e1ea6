use crate::game::Score;
use crate::run::status::Standing;
#[derive(serde::Serialize)]
pub struct Forecast {
    pub seconds: f64,
    pub last_doubling: Score,
    pub gain: Score,
    pub low: Score,
    pub high: Score,
}
impl Forecast {
    pub(super) fn of<'s>(_: impl Iterator<Item = &'s Standing>) -> Option<Forecast> {
        None
    }
}
