#!/usr/bin/env python3
"""Runs the default search and a baseline program side by side, on one core each, and compares their totals.

    scripts/against_baseline.py BASELINE BOARDS RULES BASELINE_SECONDS OUR_SECONDS SEED...

BASELINE is called as `BASELINE RULES SECONDS BOARDS OUT SEED`, and prints `replays/s N` first.
"""
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from common import require, samegame_json

require(len(sys.argv) > 6, __doc__)
baseline, boards, rules, their_seconds, our_seconds, *seeds = sys.argv[1:]
pairs: list[tuple[int, int]] = []
our_rates: list[float] = []
their_rates: list[float] = []
for seed in seeds:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        running = subprocess.Popen([baseline, rules, their_seconds, boards, work / "theirs", seed], stdout=subprocess.PIPE)
        flags = ["--rules", rules, "--time", our_seconds, "--threads", "1", "--seed", seed]
        ours = samegame_json("solve", boards, *flags, "--out-dir", work / "ours")["boards"]
        their_rates.append(float(running.communicate()[0].split()[1]))
        theirs = samegame_json("check", boards, "--rules", rules, "--out-dir", work / "theirs")["boards"]
    pairs += [(own["score"], other["score"]) for own, other in zip(ours, theirs, strict=True)]
    our_rates += [board["playouts"] / board["seconds"] for board in ours]
differences = [own - other for own, other in pairs]
our_total, their_total = (sum(scores) / len(seeds) for scores in zip(*pairs))
reach = 2 * statistics.stdev(differences) / len(differences) ** 0.5
print(
    f"{rules}: ours at {our_seconds} s {our_total:.0f}, baseline at {their_seconds} s {their_total:.0f}; "
    f"{statistics.mean(differences):+.0f} ± {reach:.0f} a board over {len(pairs)} pairs; "
    f"replays/s {statistics.mean(our_rates):.0f} and {statistics.mean(their_rates):.0f}"
)
