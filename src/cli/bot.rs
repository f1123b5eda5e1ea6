use super::console::{self, Ending, Failure};
use super::options::{MethodArgs, Occasion, read_rules, rules_help, short_rules_help};
use super::values;
use crate::formats::answer::Notation;
use crate::formats::protocol::Protocol;
use crate::run::bot::Bot;
use crate::run::store::history::fresh_number;
use crate::search::{Budget, all_cores};
use std::time::Duration;

/// CodinGame allows 20 s and 50 ms, and HackerRank 2 s. The rest is left for a slow or busy judge.
const CODINGAME_TIME: Duration = Duration::from_secs(15);
const CLICKOMANIA_TIME: Duration = Duration::from_secs(1);

/// Play a match against a judge, over standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame bot --protocol codingame --time 5s --turn-time 20ms")]
pub struct Args {
    /// What the judge sends, and expects
    #[arg(long)]
    protocol: Protocol,
    /// Search time for the first move [default: 15s for codingame, 1s for clickomania]
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,
    /// Search time for each later move
    #[arg(long, value_name = "TIME", default_value = "25ms", value_parser = values::pause)]
    turn_time: Duration,
    #[arg(long, value_name = "RULES", help = short_rules_help(), long_help = rules_help())]
    rules: Option<String>,
    /// Search threads, at most 256 [default: all cores that this process may use]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<usize>,
    /// Seed of the random streams [default: a new one for each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    method: MethodArgs,
}

pub fn run(args: Args) -> Ending {
    let (notation, usual_time) = match args.protocol {
        Protocol::Codingame => (Notation::Codingame, CODINGAME_TIME),
        Protocol::Clickomania => (Notation::Clickomania, CLICKOMANIA_TIME),
    };
    let rules = read_rules(args.rules.as_deref())?.resolve(&args.protocol.rules());
    let threads = args.threads.unwrap_or_else(all_cores);
    let choice = args.method.read()?;
    let mut bot = Bot::new(rules.clone(), choice.method(), threads, args.seed.unwrap_or_else(fresh_number));
    let mut input = std::io::stdin().lock();
    let mut time = args.time.unwrap_or(usual_time);
    for turn in 1u64.. {
        let read = args.protocol.read_board(&mut input);
        let Some(board) = read.map_err(|error| Failure::Untold(format!("the board of turn {turn}: {error}")))? else {
            break;
        };
        if turn == 1 {
            let budgets = &[time, args.turn_time].map(Budget::Time);
            Occasion { boards: vec![(&board, &rules)], budgets, threads, resumes: true }.warn([&choice]);
        }
        if bot.is_surprised_by(&board) {
            console::note(&format!(
                "the board of turn {turn} is not the one that the last move leads to; planning anew"
            ));
        }
        match bot.choose(&board, time)? {
            Some(played) => console::print(notation.write(&[played], &board, &rules))?,
            None => console::note(&format!("the board of turn {turn} has no move")),
        }
        if args.protocol == Protocol::Clickomania {
            break;
        }
        time = args.turn_time;
    }
    Ok(())
}
