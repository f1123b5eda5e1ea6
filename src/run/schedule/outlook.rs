//! Whether more search is likely to raise a board's score.

/// From this many independent races at the best score, a board counts as settled.
const SETTLING_RACES: usize = 3;

/// The likeliest to gain first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    Promising,
    Slowing,
    Settled,
    Proved,
}

impl Outlook {
    /// Of a score that so many independent `races` have reached. A long time without a gain is no sign: on 15×15 such
    /// a board gains as often as any.
    pub fn of(is_proved: bool, races: usize) -> Outlook {
        match races {
            _ if is_proved => Outlook::Proved,
            SETTLING_RACES.. => Outlook::Settled,
            2 => Outlook::Slowing,
            _ => Outlook::Promising,
        }
    }

    /// Roughly how often such a board gains when its time is doubled, as `scripts/check_forecast.py` measures it on small boards.
    pub fn chance(self) -> f64 {
        match self {
            Outlook::Promising => 0.4,
            Outlook::Slowing => 0.25,
            Outlook::Settled => 0.1,
            Outlook::Proved => 0.0,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Outlook::Promising => "worth more time",
            Outlook::Slowing => "slowing",
            Outlook::Settled => "settled",
            Outlook::Proved => "proved optimal",
        }
    }
}
