//! The second program: it plays a board by a fixed rule, and animates it.
use super::console::{self, Ending};
use super::options::{SpellingArgs, tell_notes};
use super::{animation, values};
use crate::formats::parse_board;
use crate::formats::text::read_bytes;
use crate::game::Closing;
use crate::game::greedy::largest_group;
use crate::view::frames::Frame;
use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Plays a board by always removing the largest group, and animates the game
#[derive(Parser)]
#[command(name = "jawbreaker", version = super::version(), after_help = "\
A tie goes to the group that reaches furthest left, then to the one that is higher in that column. The assignment's own \
pictures break this rule once, by taking the 3s before the 4s; we follow it, and the last board is the same.\n\n\
Example:\n  jawbreaker data/jawbreaker.txt --delay 200ms")]
pub(super) struct Args {
    /// n lines of n digits, up to 64×64
    file: PathBuf,
    /// The pause between frames; 0 for none
    #[arg(long, value_name = "TIME", default_value = "500ms", value_parser = values::pause)]
    delay: Duration,
    #[command(flatten)]
    spelling: SpellingArgs,
}

pub fn main() -> ExitCode {
    console::run(|| run(Args::parse()))
}

fn run(args: Args) -> Ending {
    let (first, notes) =
        parse_board(&read_bytes(&args.file)?, &args.spelling.options()).map_err(|error| error.in_file(&args.file))?;
    tell_notes(&args.file, &notes);
    let (rows, columns) = (first.rows(), first.columns());
    if rows != columns {
        console::warning(&format!("the board is not square: it has {rows} rows and {columns} columns"));
    }
    let mut board = first.clone();
    let mut frames = vec![Frame { board: first.clone(), caption: None }];
    let mut moves = 0;
    while let Some(group) = largest_group(&board) {
        let [erased, fallen] = Frame::of_move(&board, &group, Closing::Never, None);
        board = fallen.board.clone();
        frames.extend([erased, fallen]);
        moves += 1;
    }
    let closing = format!("Moves: {moves}. Tiles left: {}.", board.tiles());
    animation::play(&first, &frames, animation::Pace::Delay(args.delay), &closing)
}
