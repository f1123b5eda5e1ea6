#!/usr/bin/env python3
"""Runs jawbreaker on a pseudo-terminal: colour, NO_COLOR, redrawing in place, and the cursor after Ctrl-C."""
import os
import pty
import signal
import subprocess

from common import JAWBREAKER, ROOT, require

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


code, output = on_terminal("0")
require(code == 0 and COLOUR in output and UP in output and b"Tiles left" in output, "no colour or no redrawing")
code, output = on_terminal("0", NO_COLOR="1")
require(code == 0 and COLOUR not in output and UP in output, "NO_COLOR was not honoured")
code, output = on_terminal("1h", interrupt=True)
require(code == 130 and output.startswith(HIDE) and output.endswith(SHOW), "Ctrl-C left the cursor hidden")
print("terminal: colour, NO_COLOR, redrawing and Ctrl-C work")
