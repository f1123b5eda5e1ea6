//! Playing frames: redrawn in place on a terminal, one after another anywhere else.
use super::console::{self, Ending, Failure};
use crate::game::Board;
use crate::run::signals::Interrupt;
use crate::view::frames::Frame;
use crate::view::painter::Painter;
use ::console::{Key, Term};
use anstream::{AutoStream, ColorChoice};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const POLL: Duration = Duration::from_millis(20);

/// What brings the next frame.
#[derive(Clone, Copy)]
pub enum Pace {
    Delay(Duration),
    /// A key on the terminal.
    Key,
    /// A line of standard input. Once that has ended, nothing waits.
    Line,
}

enum Step {
    Forward,
    Back,
    Quit,
}

impl Step {
    fn of_key(key: Key) -> Step {
        match key {
            Key::Char('q' | 'Q') | Key::Escape | Key::CtrlC => Step::Quit,
            Key::Char('b' | 'B') | Key::ArrowLeft | Key::ArrowUp | Key::Backspace => Step::Back,
            _ => Step::Forward,
        }
    }

    fn of_line(line: &str) -> Step {
        line.trim().parse().map_or(Step::Forward, |letter| Step::of_key(Key::Char(letter)))
    }
}

impl Pace {
    fn wait(self, interrupt: &Interrupt) -> Step {
        let started = Instant::now();
        match self {
            Pace::Delay(delay) => {
                while started.elapsed() < delay && !interrupt.has_come() {
                    std::thread::sleep(delay.saturating_sub(started.elapsed()).min(POLL));
                }
                Step::Forward
            }
            Pace::Key => {
                let terminal = if io::stdout().is_terminal() { Term::stdout() } else { Term::stderr() };
                let key = terminal.read_key_raw().unwrap_or(Key::Escape);
                // A signal that cuts the read short comes as this key too.
                if key == Key::CtrlC {
                    interrupt.press_ctrl_c();
                }
                Step::of_key(key)
            }
            Pace::Line => {
                // A read goes on through a signal, so it waits on a thread of its own.
                let reader = std::thread::spawn(|| io::stdin().lines().next());
                while !reader.is_finished() {
                    if interrupt.has_come() {
                        return Step::Quit;
                    }
                    std::thread::sleep(POLL / 20);
                }
                if let Ok(Some(Ok(line))) = reader.join() { Step::of_line(&line) } else { Step::Forward }
            }
        }
    }
}

/// Shows `frames`, whose first has `board`, and then the `closing` line.
pub fn play(board: &Board, frames: &[Frame], pace: Pace, closing: &str) -> Ending {
    let interrupt = Interrupt::on_signals();
    let stdout = io::stdout();
    let in_place = stdout.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let in_colour = in_place && AutoStream::choice(&stdout) != ColorChoice::Never;
    let painter = Painter::new(board, in_colour, !matches!(pace, Pace::Delay(_)));
    let mut screen = Screen { out: AutoStream::always(stdout), painter, in_place, drawn: 0 };
    let shown = screen.show_all(frames, pace, &interrupt);
    if in_place {
        let _ = write!(screen.out, "{SHOW_CURSOR}").and_then(|()| screen.out.flush());
    }
    console::unless_interrupted(&interrupt)?;
    match shown {
        Ok(()) => console::print(format!("\n{closing}\n")),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(Failure::Untold(format!("cannot write the frames: {error}"))),
    }
}

struct Screen {
    out: AutoStream<io::Stdout>,
    painter: Painter,
    in_place: bool,
    /// The lines of the last frame.
    drawn: usize,
}

impl Screen {
    fn show_all(&mut self, frames: &[Frame], pace: Pace, interrupt: &Interrupt) -> io::Result<()> {
        let mut index = 0;
        while let Some(frame) = frames.get(index).filter(|_| !interrupt.has_come()) {
            let is_last = index + 1 == frames.len();
            self.show(frame, is_last)?;
            match if is_last { Step::Quit } else { pace.wait(interrupt) } {
                Step::Forward => index += 1,
                Step::Back => index = index.saturating_sub(1),
                Step::Quit => break,
            }
        }
        Ok(())
    }

    fn show(&mut self, frame: &Frame, is_last: bool) -> io::Result<()> {
        // What scrolls or wraps cannot be redrawn, so only the last frame may be larger than the window.
        let window = Term::stdout().size_checked().filter(|_| self.in_place && !is_last);
        let (width, height) = window.map_or((usize::MAX, usize::MAX), |(rows, columns)| (columns.into(), rows.into()));
        let lines = self.painter.lines(frame, width - 1);
        let lines = &lines[lines.len().saturating_sub(height - 1)..];
        let (start, line_end) = match (self.in_place, self.drawn) {
            (true, 0) => (HIDE_CURSOR.to_owned(), CLEAR_REST_OF_LINE),
            (true, drawn) => (format!("\r\x1b[{drawn}A"), CLEAR_REST_OF_LINE),
            (false, drawn) => ("\n".repeat(drawn.min(1)), ""),
        };
        self.drawn = lines.len();
        let text: String = lines.iter().map(|line| format!("{line}{line_end}\n")).collect();
        self.out.write_all((start + &text).as_bytes())?;
        self.out.flush()
    }
}
