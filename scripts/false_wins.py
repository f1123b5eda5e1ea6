#!/usr/bin/env python3
"""Has `samegame bench` compare the default search with itself many times, and counts the winners that it names.

    scripts/false_wins.py COMPARISONS [BENCH FLAG...]
"""
import sys
import tempfile

from common import require, samegame_json

require(len(sys.argv) > 1, __doc__)
comparisons, wins = int(sys.argv[1]), 0
for number in range(comparisons):
    with tempfile.TemporaryDirectory() as folder:
        twice = ["--config", "default", "--config", "default", "--results", f"{folder}/bench.jsonl"]
        rows = samegame_json("bench", *twice, "--board-seed", number, "--seed", number, *sys.argv[2:])["rows"]
    wins += rows[1]["difference"]["verdict"] != "unclear"
print(f"{wins} winners in {comparisons} comparisons")
