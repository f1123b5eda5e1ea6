//! Local clock times, as users write and read them.
use crate::search::MAX_TIME;
use jiff::civil::{DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use std::time::SystemTime;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadClockTime {
    #[error("write a local time such as 07:00 or 7am, or a date and time such as \"2030-01-31 07:00\"")]
    Unreadable,
    #[error("{0} has passed")]
    Past(String),
    #[error("the limit is 365 days from now")]
    TooFar,
    #[error(
        "the local time zone is unknown (TZ is {0:?}); set TZ to a name such as Europe/Belgrade, \
         or give an offset, as in 2030-01-31T07:00+01:00"
    )]
    UnknownZone(String),
}

pub fn until(text: &str) -> Result<SystemTime, BadClockTime> {
    let has_offset = text.trim().parse::<Timestamp>().is_ok();
    let zone = local_zone().or_else(|unknown| if has_offset { Ok(TimeZone::UTC) } else { Err(unknown) })?;
    next_moment(text, &Timestamp::now().to_zoned_datetime(zone))?.try_into().map_err(|_| BadClockTime::TooFar)
}

fn local_zone() -> Result<TimeZone, BadClockTime> {
    TimeZone::try_system().or_else(|_| match std::env::var_os("TZ") {
        // A Unix system with no zone set, as in many containers, keeps UTC.
        None if cfg!(unix) => Ok(TimeZone::UTC),
        name => Err(BadClockTime::UnknownZone(name.unwrap_or_default().to_string_lossy().into())),
    })
}

/// A time without a date is the next that the clock shows it. A time that the clocks skip is the hour after it.
fn next_moment(text: &str, now: &ZonedDateTime) -> Result<Timestamp, BadClockTime> {
    let text = text.trim().to_uppercase();
    let local = |moment: DateTime| now.time_zone().to_timestamp(moment).ok();
    let on_day = || {
        let (date, time) = text.split_once([' ', 'T'])?;
        local(date.parse::<jiff::civil::Date>().ok()?.to_datetime(time_of_day(time)?))
    };
    let next = || {
        let time = time_of_day(&text)?;
        let days = [now.date(), now.date().tomorrow().ok()?];
        days.into_iter().filter_map(|day| local(day.to_datetime(time))).find(|&moment| moment > now.timestamp())
    };
    let moment = text.parse::<Timestamp>().ok().or_else(on_day).or_else(next).ok_or(BadClockTime::Unreadable)?;
    match std::time::Duration::try_from(moment.duration_since(now.timestamp())) {
        Err(_) => Err(BadClockTime::Past(spelled(moment, now.time_zone().clone()))),
        Ok(wait) if wait > MAX_TIME => Err(BadClockTime::TooFar),
        Ok(_) => Ok(moment),
    }
}

fn time_of_day(text: &str) -> Option<Time> {
    let text = text.replace(' ', "");
    ["%H:%M", "%H:%M:%S%.f", "%I%p", "%I:%M%p"].into_iter().find_map(|pattern| Time::strptime(pattern, &text).ok())
}

fn spelled(moment: Timestamp, zone: TimeZone) -> String {
    moment.to_zoned_datetime(zone).strftime("%a %Y-%m-%d %H:%M:%S %Z").to_string()
}

/// Such as `Thu 2030-01-31 07:00:00 CET`.
pub fn in_words(moment: SystemTime) -> String {
    let zone = local_zone().unwrap_or(TimeZone::UTC);
    Timestamp::try_from(moment).map_or_else(|_| "the far future".into(), |moment| spelled(moment, zone))
}

/// Such as `2030-01-31 07:00`, in local time.
pub fn to_the_minute(moment: SystemTime) -> String {
    let zone = local_zone().unwrap_or(TimeZone::UTC);
    let spell = |moment: Timestamp| moment.to_zoned_datetime(zone).strftime("%Y-%m-%d %H:%M").to_string();
    Timestamp::try_from(moment).map_or_else(|_| "the far future".into(), spell)
}

/// For JSON, such as `2030-01-31T06:00:00Z`.
pub fn in_rfc3339(moment: SystemTime) -> Option<String> {
    Timestamp::try_from(moment).ok().map(|moment| format!("{moment:.0}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hours until `text`, at 22:00 on the evening before Central Europe's clocks go forward.
    fn hours_until(text: &str) -> Result<f64, BadClockTime> {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let now = jiff::civil::date(2027, 3, 27).at(22, 0, 0, 0).to_zoned_datetime(zone).unwrap();
        next_moment(text, &now).map(|moment| moment.duration_since(now.timestamp()).as_secs_f64() / 3600.0)
    }

    #[test]
    fn a_clock_time_is_the_next_one_even_across_a_change_of_the_clocks() {
        for text in
            ["07:00", "7:00", "07:00:00", "7am", "7:00 AM", "2027-03-28 7:00", "2027-03-28t07:00", "2027-03-28T05:00Z"]
        {
            assert_eq!(hours_until(text), Ok(8.0), "{text}");
        }
        assert_eq!(["23:30", "22:00", "02:30", "11pm"].map(hours_until), [1.5, 23.0, 4.5, 1.0].map(Ok));
    }

    #[test]
    fn a_doubtful_or_impossible_end_is_refused() {
        for text in ["7", "25:00", "8h", "2027-03-28", "01/02/2027 07:00", ""] {
            assert_eq!(hours_until(text), Err(BadClockTime::Unreadable), "{text}");
        }
        assert_eq!(hours_until("2027-03-27 21:00"), Err(BadClockTime::Past("Sat 2027-03-27 21:00:00 CET".into())));
        assert_eq!(hours_until("2030-01-01 07:00"), Err(BadClockTime::TooFar));
    }
}
