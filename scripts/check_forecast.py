#!/usr/bin/env python3
"""Tests the forecast and the outlooks of `samegame status` against what further search gives.

Batches of ten generated boards are searched in runs that each double their time. Before each run, the forecast and
every board's outlook are noted; after it, what was gained.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any

from common import samegame, samegame_json

BATCH = 10

Status = dict[str, Any]


def doublings(seed: int, arguments: argparse.Namespace) -> Iterator[tuple[float, Status, Status]]:
    """The time a board before each doubling of one batch, and its status before and after."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        samegame("generate", "--size", arguments.size, "--count", BATCH, "--seed", seed, "--out-dir", folder)
        solve = ["solve", folder, "--rules", arguments.rules, "--threads", 1, "--quiet", "--time"]
        samegame(*solve, arguments.first)
        for doubling in range(arguments.doublings):
            seconds = arguments.first * 2**doubling
            before = samegame_json("status", folder)
            samegame(*solve, seconds)
            yield seconds, before, samegame_json("status", folder)


def report(cases: list[tuple[float, Status, Status]]) -> None:
    by_time: dict[float, list[tuple[int, int, bool]]] = defaultdict(list)
    by_outlook: dict[str, list[bool]] = defaultdict(list)
    for seconds, before, after in cases:
        gain = after["total"] - before["total"]
        if forecast := before["forecast"]:
            by_time[seconds].append((forecast["gain"], gain, forecast["low"] <= gain <= forecast["high"]))
        for old, new in zip(before["boards"], after["boards"]):
            by_outlook[old["outlook"]].append(new["score"] > old["score"])
    print("| Seconds a board | Batches | Mean forecast | Mean gain | In the range |\n|--:|--:|--:|--:|--:|")
    for seconds, batches in sorted(by_time.items()):
        expected, gains, hits = zip(*batches)
        print(f"| {seconds:g} | {len(batches)} | {mean(expected):.0f} | {mean(gains):.0f} | {sum(hits)} |")
    for outlook, gained in sorted(by_outlook.items()):
        print(f"{outlook}: {sum(gained)} of {len(gained)} boards gained")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="15")
    parser.add_argument("--rules", default="contest")
    parser.add_argument("--batches", type=int, default=10)
    parser.add_argument("--seed", type=int, default=4000, help="of the first batch's boards")
    parser.add_argument("--first", type=float, default=1, help="seconds a board in the first run")
    parser.add_argument("--doublings", type=int, default=2)
    arguments = parser.parse_args()
    report([case for batch in range(arguments.batches) for case in doublings(arguments.seed + batch, arguments)])


if __name__ == "__main__":
    main()
