#!/usr/bin/env python3
"""Reads a folder of real screenshots and its `hard` folder: as they are, spoiled, and with a crop and a size.

NAME.txt is the board in NAME.png, and the table in the folder's README.md has its outline as `x0, y0, x1, y1`. The
folder's own `spoil.py` spoils the pictures and counts the readings. It needs Pillow.
"""

import re
import runpy
import subprocess
import sys
from collections import Counter
from pathlib import Path

from common import command, require

LEAST_RIGHT = {"as taken": 0.85, "harmless": 0.95, "harmful": 0.0}
MOST_MISREAD = {"as taken": 0.0, "harmless": 0.0, "harmful": 0.02}


def main(folder: Path) -> None:
    spoil = runpy.run_path(str(folder / "spoil.py"))
    tallies = [spoil["tally"](command()[0], pictures) for pictures in (folder, folder / "hard")]
    for kind, least_right in LEAST_RIGHT.items():
        outcomes: Counter[str] = sum((tally[kind] for tally in tallies), Counter())
        print(f"{kind}: {outcomes['right']} right, {outcomes['refused']} refused, {outcomes['misread']} misread")
        require(outcomes["right"] >= least_right * outcomes.total(), "too many were refused")
        require(outcomes["misread"] <= MOST_MISREAD[kind] * outcomes.total(), "too many were misread")

    table = (folder / "README.md").read_text()
    outlines = re.findall(r"^\| `(\S+)` \|.*\| (\d+), (\d+), (\d+), (\d+) \|", table, re.MULTILINE)
    require(len(outlines) == len(list(folder.glob("*.png"))) > 0, "the table does not list every picture")
    for name, *corners in outlines:
        left, top, right, bottom = map(int, corners)
        rows = (folder / name).with_suffix(".txt").read_text().split()
        flags = f"--crop={left},{top},{right - left},{bottom - top}", f"--size={len(rows)}x{len(rows[0])}"
        done = subprocess.run(command("convert", folder / name, "--to", "grid", *flags), capture_output=True, text=True)
        is_right = spoil["canonical"](done.stdout.split()) == spoil["canonical"](rows)
        require(done.returncode == 0 and is_right, f"{name} was not read with {' '.join(flags)}:\n{done.stderr}")
    print(f"All {len(outlines)} were read with a crop and a size.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
