#!/usr/bin/env python3
"""Plays Simon Tatham's Same Game from a screenshot, and compares the game's own ending and score with ours.

It needs Debian's sgt-puzzles, xvfb, xauth, xdotool, imagemagick, tesseract-ocr and tesseract-ocr-eng:

    xvfb-run -a scripts/play_real_game.py [GAME-ID]
"""

import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from common import command, require, samegame_json, wait_until

GAME = "/usr/games/sgt-samegame"
DEFAULT_ID = "15x10c4s2r#1"


@dataclass(frozen=True)
class Grid:
    x: int
    y: int
    width: int
    height: int
    rows: int
    columns: int

    def centre(self, row: int, column: int) -> tuple[int, int]:
        across, down = (column - 0.5) / self.columns, (row - 0.5) / self.rows
        return round(self.x + across * self.width), round(self.y + down * self.height)


def run(*arguments: object) -> str:
    return subprocess.run(list(map(str, arguments)), capture_output=True, text=True, check=True).stdout


def find_grid(shot: Path) -> Grid | None:
    """Where the board is on the screen, once the game has drawn it."""
    run("import", "-window", "root", shot)
    done = subprocess.run(command("convert", shot), capture_output=True, text=True)
    found = re.search(r"--crop (\d+),(\d+),(\d+),(\d+) --size (\d+)x(\d+)", done.stderr)
    return Grid(*map(int, found.groups())) if found and done.returncode == 0 else None


def status_line(grid: Grid, picture: Path) -> str:
    under_board = f"{grid.width}x60+0+{grid.y + grid.height + 10}"
    run("import", "-window", "root", "-crop", under_board, "-resize", "400%", picture)
    return " ".join(run("tesseract", picture, "-").split())


def play(folder: Path) -> None:
    shot = folder / "shot.png"
    wait_until(lambda: find_grid(shot), "the game's window")
    grid = find_grid(shot)
    assert grid
    ours = samegame_json("solve", shot, "--rules", "tatham", "--time", "1s")["boards"][0]
    moves = shot.with_suffix(".out").read_text().splitlines()[1:]
    for move in moves:
        # The first click selects a group, and the second removes it.
        run("xdotool", "mousemove", *grid.centre(*map(int, move.split())), "click", 1, "click", 1)
    time.sleep(1)
    expected = f"{'Cannot move!' if ours['tiles_left'] else 'COMPLETE!'} Score: {ours['score']}"
    shown = status_line(grid, folder / "status.png")
    require(re.search(rf"{expected}\b", shown), f"the game says `{shown}`, and we said `{expected}`")
    print(f"After {len(moves)} moves the game says `{expected}`, as we did.")


def main(game_id: str) -> None:
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen([GAME, game_id], stderr=subprocess.DEVNULL) as game:
        try:
            play(Path(folder))
        finally:
            game.terminate()


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else DEFAULT_ID)
