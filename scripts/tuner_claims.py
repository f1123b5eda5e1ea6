#!/usr/bin/env python3
"""Holds what `samegame tune` claims against `samegame bench` on fresh boards, at a count of playouts.

For each seed it prints the head of the table, and what the file gains over its start. With --effects, each value is
also measured alone, to count the intervals that cover that figure.
"""

import argparse
import json
import math
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

SAMEGAME = os.environ.get("SAMEGAME", str(Path(__file__).resolve().parent.parent / "target/release/samegame"))
SIX = "hot,cold,main_weight,leftover_cost,deduction_weight,delay"


def samegame_json(folder: str, *arguments: object) -> Any:
    command = [SAMEGAME, *map(str, arguments), "--jobs=1", "--quiet", "--json"]
    return json.loads(subprocess.check_output(command, cwd=folder))


def agrees(effect: dict[str, Any], measured: dict[str, Any]) -> bool:
    """The second figure has an error too, so it is their difference that must cover zero."""
    reach = math.hypot(effect["high"] - effect["effect"], measured["high"] - measured["mean"])
    return bool(abs(effect["effect"] - measured["mean"]) <= reach)


def try_seed(seed: int, options: argparse.Namespace) -> list[bool]:
    shared = [f"--playouts={options.playouts}", f"--seed={seed}", *(f"--set={setting}" for setting in options.set)]
    with tempfile.TemporaryDirectory() as folder:
        total = f"--total-playouts={options.runs * options.playouts}"
        effects = samegame_json(folder, "tune", *shared, total, f"--only={SIX}")["effects"]
        line = f"seed {seed}: " + ", ".join(f"{effect['name']} {effect['effect']:+.0f}" for effect in effects[:3])
        if not options.boards:
            print(line, flush=True)
            return []
        moved = [effect for effect in effects if options.effects and effect["value"] != effect["start"]]
        alone = [f"--config={effect['name']}={effect['value']}" for effect in moved]
        flags = [f"--boards={options.boards}", f"--board-seed={seed}", "--config=default", "--config=params=tuned.toml"]
        _, whole, *singles = [
            row["difference"] for row in samegame_json(folder, "bench", *shared, *flags, *alone)["rows"]
        ]
    print(f"{line}; the file gains {whole['mean']:+.0f} ({whole['low']:+.0f} to {whole['high']:+.0f})", flush=True)
    return [agrees(effect, single) for effect, single in zip(moved, singles, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="+")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="the start")
    parser.add_argument("--playouts", type=int, default=4000, help="a board")
    parser.add_argument("--runs", type=int, default=1500, help="of that count, for each tuning")
    parser.add_argument("--boards", type=int, default=500, help="to measure on; 0 only tunes")
    parser.add_argument("--effects", action="store_true")
    options = parser.parse_args()
    covered = [covers for seed in options.seeds for covers in try_seed(seed, options)]
    if covered:
        print(f"{sum(covered)} of {len(covered)} intervals cover")


if __name__ == "__main__":
    main()
