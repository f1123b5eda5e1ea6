#!/usr/bin/env python3
"""Reads a folder of real screenshots, first with no flag, then with a crop and a size.

NAME.txt is the board in NAME.png, and the table in the folder's README.md has its outline as `x0, y0, x1, y1`.
"""

import re
import subprocess
import sys
from pathlib import Path

from common import command, require

LEAST_SHARE_UNAIDED = 0.8


def pattern(text: str) -> list[str]:
    """The rows without empty cells on top or at the right, and with the colours named as they first appear."""
    names = {"-": "-"}
    rows = [row.rstrip("-") for row in text.split() if row.strip("-")]
    return ["".join(names.setdefault(cell, chr(ord("a") + len(names))) for cell in row) for row in rows]


def is_read(picture: Path, board: str, *flags: str) -> bool:
    """Whether the picture was read. To refuse it is allowed, and to misread it is not."""
    done = subprocess.run(command("convert", picture, "--to", "grid", *flags), capture_output=True, text=True)
    require(done.returncode in (0, 1), f"{picture} exited {done.returncode}:\n{done.stderr}")
    require(done.returncode or pattern(done.stdout) == pattern(board), f"{picture} was misread:\n{done.stdout}")
    return done.returncode == 0


def main(folder: Path) -> None:
    table = (folder / "README.md").read_text()
    outlines = re.findall(r"^\| `(\S+)` \|.*\| (\d+), (\d+), (\d+), (\d+) \|", table, re.MULTILINE)
    require(len(outlines) == len(list(folder.glob("*.png"))) > 0, "the table does not list every picture")
    unaided = 0
    for name, *corners in outlines:
        left, top, right, bottom = map(int, corners)
        board = (folder / name).with_suffix(".txt").read_text()
        rows = board.split()
        flags = f"--crop={left},{top},{right - left},{bottom - top}", f"--size={len(rows)}x{len(rows[0])}"
        unaided += is_read(folder / name, board)
        require(is_read(folder / name, board, *flags), f"{name} was refused with {' '.join(flags)}")
    print(f"Of {len(outlines)} screenshots, {unaided} were read with no flag, and all with a crop and a size.")
    require(unaided >= LEAST_SHARE_UNAIDED * len(outlines), "too many were refused")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
