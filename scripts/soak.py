#!/usr/bin/env python3
"""Abuses `samegame solve`, and checks that no answer is ever illegal, worse or lost. Linux only.

    scripts/soak.py [--kills 300] [--races 30]
"""
import argparse
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import command, require, require_no_loss, samegame, scores_on_disk, wait_until

QUIET = subprocess.DEVNULL


def kills(boards: Path, work: Path, count: int) -> str:
    """The folder is emptied now and then, since young answers are rewritten most often."""
    chance, out, improvements = random.Random(1), work / "kills", 0
    before: dict[str, int] = {}
    for kill in range(count):
        if kill % 5 == 0:
            shutil.rmtree(out, ignore_errors=True)
            before = {}
        budget = chance.choice(["1ms", "3ms", "20ms", "1h"])
        run = subprocess.Popen(command("solve", boards, "--time", budget, "--out-dir", out), stdout=QUIET, stderr=QUIET)
        time.sleep(chance.uniform(0, {"1ms": 0.04, "3ms": 0.06}.get(budget, 0.35)))
        run.kill()
        run.wait()
        after = scores_on_disk(boards, out)
        require_no_loss(before, after, out)
        improvements += sum(score != before.get(board) for board, score in after.items())
        before = after
    return f"{count} kills, among {improvements} changes of answer: none illegal, worse or lost"


def races(boards: Path, work: Path, count: int) -> str:
    for race in range(count):
        out = work / f"race-{race}"
        start = lambda budget: subprocess.Popen(
            command("solve", boards, "--time", budget, "--threads", 1, "--out-dir", out, "--json", "--quiet"),
            stdout=subprocess.PIPE,
        )
        runs = [start(budget) for budget in ["2ms", "2ms", "3ms", "5ms"]]
        summaries = [json.loads(run.communicate()[0])["boards"] for run in runs]
        require(all(run.returncode == 0 for run in runs), "a racing run failed")
        best = {row[0]["board"]: max(board["search_score"] for board in row) for row in zip(*summaries)}
        require_no_loss(best, scores_on_disk(boards, out), out)
    return f"{count} races of 4 runs on one folder: each board kept the best that any run found"


def signals(boards: Path, work: Path) -> str:
    slowest = 0.0
    for number in [signal.SIGINT, signal.SIGTERM]:
        out = work / number.name
        run = subprocess.Popen(["nohup", *command("solve", boards, "--time", "8h", "--out-dir", out)],
                               stdin=QUIET, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        wait_until(lambda: len(list(out.glob("*.out"))) == len(list(boards.iterdir())), "first answers")
        assert run.stdout
        run.stdout.close()
        run.send_signal(signal.SIGHUP)
        time.sleep(0.5)
        require(run.poll() is None, "a hang-up ended a run under nohup")
        sent = time.monotonic()
        run.send_signal(number)
        require(run.wait() == 128 + number, f"{number.name} gave exit code {run.returncode}")
        slowest = max(slowest, time.monotonic() - sent)
        scores_on_disk(boards, out)
    return f"nohup survives a hang-up and a closed pipe; SIGINT and SIGTERM end a run within {slowest * 1000:.0f} ms"


def full_disk(boards: Path, disk: Path) -> None:
    """Runs in a mount namespace of its own, where it may mount a small disk."""
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "none", disk], check=True)
    board, notes = sorted(boards.iterdir())[0], boards.parent / "notes.txt"
    samegame("solve", board, "--playouts", 1, "--out-dir", disk)
    with notes.open("w") as stderr:
        run = subprocess.Popen(command("solve", board, "--time", "1h", "--out-dir", disk), stdout=QUIET, stderr=stderr)
    wait_until(lambda: (disk / "samegame.log.jsonl").read_text().count('"event":"board"') == 2, "the run to start")

    def fill_and_see_complaint() -> bool:
        subprocess.run(f"cat /dev/zero >> '{disk}/filler'", shell=True, stderr=QUIET)
        return "will be retried" in notes.read_text()

    wait_until(fill_and_see_complaint, "a report of the full disk")
    before = scores_on_disk(boards, disk)
    require(before and run.poll() is None, "the full disk cost the answer or ended the run")
    refused = subprocess.run(command("solve", board, "--time", "1h", "--out-dir", disk), capture_output=True, timeout=30)
    require(refused.returncode == 1, "a run started on a full disk")
    (disk / "filler").unlink()
    wait_until(lambda: "saved again" in notes.read_text(), "the retry")
    run.terminate()
    run.wait()
    require_no_loss(before, scores_on_disk(boards, disk), disk)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--races", type=int, default=30)
    parser.add_argument("--on-small-disk", nargs=2, type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.on_small_disk:
        return full_disk(*args.on_small_disk)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        boards, disk = work / "boards", work / "disk"
        samegame("generate", "--count", 8, "--seed", 44, "--out-dir", boards)
        print(kills(boards, work, args.kills))
        print(races(boards, work, args.races))
        print(signals(boards, work))
        disk.mkdir()
        inside = [sys.executable, os.path.abspath(__file__), "--on-small-disk", str(boards), str(disk)]
        require(subprocess.run(["unshare", "--map-root-user", "--mount", *inside]).returncode == 0, "the full disk")
        print("a disk that fills keeps the old answer, is reported, and is written again once there is room")


if __name__ == "__main__":
    main()
