//! The built-in rule sets.
use super::{Board, Closing, Polynomial, Rules, Shape};

/// A game that `--rules` knows by name.
///
/// ```
/// use samegame::{Preset, Rules};
///
/// let former = Preset::all().find(|preset| preset.name() == "former").unwrap();
/// assert_eq!((former.size(), former.colours()), ((9, 7), 4));
/// assert_eq!(Some(former.rules()), Rules::named("former"));
/// assert!(former.summary().contains("fewest moves"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    name: &'static str,
    summary: &'static str,
    pub(crate) shape: Shape,
    rules: fn() -> Rules,
}

impl PartialEq for Preset {
    fn eq(&self, other: &Preset) -> bool {
        self.name == other.name
    }
}

const fn shape(rows: usize, columns: usize, colours: usize) -> Shape {
    Shape { rows, columns, colours }
}

fn with_bonus() -> Rules {
    Rules { clear_bonus: 1000, ..Rules::moves_only(Polynomial::square(2)) }
}

fn pairs() -> Rules {
    Rules::moves_only(Polynomial::of(&[0, -1, 1]))
}

fn fivefold() -> Rules {
    Rules::moves_only(Polynomial::of(&[0, 0, 5]))
}

fn fewest_tiles() -> Rules {
    Rules::contest().for_fewest_tiles()
}

static PRESETS: [Preset; 15] = [
    Preset {
        name: "contest",
        summary: "(k-2)^2 for a move of k tiles, less (r-2)^2 for the r tiles left",
        shape: Shape::CONTEST,
        rules: Rules::contest,
    },
    Preset {
        name: "standard",
        summary: "the literature: (k-2)^2, 1000 for clearing, less (n-2)^2 for each colour left",
        shape: Shape::CONTEST,
        rules: Rules::standard,
    },
    Preset { name: "codingame", summary: "(k-2)^2, 1000 for clearing", shape: Shape::CONTEST, rules: with_bonus },
    Preset {
        name: "tatham",
        summary: "Simon Tatham's Same Game: clear the board, then (k-2)^2",
        shape: shape(10, 15, 3),
        rules: || Rules { clear_first: true, ..Rules::moves_only(Polynomial::square(2)) },
    },
    Preset {
        name: "brick-pop",
        summary: "Brick Pop: clear the board, then k(k-1)",
        shape: shape(10, 10, 5),
        rules: || Rules { clear_first: true, ..pairs() },
    },
    Preset {
        name: "squares",
        summary: "(k-1)^2",
        shape: Shape::CONTEST,
        rules: || Rules::moves_only(Polynomial::square(1)),
    },
    Preset { name: "bubblet", summary: "k(k-1)", shape: Shape::CONTEST, rules: pairs },
    Preset { name: "fivefold", summary: "5k^2", shape: Shape::CONTEST, rules: fivefold },
    Preset { name: "clickomania", summary: "the fewest tiles left", shape: shape(20, 10, 5), rules: fewest_tiles },
    Preset {
        name: "swell-foop",
        summary: "GNOME's game: (k-2)^2, 1000 for clearing",
        shape: shape(10, 15, 3),
        rules: with_bonus,
    },
    Preset {
        name: "ksame",
        summary: "KDE's game: (k-2)^2, 1000 for clearing",
        shape: shape(10, 15, 3),
        rules: with_bonus,
    },
    Preset {
        name: "klickety",
        summary: "KDE's game: the fewest tiles left",
        shape: shape(16, 10, 4),
        rules: fewest_tiles,
    },
    Preset {
        name: "popstar",
        summary: "5k^2, and 2000 - 20r^2 for fewer than ten tiles left",
        shape: shape(10, 10, 5),
        rules: || Rules { end_bonus: Polynomial::of(&[2000, 0, -20]), ..fivefold() },
    },
    Preset {
        name: "bubble-breaker",
        summary: "k(k-1), and empty columns close to the right",
        shape: shape(12, 11, 5),
        rules: || Rules { close_columns: Closing::Right, ..pairs() },
    },
    Preset {
        name: "former",
        summary: "NRK's game: the fewest moves; a lone tile may go, and empty columns stay",
        shape: shape(9, 7, 4),
        rules: || Rules { min_group: 1, close_columns: Closing::Never, ..Rules::contest().for_fewest_moves() },
    },
];

/// A screenshot whose game nobody has named.
#[derive(Debug, thiserror::Error)]
#[error("a screenshot does not say which game it shows. {}", self.candidates())]
pub struct UnnamedGame {
    rows: usize,
    columns: usize,
}

impl UnnamedGame {
    /// Any other board that comes without rules is the contest's, whose boards were never pictures.
    pub fn of(board: &Board) -> Option<UnnamedGame> {
        board.paints().are_from_picture.then_some(UnnamedGame { rows: board.rows(), columns: board.columns() })
    }

    fn candidates(&self) -> String {
        let UnnamedGame { rows, columns } = *self;
        let games = PRESETS[1..].iter();
        let fitting = Vec::from_iter(games.clone().filter(|game| game.fits(rows, columns)).map(|game| game.name));
        if fitting.is_empty() {
            let all = Vec::from_iter(games.map(|game| game.name)).join(", ");
            format!("No game usually has {rows} rows and {columns} columns, but each takes any size: {all}")
        } else {
            format!("The games with {rows} rows and {columns} columns: {}", fitting.join(", "))
        }
    }
}

impl Preset {
    /// Every preset, the default first.
    pub fn all() -> impl Iterator<Item = Preset> {
        PRESETS.iter().copied()
    }

    /// The name that [`Rules::named`] takes.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its scoring in one line, for people to read. The wording may change.
    pub fn summary(self) -> &'static str {
        self.summary
    }

    /// The rows and columns of its usual board. The rules take any.
    pub fn size(self) -> (usize, usize) {
        (self.shape.rows, self.shape.columns)
    }

    /// Whether the game has boards of this size. A preset that is only a way of scoring, such as `squares`, fits none.
    ///
    /// ```
    /// let fitting = samegame::Preset::all().filter(|preset| preset.fits(10, 10)).map(|preset| preset.name());
    /// assert_eq!(Vec::from_iter(fitting), ["brick-pop", "popstar"]);
    /// ```
    pub fn fits(self, rows: usize, columns: usize) -> bool {
        let sizes: &[(usize, usize)] = match self.name {
            "squares" | "bubblet" | "fivefold" => &[],
            "tatham" => &[(5, 5), (5, 10), (10, 15), (15, 20)],
            "swell-foop" => &[(5, 6), (10, 15), (15, 20)],
            _ => &[self.size()],
        };
        sizes.contains(&(rows, columns))
    }

    /// The number of colours on its usual board.
    pub fn colours(self) -> usize {
        self.shape.colours
    }

    /// How it is played and scored.
    pub fn rules(self) -> Rules {
        (self.rules)()
    }

    /// In any letter case, and with `_` or a space for `-`.
    pub(crate) fn named(name: &str) -> Option<Preset> {
        let name = name.replace(['_', ' '], "-");
        Preset::all().find(|preset| preset.name.eq_ignore_ascii_case(&name))
    }

    /// The rows and columns of every board, in a game that has only one size.
    pub(crate) fn fixed_size(self) -> Option<(usize, usize)> {
        let games = ["contest", "standard", "codingame", "clickomania", "klickety", "popstar", "brick-pop", "former"];
        games.contains(&self.name).then_some(self.size())
    }
}
