"""What the scripts share: running the program, and failing with a reason."""
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SAMEGAME = os.environ.get("SAMEGAME", str(ROOT / "target/release/samegame"))
JAWBREAKER = str(Path(SAMEGAME).with_name("jawbreaker"))
# Ranks on this machine alone, over shared memory.
MPIRUN = ["mpirun", "--oversubscribe", "--mca", "pml", "ob1", "--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo"]
MPIRUN += ["--allow-run-as-root"] if os.geteuid() == 0 else []
# Those flags are Open MPI's. The variable names the launcher of another library.
MPIRUN = os.environ.get("MPIRUN", "").split() or MPIRUN


def command(*arguments: object) -> list[str]:
    return [SAMEGAME, *map(str, arguments)]


def samegame(*arguments: object) -> str:
    """The standard output of a run that must succeed."""
    done = subprocess.run(command(*arguments), capture_output=True, text=True)
    require(done.returncode == 0, f"{' '.join(done.args)} exited {done.returncode}:\n{done.stderr}")
    return done.stdout


def samegame_json(*arguments: object) -> Any:
    return json.loads(samegame(*arguments, "--json"))


def scores_on_disk(boards: Path, answers: Path) -> dict[str, int]:
    """The score of every answer that exists. Each must be legal and finished."""
    present = [board for board in sorted(boards.glob("*.in")) if (answers / f"{board.stem}.out").exists()]
    checked = samegame_json("check", *present, "--out-dir", answers)["boards"] if present else []
    return {board["board"]: board["score"] for board in checked}


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {otherwise}")


def require_no_loss(before: dict[str, int], after: dict[str, int], out: Path) -> None:
    require(all(board in after and after[board] >= score for board, score in before.items()), f"{before} fell to {after}")
    require(not list(out.glob("*.aside-*")), "a file was damaged, and moved aside")


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        require(time.monotonic() < deadline, f"waited a minute for {what}")
        time.sleep(0.01)
