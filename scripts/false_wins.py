#!/usr/bin/env python3
"""Compares the default search with itself many times, and counts the winners that are named.

    scripts/false_wins.py COMPARISONS [BENCH FLAG...]
    scripts/false_wins.py COMPARISONS solve [SOLVE FLAG...]    three runs on ten boards, as `status` judges them
"""
import sys
import tempfile

from common import require, samegame, samegame_json

TWICE = ["--config", "default", "--config", "default"]


def bench_verdict(number: int, folder: str, flags: list[str]) -> str:
    seeds = ["--board-seed", number, "--seed", number]
    rows = samegame_json("bench", *TWICE, "--results", f"{folder}/bench.jsonl", *seeds, *flags)["rows"]
    return str(rows[1]["difference"]["verdict"])


def solve_verdict(number: int, folder: str, flags: list[str]) -> str:
    samegame("generate", "--count", 10, "--seed", number, "--out-dir", folder)
    for run in range(3):
        samegame("solve", folder, *TWICE, "--seed", 3 * number + run, *flags)
    return str(samegame_json("status", folder)["comparisons"][0]["verdict"])


require(len(sys.argv) > 1, __doc__)
comparisons, wins = int(sys.argv[1]), 0
verdict, flags = (solve_verdict, sys.argv[3:]) if sys.argv[2:3] == ["solve"] else (bench_verdict, sys.argv[2:])
for number in range(comparisons):
    with tempfile.TemporaryDirectory() as folder:
        wins += verdict(number, folder, flags) != "unclear"
print(f"{wins} winners in {comparisons} comparisons")
