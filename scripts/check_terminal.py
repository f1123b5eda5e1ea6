#!/usr/bin/env python3
"""Runs jawbreaker on a pseudo-terminal: colour, NO_COLOR, redrawing in place, and the cursor after Ctrl-C."""
import os
import pty
import signal
import subprocess
import tempfile
import termios
import time
from pathlib import Path

from common import JAWBREAKER, ROOT, command, require, wait_until

HIDE, SHOW, COLOUR, UP = b"\x1b[?25l", b"\x1b[?25h", b"\x1b[48;", b"\x1b[10A"


def on_terminal(delay: str, interrupt: bool = False, **variables: str) -> tuple[int, bytes]:
    ours, theirs = pty.openpty()
    arguments = [JAWBREAKER, str(ROOT / "data/jawbreaker.txt"), "--delay", delay]
    run = subprocess.Popen(arguments, stdout=theirs, env={"TERM": "xterm", **variables})
    os.close(theirs)
    output = os.read(ours, 1024)
    if interrupt:
        run.send_signal(signal.SIGINT)
    try:
        while chunk := os.read(ours, 1 << 16):
            output += chunk
    except OSError:  # Linux reports the end of a pseudo-terminal this way.
        pass
    return run.wait(), output


def stepping(keys: list[bytes], ending: "signal.Signals | None" = None) -> tuple[int, bytes]:
    """Presses `keys` under `show --step`, then sends the signal. The terminal must be left as it was."""
    ours, theirs = pty.openpty()
    usual = termios.tcgetattr(theirs)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "x.in").write_text("aab\nabb\nccb\n")
        Path(folder, "x.out").write_text("3\n1 1\n1 3\n3 1\n")
        run = subprocess.Popen(command("show", "x.in", "x.out", "--step"), cwd=folder, stdin=theirs, stdout=theirs, stderr=theirs)
        output = b""
        for frames, key in enumerate(keys, 1):
            while output.count(b"Move ") < frames:
                output += os.read(ours, 1 << 16)
            wait_until(lambda: termios.tcgetattr(theirs) != usual, "the wait for a key")
            os.write(ours, key)
        if ending:
            time.sleep(0.2)
            run.send_signal(ending)
        code = run.wait(timeout=60)
    require(termios.tcgetattr(theirs) == usual, "the terminal was left raw")
    return code, output


code, output = stepping([b" ", b"\x1b[D", b"q"])
require(code == 0 and output.count(b"Move 1 of") == 2, "the left arrow did not go back")
codes = [stepping([b"\x03"])[0], stepping([b""], signal.SIGINT)[0], stepping([b""], signal.SIGTERM)[0]]
require(codes == [130, 130, 143], f"a wait for a key ended with {codes}")
code, output = on_terminal("0")
require(code == 0 and COLOUR in output and UP in output and b"Tiles left" in output, "no colour or no redrawing")
code, output = on_terminal("0", NO_COLOR="1")
require(code == 0 and COLOUR not in output and UP in output, "NO_COLOR was not honoured")
code, output = on_terminal("1h", interrupt=True)
require(code == 130 and output.startswith(HIDE) and output.endswith(SHOW), "Ctrl-C left the cursor hidden")
print("terminal: colour, NO_COLOR, redrawing, stepping and Ctrl-C work")
