#!/usr/bin/env python3
"""Two users take turns in one folder. It needs root, to act as them through setpriv."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from common import SAMEGAME, require, samegame, scores_on_disk

FIRST, SECOND, TEAM = 61001, 61002, 61000
ROOTLESS = ["unshare", "--map-root-user"]


def attempt_as(user: int, folder: Path, arguments: str, inside: list[str]) -> "subprocess.CompletedProcess[str]":
    become = ["setpriv", f"--reuid={user}", f"--regid={user}", f"--groups={TEAM}"]
    program = [*become, *inside, "../samegame", *arguments.split()]
    return subprocess.run(program, cwd=folder, umask=0o022, capture_output=True, text=True, timeout=120)


def run_as(user: int, folder: Path, arguments: str, inside: list[str]) -> None:
    """The run must succeed, with no word of a file that it cannot write."""
    done = attempt_as(user, folder, arguments, inside)
    require(done.returncode == 0 and "cannot" not in done.stderr, f"{user} in {folder}: {arguments}\n{done.stderr}")


def refuse_at_once_where_sticky(folder: Path) -> None:
    samegame("generate", "--count", 1, "--out-dir", folder)
    folder.chmod(0o1777)
    run_as(FIRST, folder, "solve . --playouts 1", [])
    before = sorted(folder.iterdir())
    done = attempt_as(SECOND, folder, "solve . --time 1h", [])
    require(done.returncode == 1 and "sticky bit" in done.stderr, done.stderr)
    require(sorted(folder.iterdir()) == before, "a refused run left files behind")


def take_turns(folder: Path, mode: int, second_inside: list[str]) -> None:
    samegame("generate", "--count", 1, "--out-dir", folder)
    os.chown(folder, 0, TEAM)
    folder.chmod(mode)
    scores: list[int] = []
    for user, playouts in [(FIRST, 1), (SECOND, 1000), (FIRST, 30000)]:
        inside = second_inside if user == SECOND else []
        run_as(user, folder, f"solve . --playouts {playouts} --seed 1 --threads 1", inside)
        for arguments in ["status .", "report .", f"bench . --playouts 10 --seed {playouts} --runs runs.csv"]:
            run_as(user, folder, arguments, inside)
        scores += scores_on_disk(folder, folder).values()
        if user == FIRST:
            (folder / ".samegame.lock").chmod(0o644)
    require(scores[0] < scores[1] < scores[2], f"{folder.name}: the answer was not replaced: {scores}")
    require(
        (folder / "samegame.log.jsonl").read_text().count('"event":"run"') == 3, f"{folder.name}: the log lacks a run"
    )
    require(len((folder / "bench.jsonl").read_text().splitlines()) == 3, f"{folder.name}: the journal lacks a run")
    require(
        (folder / "bench.jsonl").stat().st_mode & 0o022 & ~mode == 0,
        f"{folder.name}: the journal is more open than its folder",
    )


if os.geteuid() != 0:
    print("users: not checked, since that needs root")
    sys.exit()
with tempfile.TemporaryDirectory() as scratch:
    work = Path(scratch)
    work.chmod(0o755)
    shutil.copy(SAMEGAME, work / "samegame")
    take_turns(work / "open", 0o777, [])
    take_turns(work / "group", 0o770, [])
    take_turns(work / "setgid", 0o2770, [])
    refuse_at_once_where_sticky(work / "sticky")
    print("users: two share a folder's answers, lock, log, journal and outputs")
    if subprocess.run([*ROOTLESS, "true"], user=SECOND, capture_output=True).returncode == 0:
        take_turns(work / "rootless", 0o777, ROOTLESS)
        print("users: so does one in a rootless container")
    else:
        print("users: a rootless container was not checked, since this system allows none")
