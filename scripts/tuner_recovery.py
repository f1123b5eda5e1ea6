#!/usr/bin/env python3
"""Compares tuners: each gets the same time on one core to recover from a detuned start, at 20 ms a board.

A tuner is the path of a `samegame` program, or `optuna`: its default sampler driving our Python package. The tuners
take turns, seed by seed. Files that FOLDER already holds are kept, and all are judged on the same fresh boards.
"""

import argparse
import importlib
import json
import os
import statistics
import subprocess
from pathlib import Path
from typing import Any

SAMEGAME = os.environ.get("SAMEGAME", str(Path(__file__).resolve().parent.parent / "target/release/samegame"))
SECONDS_A_BOARD = 0.02
DETUNED = {"chains": 1, "hot": 270, "cold": 40, "aim": 0, "main_weight": 1, "leftover_cost": 0, "deduction_weight": 1}
# Optuna compares raw scores, so all its trials play the same boards.
OPTUNA_BOARDS = 10


def samegame_json(*arguments: object) -> Any:
    return json.loads(subprocess.check_output([SAMEGAME, *map(str, arguments), "--json"]))


def tune_with_program(program: str, seconds: int, seed: int, file: Path) -> None:
    flags = [f"--time={SECONDS_A_BOARD}", f"--total-time={seconds}", f"--seed={seed}", f"--output={file}"]
    start = [f"--set={name}={value}" for name, value in DETUNED.items()]
    subprocess.run([program, "tune", "--jobs=1", "--fresh", "--quiet", *flags, *start], check=True)


def suggest(trial: Any, parameter: dict[str, Any]) -> Any:
    name, low, high = parameter["name"], parameter["low"], parameter["high"]
    is_wide = low > 0 and high > 20 * low
    if parameter["whole"]:
        return trial.suggest_int(name, int(low), int(high), log=is_wide)
    return trial.suggest_float(name, low, high, log=is_wide)


def tune_with_optuna(seconds: int, seed: int, file: Path) -> None:
    """On the parameters that `tune` takes. With `chains` set, `crowd` does nothing."""
    optuna, package = importlib.import_module("optuna"), importlib.import_module("samegame")
    listed = [entry for entry in samegame_json("params")["parameters"] if entry["name"] != "crowd"]
    tuned = [entry for entry in listed if entry["matters"] or entry["name"] in DETUNED]
    boards = [package.generate(seed=1000 * seed + number) for number in range(OPTUNA_BOARDS)]

    def mean_score(trial: Any) -> float:
        params = {entry["name"]: suggest(trial, entry) for entry in tuned}
        answers = [package.solve(board, time=SECONDS_A_BOARD, threads=1, params=params) for board in boards]
        return statistics.fmean(answer.score for answer in answers)

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.enqueue_trial({entry["name"]: DETUNED.get(entry["name"], entry["default"]) for entry in tuned})
    study.optimize(mean_score, timeout=seconds)
    file.write_text("".join(f"{name} = {value}\n" for name, value in study.best_params.items()))


def judge(files: dict[str, list[Path]], boards: int, folder: Path) -> None:
    configurations = [f"--config=params={file}" for of_tuner in files.values() for file in of_tuner]
    flags = [f"--time={SECONDS_A_BOARD}", f"--boards={boards}", f"--results={folder / 'bench.jsonl'}"]
    defaults, *rows = samegame_json("bench", "--jobs=1", "--quiet", *flags, "--config=default", *configurations)["rows"]
    for name, of_tuner in files.items():
        own, rows = rows[: len(of_tuner)], rows[len(of_tuner) :]
        by_board = zip(defaults["scores"], *(row["scores"] for row in own), strict=True)
        leads = [statistics.fmean(scores) - default for default, *scores in by_board]
        error = statistics.stdev(leads) / boards**0.5
        by_seed = ", ".join(f"{row['difference']['mean']:+.0f}" for row in own)
        print(f"{name}: {statistics.fmean(leads):+.0f} ± {2 * error:.0f} a board over the defaults; by seed {by_seed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tuners", nargs="+", metavar="NAME=TUNER")
    parser.add_argument("--seconds", type=int, default=60, help="for each tuning")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--boards", type=int, default=400, help="to judge on; 0 only tunes")
    options = parser.parse_args()
    tuners = dict(tuner.split("=", 1) for tuner in options.tuners)
    options.folder.mkdir(parents=True, exist_ok=True)
    files: dict[str, list[Path]] = {name: [] for name in tuners}
    for seed in range(1, options.seeds + 1):
        for name, tuner in tuners.items():
            file = options.folder / f"{name}-{options.seconds}s-{seed}.toml"
            files[name].append(file)
            if file.exists():
                continue
            if tuner == "optuna":
                tune_with_optuna(options.seconds, seed, file)
            else:
                tune_with_program(tuner, options.seconds, seed, file)
    if options.boards:
        judge(files, options.boards, options.folder)


if __name__ == "__main__":
    main()
