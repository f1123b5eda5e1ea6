mod announcement;
mod results;

use crate::cli::console::{self, Ending, Failure, usage};
use crate::cli::options::{MethodArgs, MethodChoice, RulesArgs, ensure_one_pipe, tell_notes};
use crate::cli::progress::{Progress, time_left};
use crate::cli::results::{print_json, table};
use crate::cli::{clock, values};
use crate::formats::answer::{AnswerFile, Notation};
use crate::formats::text::{is_standard_input, printable, read_with};
use crate::game::{Move, Preset};
use crate::run::batch;
use crate::run::cluster::Cluster;
use crate::run::cluster::local::Local;
use crate::run::inputs::ensure_distinct_answers;
use crate::run::options::{RunOptions, Scope};
use crate::run::progress::Event;
use crate::run::reader::Reader;
use crate::run::signals::Interrupt;
use crate::run::store::history::{RunId, fresh_number};
use crate::search::{Budget, Method, all_cores};
use crate::view::table::short_rate;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// Search each board for its best game, and save it as a .out file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:\n  samegame solve data/contest --time 10s --out-dir out\n  \
samegame solve data/contest --until 07:00 --out-dir out --set hot=50\n  \
samegame solve - --rules former --time 5s < board.txt")]
pub struct Args {
    /// Board files, or folders of .in files; igra.01.in gives igra.01.out. With -, a board is read from standard input,
    /// and its moves are printed
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Time for each board: 250ms, 90s, 45m, 8h; a bare number is seconds
    #[arg(long, default_value = "10s", value_parser = values::duration, group = "budget")]
    time: Duration,
    /// Instead: one budget for all boards, with more for those that are likely to gain
    #[arg(long, value_name = "TIME", value_parser = values::duration, group = "budget")]
    total_time: Option<Duration>,
    /// Instead: one budget for all boards, up to this local time: 07:00, 7am or "2030-01-31 07:00"
    #[arg(long, value_name = "TIME", value_parser = clock::until, group = "budget")]
    until: Option<SystemTime>,
    /// Instead: a count for each board, which with the same --seed and --threads repeats exactly
    #[arg(long, value_name = "N", value_parser = values::playouts, group = "budget")]
    playouts: Option<u64>,
    /// Instead: one complete search of nmcs, nrpa, gnrpa, uct or beam, however long it takes
    #[arg(long, group = "budget", hide_short_help = true)]
    once: bool,
    /// Stop a board on reaching this score, or this few moves or tiles
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true, hide_short_help = true)]
    target: Option<i64>,
    /// Stop a board after this much search without an improvement
    #[arg(long, value_name = "TIME", value_parser = values::duration, conflicts_with_all = ["playouts", "once"])]
    patience: Option<Duration>,
    /// Where answers, checkpoints and the log go [default: beside each board]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Print just the moves, and leave no file
    #[arg(long, conflicts_with = "out_dir")]
    print: bool,
    /// How printed moves are written; a judge's notation brings its rules, unless others are known [default: contest]
    #[arg(long, value_name = "NOTATION")]
    notation: Option<Notation>,
    /// Keep the opening moves in this file, and optimize the rest
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    prefix: Option<PathBuf>,
    /// Search from nothing; a better answer on disk still stays
    #[arg(long, hide_short_help = true)]
    fresh: bool,
    /// Search threads, at most 256 [default: all cores that this process may use; under --once, one]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<usize>,
    /// Seed of the random streams [default: a new one for each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Share the work among the ranks of an MPI job
    #[arg(long, hide_short_help = true)]
    mpi: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    /// Show no progress
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    method: MethodArgs,
    /// A configuration: `default`, or a list such as params=FILE,hot=50. Repeat it to have several take turns, and
    /// `status` compares them with the first
    #[arg(long, value_name = "LIST", help_heading = "Search")]
    config: Vec<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

fn show(progress: &Progress, event: Event) {
    match event {
        Event::Note(note) => progress.aside(|| console::note(&note)),
        Event::Error(cause) => progress.aside(|| console::error(&cause)),
        Event::Progress(now) => {
            let best = now.merit.map_or("none yet".into(), |merit| now.instance.rules.objective().merit_words(merit));
            let left = now.time_left.map_or(String::new(), |time| format!("{}, ", time_left(time)));
            let rate = short_rate(now.playouts_a_second);
            progress.show(now.done, format!("{}: best {best}, {left}{rate} playouts/s", printable(&now.instance.name)));
        }
    }
}

pub fn run(args: Args) -> Ending {
    if args.mpi { run_on_cluster(&args) } else { solve(&args, &mut Local::default()) }
}

#[cfg(feature = "mpi")]
fn run_on_cluster(args: &Args) -> Ending {
    let mut cluster = crate::run::cluster::mpi::Mpi::join(console::error)?;
    if !cluster.leads() {
        // Rank 0 says when to stop, once it has saved.
        Interrupt::on_signals();
        cluster.serve();
        return Ok(());
    }
    let ending = solve(args, &mut cluster);
    if !args.quiet {
        console::note(&format!(
            "rank 0 of {} sent {} bytes and received {}",
            cluster.size(),
            cluster.bytes_sent,
            cluster.bytes_received
        ));
    }
    ending
}

