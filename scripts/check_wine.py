#!/usr/bin/env python3
"""Kills and interrupts the Windows program under Wine, and gives it a local time. check_windows.sh runs this."""

import json
import os
import random
import signal
import subprocess
import tempfile
import time
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from common import command, require, require_no_loss, samegame, samegame_json, scores_on_disk, wait_until

BOARDS = 4
KILLS = 20


def start(boards: Path, out: Path, *flags: object) -> "subprocess.Popen[str]":
    """Returns once the run has answered every board."""
    solve = command("solve", boards, "--out-dir", out, "--json", "--quiet", *flags)
    earlier_runs = set(out.glob(".samegame.run-*.json"))
    run = subprocess.Popen(solve, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    wait_until(lambda: set(out.glob(".samegame.run-*.json")) - earlier_runs or run.poll() == 0, "the run to start")
    wait_until(lambda: len(list(out.glob("*.out"))) == BOARDS, "the first answers")
    return run


def kills_lose_nothing(boards: Path, work: Path) -> None:
    chance = random.Random(1)
    for kill in range(KILLS):
        # Young answers are rewritten most often.
        out = work / f"killed {kill // 2}"
        before = scores_on_disk(boards, out)
        run = start(boards, out, "--time", chance.choice(["20ms", "100ms", "1h"]))
        time.sleep(chance.uniform(0, 0.1))
        run.kill()
        run.communicate()
        require_no_loss(before, scores_on_disk(boards, out), out)
    samegame("solve", boards, "--out-dir", out, "--time", "1ms")
    hidden = [file.name for file in out.glob(".*")]
    require(hidden == [".samegame.lock"], f"the next run left {hidden}")


def ctrl_c_saves_and_reports(boards: Path, out: Path) -> None:
    run = start(boards, out, "--time", "1h")
    for _ in range(10):
        require(samegame_json("status", out)["running"], "status does not see the run")
    # Wine turns this into the console's Ctrl-C event.
    run.send_signal(signal.SIGINT)
    summary = json.loads(run.communicate(timeout=60)[0])
    require(run.returncode == 130 and summary["interrupted"], f"Ctrl-C gave exit code {run.returncode}")
    require(summary["total"] == sum(scores_on_disk(boards, out).values()), "the summary is not what is on disk")


def ctrl_c_ends_a_wait_for_input() -> None:
    run = subprocess.Popen(command("solve", "-"), stdin=subprocess.PIPE)
    assert run.stdin
    # This is more than a pipe holds, so the program is reading once it is written.
    run.stdin.write(b"\n" * 100_000)
    run.stdin.flush()
    run.send_signal(signal.SIGINT)
    require(run.wait(timeout=60) == 130, f"Ctrl-C in a read gave exit code {run.returncode}")


def until_follows_the_zone_of_windows(boards: Path, out: Path) -> None:
    require("TZ" not in os.environ, "TZ would hide the zone that Windows reports")
    with Path("/etc/localtime").open("rb") as file:
        zone = ZoneInfo.from_file(file)
    end = int(time.time()) + 6
    clock_time = datetime.fromtimestamp(end, zone).strftime("%H:%M:%S")
    solve = command("solve", boards, "--out-dir", out, "--until", clock_time)
    subprocess.run(solve, check=True, capture_output=True, timeout=60)
    require(time.time() > end - 1 and len(scores_on_disk(boards, out)) == BOARDS, "--until ended early")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        boards = work / "Razarač balona"
        samegame("generate", "--count", BOARDS, "--name", "ploča é", "--out-dir", boards)
        kills_lose_nothing(boards, work)
        ctrl_c_saves_and_reports(boards, work / "prekinuto ž")
        ctrl_c_ends_a_wait_for_input()
        until_follows_the_zone_of_windows(boards, work / "until")
    print(f"Wine: {KILLS} kills lose nothing, Ctrl-C saves and reports, and --until keeps local time")


if __name__ == "__main__":
    main()
