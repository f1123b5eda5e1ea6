use super::animation::Pace;
use super::console::{self, Ending};
use super::options::{RulesArgs, ensure_one_pipe, tell_of_answer};
use super::{animation, values};
use crate::formats::text::is_standard_input;
use crate::game::Board;
use crate::run::store::output::{Kind, Output, Outputs};
use crate::run::verify::replay_answer;
use crate::view::frames::Frame;
use crate::view::picture;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

/// Draw a board, or animate an answer with its running score
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame show data/contest/igra.01.in out/igra.01.out --delay 100ms")]
pub struct Args {
    /// A board file, or - for standard input
    board: PathBuf,
    /// An answer to it, or -
    answer: Option<PathBuf>,
    /// The pause between frames; 0 for none
    #[arg(long, value_name = "TIME", default_value = "200ms", value_parser = values::pause)]
    delay: Duration,
    /// Name each move's row and column and wait for a key, to copy the game into an app
    #[arg(long, requires = "answer", conflicts_with_all = ["delay", "svg"])]
    step: bool,
    /// Save a picture instead: the board or, with an answer, its start, its largest move and its end
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Which board of a set, from 1
    #[arg(long, value_name = "N", value_parser = values::count)]
    number: Option<usize>,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args) -> Ending {
    args.answer.iter().try_for_each(|answer| ensure_one_pipe(&args.board, answer))?;
    let instance = args.rules.instance(&args.board, args.number, args.answer.as_deref())?;
    let mut outputs = Outputs::apart_from(args.answer.iter().chain([&args.board]));
    let picture = args.svg.as_deref().map(|file| outputs.claim(file, Kind::Picture)).transpose()?;
    let Some(answer) = &args.answer else { return show_board(&instance.board, picture) };
    tell_of_answer(&instance);
    let board = &instance.board;
    let game = replay_answer(&instance)?;
    if let Some(file) = picture {
        file.write(picture::svg(&game.highlights()).as_bytes())?;
    } else if args.step {
        let is_input_taken = is_standard_input(&args.board) || is_standard_input(answer);
        let pace = if is_input_taken || std::io::stdin().is_terminal() { Pace::Key } else { Pace::Line };
        console::say("Any key shows the next move; ← or b goes back, and q quits.");
        animation::play(board, &Vec::from_iter(game.instructions()), pace, &game.closing_line())?;
    } else {
        animation::play(board, &Vec::from_iter(game.animation()), Pace::Delay(args.delay), &game.closing_line())?;
    }
    console::ending(game.is_over())
}

fn show_board(board: &Board, picture: Option<Output>) -> Ending {
    if let Some(file) = picture {
        return Ok(file.write(board.to_svg().as_bytes())?);
    }
    let closing = format!("Rows: {}. Columns: {}. Tiles: {}.", board.rows(), board.columns(), board.tiles());
    animation::play(board, &[Frame { board: board.clone(), caption: None }], Pace::Delay(Duration::ZERO), &closing)
}