#[cfg(not(feature = "mpi"))]
fn run_on_cluster(_: &Args) -> Ending {
    Err(usage(
        "this build has no MPI; install an MPI library and libclang (on Debian: libopenmpi-dev and libclang-dev), \
         then run `cargo install --locked --path . --features mpi` in the source folder",
    ))
}

fn read_prefix(file: &Path) -> Result<Vec<Move>, Failure> {
    let AnswerFile { moves, notes } = read_with(file, AnswerFile::parse_opening)?;
    tell_notes(file, &notes);
    Ok(moves)
}

/// The rules of the judge that reads moves in this notation.
fn judge_of(notation: Notation) -> Option<Preset> {
    match notation {
        Notation::Codingame => Preset::named("codingame"),
        Notation::Clickomania => Preset::named("clickomania"),
        Notation::Contest | Notation::Sgbust => None,
    }
}

fn run_options(args: &Args, methods: Vec<Method>) -> Result<RunOptions, Failure> {
    let is_piped = args.paths.iter().any(|path| is_standard_input(path));
    let stores = !args.print && !is_piped;
    if is_piped && args.out_dir.is_some() {
        return Err(usage("a board from standard input has its moves printed, so --out-dir does not apply"));
    }
    if stores && args.notation.is_some() && !args.json {
        return Err(usage("a .out file is always in the contest's notation; add --print to get another"));
    }
    args.prefix.iter().filter(|_| is_piped).try_for_each(|prefix| ensure_one_pipe(Path::new("-"), prefix))?;
    let until_end = args.until.map(|end| end.duration_since(SystemTime::now()).unwrap_or_default());
    let total_time = args.total_time.or(until_end);
    let timed = Budget::Time(total_time.unwrap_or(args.time));
    let budget = if args.once { Budget::Once } else { args.playouts.map_or(timed, Budget::Playouts) };
    methods.iter().try_for_each(|method| method.admit(budget)).map_err(usage)?;
    if methods.len() > 1 && (args.once || args.patience.is_some()) {
        return Err(usage("a comparison needs races of equal length, so --once and --patience do not apply"));
    }
    Ok(RunOptions {
        id: RunId::new(),
        started: Instant::now(),
        methods,
        budget,
        scope: if total_time.is_some() { Scope::WholeBatch } else { Scope::EachBoard },
        until: args.until,
        target: args.target,
        patience: args.patience,
        threads: args.threads.unwrap_or(if args.once { 1 } else { all_cores() }),
        seed: args.seed.unwrap_or_else(fresh_number),
        fresh: args.fresh,
        stores,
        prefix: args.prefix.as_deref().map(read_prefix).transpose()?.unwrap_or_default(),
    })
}

fn solve(args: &Args, cluster: &mut dyn Cluster) -> Ending {
    let choice = args.method.read()?;
    let configured = args.config.iter().map(|list| choice.clone().with_config(list));
    let choices = if args.config.is_empty() { vec![choice] } else { configured.collect::<Result<_, _>>()? };
    let options = run_options(args, choices.iter().map(MethodChoice::method).collect())?;
    let reader = args.rules.reader_of_answers(args.out_dir.as_deref(), None)?;
    let inputs = Reader { judge: args.notation.and_then(judge_of), ..reader }.read(&args.paths);
    let inputs = Vec::from_iter(inputs.into_iter().map(|input| input?.of_named_game()));
    if options.stores {
        ensure_distinct_answers(&inputs).map_err(usage)?;
    }
    let interrupt = &Interrupt::on_signals();
    let instances = Vec::from_iter(inputs.iter().flatten());
    announcement::warn(&instances, &options, &choices);
    if !args.quiet {
        announcement::describe(&instances, &options);
    }
    let progress = Progress::new(args.quiet);
    let mut boards = batch::run(&inputs, &options, cluster, interrupt, &|event| show(&progress, event));
    progress.clear();
    results::tell_unsaved(&boards);
    if let Some(notation) = args.notation.or((!args.json).then_some(Notation::Contest)) {
        results::add_move_texts(&mut boards, &inputs, notation);
    }
    if args.json {
        let results = serde_json::json!({
            "version": env!("CARGO_PKG_VERSION"), "seed": options.seed, "algorithm": options.method().algorithm,
            "kernel": announcement::kernels(inputs.iter().flatten(), options.method()),
            "threads": options.threads, "interrupted": interrupt.has_come(),
        });
        print_json(results, &boards)?;
    } else if options.stores {
        console::print(table(&boards, results::COLUMNS))?;
    } else {
        if !args.quiet {
            console::say(table(&boards, results::COLUMNS).trim_end());
        }
        console::print(results::moves(&boards))?;
    }
    console::unless_interrupted(interrupt)?;
    console::ending(boards.iter().all(|board| board.error.is_none()))
}
