//! The games that one search hands to the next: the best, and the best that are unlike them.
use super::watch::Game;
use crate::game::cells::Cells;
use crate::game::kernel::{Kernel, KernelChoice, KernelUser};
use crate::game::layout::Layout;
use crate::game::{Board, Rules, Shape};

/// The most games kept on a contest board. Larger boards keep fewer, as their games are slow to replay.
const GAMES: usize = 16;
const FEWEST_GAMES: usize = 3;
/// Two games are one plan if, before their largest moves, they differ by less than this share of the board.
const SAME_PLAN: f64 = 0.09;

/// The ones worth keeping of the legal `games`, best first.
pub fn select(board: &Board, rules: &Rules, mut games: Vec<Game>) -> Vec<Game> {
    games.sort_by(|a, b| b.cmp(a));
    // Games with one score are nearly always one plan reordered.
    games.dedup_by_key(|game| game.score);
    let room = (GAMES * Shape::CONTEST.tiles() / board.tiles().max(1)).clamp(FEWEST_GAMES, GAMES);
    if games.len() > room {
        games = KernelChoice::Auto.dispatch(board, NewPlansFirst { board, rules, games });
        games.truncate(room);
        games.sort_by(|a, b| b.cmp(a));
    }
    games
}

/// Moves each game that repeats the plan of an earlier one to the end.
struct NewPlansFirst<'a> {
    board: &'a Board,
    rules: &'a Rules,
    games: Vec<Game>,
}

impl KernelUser for NewPlansFirst<'_> {
    type Output = Vec<Game>;

    fn with<K: Kernel>(self, kernel: K) -> Vec<Game> {
        let (layout, mut plans) = (Layout::new(kernel, self.board, self.rules), Vec::<K::Cells>::new());
        let reach = (SAME_PLAN * self.board.tiles() as f64) as usize;
        let (new, repeats): (Vec<Game>, Vec<Game>) = self.games.into_iter().partition(|game| {
            let outline = before_largest_move(&layout, game);
            let is_new = plans.iter().all(|plan| plan.xor(&outline).len() >= reach);
            plans.extend(is_new.then_some(outline));
            is_new
        });
        [new, repeats].concat()
    }
}

fn before_largest_move<K: Kernel>(layout: &Layout<K>, game: &Game) -> K::Cells {
    layout.kernel.run(
        #[inline(always)]
        || {
            let (mut alive, mut largest) = (layout.all, (0, layout.all));
            for &tile in &game.tiles {
                let group = layout.group(&alive, tile);
                if group.len() > largest.0 {
                    largest = (group.len(), alive);
                }
                alive = alive.without(&group);
            }
            largest.1
        },
    )
}
