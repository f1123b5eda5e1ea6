#!/usr/bin/env python3
"""Tests two and eight MPI ranks on this machine, over shared memory. SAMEGAME must be a build with the `mpi` feature."""
import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from common import MPIRUN, SAMEGAME, command, require, require_no_loss, samegame, scores_on_disk, wait_until


def start(work: Path, *arguments: object, others: int = 1) -> "subprocess.Popen[str]":
    """Every rank but 0 runs in an empty folder, where the relative paths lead nowhere."""
    solve = command("solve", *arguments, "--threads", 1, "--mpi", "--json")
    ranks = ["-n", "1", "-wdir", str(work), *solve, ":", "-n", str(others), "-wdir", str(work / "elsewhere"), *solve]
    return subprocess.Popen(MPIRUN + ranks, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(run: "subprocess.Popen[str]") -> dict[str, int]:
    stdout, stderr = run.communicate(timeout=120)
    require(run.returncode == 0 and "received 0" not in stderr, stderr)
    return {board["board"]: board["search_score"] for board in json.loads(stdout)["boards"]}


def rank_1_in(work: Path) -> int:
    programs = subprocess.check_output(["pgrep", "--exact", "samegame"]).split()
    return next(int(pid) for pid in programs if Path(f"/proc/{int(pid)}/cwd").resolve() == work / "elsewhere")


def of_another_version(work: Path) -> str:
    """A copy of the program in which the version's digits are changed."""
    version = samegame("--version").split()[1].encode()
    copy = work / "other-version"
    copy.write_bytes(Path(SAMEGAME).read_bytes().replace(version, version.translate(bytes.maketrans(b"0123456789", b"1234567890"))))
    copy.chmod(0o755)
    return str(copy)


with tempfile.TemporaryDirectory() as folder:
    work = Path(folder).resolve()
    boards = work / "boards"
    (work / "elsewhere").mkdir()
    samegame("generate", "--count", 5, "--out-dir", boards)
    for out, what, count in [("many", ["boards", "--time", "200ms"], 5), ("one", ["boards/igra.01.in", "--time", "2.5s"], 1)]:
        for others in [1, 7]:
            found = finish(start(work, *what, "--out-dir", f"{out}{others}", others=others))
            require(len(found) == count and found == scores_on_disk(boards, work / f"{out}{others}"), f"{found} is not on disk")

    run = start(work, "boards", "--time", "1h", "--out-dir", "killed")
    wait_until(lambda: any("[[" in file.read_text() for file in work.glob("killed/*.checkpoint")), "a checkpoint with games")
    before = scores_on_disk(boards, work / "killed")
    os.kill(rank_1_in(work), signal.SIGKILL)
    run.communicate(timeout=120)
    require(run.returncode != 0, "the job outlived its rank")
    after = finish(start(work, "boards", "--time", "20ms", "--out-dir", "killed"))
    require(len(before) == 5, f"only {before} was on disk before the kill")
    require_no_loss(before, after, work / "killed")
    require(not list((work / "elsewhere").iterdir()), "rank 1 wrote a file")

    solve = ["solve", str(boards), "--time", "1h", "--out-dir", str(work / "mixed"), "--mpi"]
    ranks = ["-n", "1", SAMEGAME, *solve, ":", "-n", "1", of_another_version(work), *solve]
    mixed = subprocess.run(MPIRUN + ranks, capture_output=True, text=True, timeout=120)
    require(mixed.returncode == 1 and "runs another version" in mixed.stderr, mixed.stderr)
    require(not (work / "mixed").exists(), "ranks of two versions began to work")
print("MPI: two and eight ranks share boards and race on one; two lose nothing when one is killed, and refuse another version")
