#!/usr/bin/env python3
"""Runs thirty nights of eight hours on a clock that libfaketime speeds up, and checks what they leave."""

import json
import subprocess
import tempfile
from pathlib import Path

from common import command, require, samegame, samegame_json, scores_on_disk

NIGHTS = 30
NIGHT_SECONDS = 8 * 3600
SPEED = 40_000
BOARDS = 3
# The nights leave 35 to 65 kB of each, and a faster machine fills a larger archive.
MOST_BYTES = {"*.checkpoint": 400_000, "*.jsonl": 200_000, "*.html": 200_000}


def run_night(night: int, boards: Path, out: Path) -> None:
    solve = command("solve", boards, "--out-dir", out, "--total-time", NIGHT_SECONDS, "--threads", 1, "--quiet")
    configurations = ["--config", "default", "--config", "hot=40"]
    clock = ["faketime", "-f", f"{night - NIGHTS - 1}d x{SPEED}"]
    done = subprocess.run([*clock, *solve, *configurations], capture_output=True, text=True, check=False)
    require(done.returncode == 0, f"night {night} exited {done.returncode}:\n{done.stderr}")


def check_runs(out: Path, gain: int) -> None:
    status = samegame_json("status", out)
    runs = status["runs"]
    days = [run["began"][:10] for run in runs]
    require(len(set(days)) == len(runs) == NIGHTS and days == sorted(days), f"the runs began on {days}")
    require(sum(run["gain"] for run in runs) == gain, f"the runs' gains do not add up to {gain}")
    searched = sum(board["seconds"] for board in status["boards"])
    require(abs(sum(run["seconds"] for run in runs) - searched) < 1, "the runs' times differ from the boards'")
    require(searched > NIGHTS * NIGHT_SECONDS / 2, f"only {searched:.0f} s are on record")
    [comparison] = status["comparisons"]
    require(comparison["pairs"] == BOARDS and comparison["races"] >= NIGHTS, f"the comparison is {comparison}")
    require(status["forecast"] is not None, "there is no forecast")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        boards, out = Path(folder, "boards"), Path(folder, "out")
        samegame("generate", "--count", BOARDS, "--out-dir", boards)
        scores = []
        for night in range(1, NIGHTS + 1):
            run_night(night, boards, out)
            scores.append(scores_on_disk(boards, out))
        for earlier, later in zip(scores, scores[1:]):
            require(all(later[name] >= score for name, score in earlier.items()), f"{earlier} fell to {later}")
        check_runs(out, sum(scores[-1].values()) - sum(scores[0].values()))

        log = [json.loads(line) for line in (out / "samegame.log.jsonl").read_text().splitlines()]
        require(sum(entry["event"] == "run" for entry in log) == NIGHTS, "the log lacks a run")
        samegame("report", boards, "--out-dir", out, "--output", out / "report.html")
        require((out / "report.html").read_text().count("data-heading='run began'") == NIGHTS, "the report lacks a run")
        for pattern, most in MOST_BYTES.items():
            size = max(file.stat().st_size for file in out.glob(pattern))
            print(f"{pattern}: {size} bytes after {NIGHTS} nights")
            require(size < most, f"{pattern} has grown to {size} bytes")


if __name__ == "__main__":
    main()
