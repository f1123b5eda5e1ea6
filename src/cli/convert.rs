use super::console::{self, Ending, Failure, usage};
use super::options::{RulesArgs, ensure_one_pipe, tell_notes};
use super::screenshots::{offer_draft, show_readings};
use super::values;
use crate::formats::answer::{AnswerFile, Notation};
use crate::formats::text::read_bytes;
use crate::formats::{Format, WriteError, write_boards};
use crate::game::Replay;
use crate::run::inputs::{Instance, summary};
use crate::run::store::files::shown;
use crate::run::store::output::Outputs;
use clap::ValueEnum;
use std::path::{Path, PathBuf};

/// Translate boards to another format, or an answer to another notation
#[derive(clap::Args)]
#[command(after_help = "\
Examples:\n  samegame convert data/contest/igra.01.in --to tatham\n  \
samegame convert data/contest/igra.01.in --answer out/igra.01.out --to codingame")]
pub struct Args {
    /// Board files, folders of .in files, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// For boards: grid, set, codingame, clickomania, bgf or tatham. For an answer: a notation, as for --from
    #[arg(long, value_name = "FORMAT", default_value = "contest")]
    to: String,
    /// Translate this answer to the board, not the board
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    /// The notation that the answer is in [default: contest]
    #[arg(long, value_name = "NOTATION", requires = "answer")]
    from: Option<Notation>,
    /// Write this new file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each board to a new file of its own here
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "answer"])]
    out_dir: Option<PathBuf>,
    /// Only this board of a set, from 1
    #[arg(long, value_name = "N", value_parser = values::count)]
    number: Option<usize>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Args {
    fn target<T: ValueEnum>(&self) -> Result<T, Failure> {
        T::from_str(&self.to, true).map_err(|_| usage(format!("--to takes one of {} here", values::names_of::<T>())))
    }

    fn one_path(&self) -> Result<&Path, Failure> {
        match &self.paths[..] {
            [path] => Ok(path),
            _ => Err(usage("--answer and --number go with one board file")),
        }
    }

    fn deliver(&self, bytes: &[u8]) -> Ending {
        let Some(file) = &self.output else { return console::print(bytes) };
        Ok(Outputs::apart_from(self.paths.iter().chain(&self.answer)).write_new(vec![(file.clone(), bytes.into())])?)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Failure {
        let remedy = if matches!(error, WriteError::NotOneBoard(_)) { "; pass --out-dir" } else { "" };
        Failure::Untold(format!("{error}{remedy}"))
    }
}

pub fn run(args: Args) -> Ending {
    args.answer.as_ref().map_or_else(|| convert_boards(&args), |answer| convert_answer(&args, answer))
}

fn convert_answer(args: &Args, answer: &Path) -> Ending {
    let target = args.target::<Notation>()?;
    ensure_one_pipe(args.one_path()?, answer)?;
    let Instance { board, rules, .. } = &args.rules.instance(args.one_path()?, args.number, Some(answer))?;
    let notation = args.from.unwrap_or(Notation::Contest);
    let AnswerFile { moves, notes } =
        notation.parse(&read_bytes(answer)?, board, rules).map_err(|error| error.in_file(answer))?;
    tell_notes(answer, &notes);
    let game =
        Replay::of(board, rules, &moves).map_err(|fault| Failure::Untold(format!("{}: {fault}", shown(answer))))?;
    if !game.is_over() {
        console::warning("the game is unfinished");
    }
    args.deliver(target.write(&moves, board, rules).as_bytes())
}

fn convert_boards(args: &Args) -> Ending {
    let format = args.target::<Format>()?;
    let instances = match args.number {
        Some(_) => vec![args.rules.instance(args.one_path()?, args.number, None)?],
        None => args.rules.instances(&args.paths).or_else(|failure| {
            if let ([path], Format::Grid, None) = (&args.paths[..], format, &args.out_dir) {
                offer_draft(path, &args.rules.reader(None)?.lister.options, |draft| args.deliver(draft))?;
            }
            Err(failure)
        })?,
    };
    summary(&instances).inspect(|line| console::say(line));
    show_readings(&instances);
    let Some(folder) = &args.out_dir else {
        let boards: Vec<_> = instances.iter().map(|instance| &instance.board).collect();
        return args.deliver(&write_boards(&boards, &instances[0].rules, format)?);
    };
    let extension = match format {
        Format::Grid => "in",
        Format::Bgf => "bgf",
        _ => "txt",
    };
    let mut files = Vec::new();
    for instance in &instances {
        let file = folder.join(&instance.name).with_added_extension(extension);
        files.push((file, write_boards(&[&instance.board], &instance.rules, format)?));
    }
    Ok(Outputs::apart_from(instances.iter().map(|instance| &instance.source)).write_new(files)?)
}
