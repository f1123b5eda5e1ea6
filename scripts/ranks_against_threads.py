#!/usr/bin/env python3
"""Compares two MPI ranks of one thread with one process of two threads, in equal wall time.

    scripts/ranks_against_threads.py apart|racing BOARDS SECONDS

BOARDS is how many to generate. `apart` hands the ranks many boards at once, so that each takes its own for twice
SECONDS. `racing` hands them two, so that both race on each. SAMEGAME must be a build with the `mpi` feature.
"""
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from common import MPIRUN, command, require, samegame, samegame_json

require(len(sys.argv) == 4 and sys.argv[1] in ("apart", "racing"), __doc__)
count, seconds = int(sys.argv[2]), float(sys.argv[3])
at_once, rank_seconds = (50, 2 * seconds) if sys.argv[1] == "apart" else (2, seconds)
pairs: list[tuple[int, int]] = []
with tempfile.TemporaryDirectory() as folder:
    work = Path(folder)
    samegame("generate", "--count", count, "--seed", 3000, "--out-dir", work)
    boards = sorted(work.glob("*.in"))
    for first in range(0, count, at_once):
        batch = boards[first : first + at_once]
        threads = samegame_json("solve", *batch, "--time", seconds, "--threads", 2, "--out-dir", work / "threads")
        flags = ["--time", rank_seconds, "--threads", 1, "--out-dir", work / "ranks", "--mpi", "--json", "--quiet"]
        ranks = json.loads(subprocess.check_output([*MPIRUN, "-n", "2", *command("solve", *batch, *flags)]))
        pairs += [(own["score"], other["score"]) for own, other in zip(ranks["boards"], threads["boards"], strict=True)]
usual = statistics.mean(other for _, other in pairs)
percentages = [100 * (own - other) / usual for own, other in pairs]
reach = 2 * statistics.stdev(percentages) / len(percentages) ** 0.5
print(f"threads {usual:.0f} a board; ranks {statistics.mean(percentages):+.2f}% ± {reach:.2f}% over {len(pairs)} boards")
