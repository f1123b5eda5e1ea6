use super::console::{self, Ending};
use super::options::RulesArgs;
use super::{animation, values};
use crate::game::{Move, Replay};
use crate::run::files::write_atomically;
use crate::run::inputs::Puzzle;
use crate::run::judge::replay_answer;
use crate::view::frames::Frame;
use crate::view::picture;
use std::path::PathBuf;
use std::time::Duration;

/// Draw a board, or animate an answer with its running score
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame show data/contest/igra.01.in out/igra.01.out --delay 100ms")]
pub struct Args {
    /// A board file
    board: PathBuf,
    /// An answer to it
    answer: Option<PathBuf>,
    /// The pause between frames; 0 for none
    #[arg(long, value_name = "TIME", default_value = "200ms", value_parser = values::pause)]
    delay: Duration,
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
    let mut puzzle = args.rules.puzzle(&args.board, args.number)?;
    args.answer.iter().for_each(|answer| puzzle.answer = answer.clone());
    let game = args.answer.as_ref().map(|_| replay_answer(&puzzle)).transpose()?;
    let (board, moves) = (&puzzle.board, game.as_ref().map_or(&[][..], Replay::moves));
    let closing = match &game {
        None => format!("Rows: {}. Columns: {}. Tiles: {}.", board.rows(), board.columns(), board.tiles()),
        Some(game) => {
            let unfinished = if game.is_over() { "" } else { " The game is unfinished." };
            format!(
                "Moves: {}. Tiles left: {}. Score: {}.{unfinished}",
                moves.len(),
                game.board().tiles(),
                game.score()
            )
        }
    };
    let start =
        Frame { board: board.clone(), caption: game.as_ref().map(|_| format!("Move 0 of {}. Score: 0.", moves.len())) };
    if let Some(file) = &args.svg {
        let end = game.as_ref().map(|game| Frame { board: game.board().clone(), caption: Some(closing) });
        let panels: Vec<Frame> =
            [Some(start), before_largest_move(&puzzle, moves), end].into_iter().flatten().collect();
        write_atomically(file, picture::svg(&panels).as_bytes())?;
    } else {
        let mut replay = Replay::new(board, &puzzle.rules);
        let frames_of = |&played| {
            let (before, removal) =
                (replay.board().clone(), replay.play(played).expect("the game was replayed before"));
            let (turn, size, points, score) =
                (replay.moves().len(), removal.cells.len(), removal.points, replay.points());
            let caption = format!("Move {turn} of {}: {size} tiles, {points:+}. Score: {score}.", moves.len());
            Frame::of_move(&before, &removal.cells, puzzle.rules.close_columns, Some(caption))
        };
        animation::play(board, std::iter::once(start).chain(moves.iter().flat_map(frames_of)), args.delay, || closing)?;
    }
    console::ending(game.is_none_or(|game| game.is_over()))
}

fn before_largest_move(puzzle: &Puzzle, moves: &[Move]) -> Option<Frame> {
    let mut replay = Replay::new(&puzzle.board, &puzzle.rules);
    let removals = moves.iter().map_while(|&played| replay.play(played).ok());
    let (turn, largest) = removals.enumerate().max_by_key(|(_, removal)| removal.cells.len())?;
    let board = Replay::of(&puzzle.board, &puzzle.rules, &moves[..turn]).ok()?.board().clone();
    let (size, symbol) = (largest.cells.len(), board.symbol(largest.colour));
    Some(Frame { board, caption: Some(format!("Move {} takes {size}×{symbol} for {}.", turn + 1, largest.points)) })
}
