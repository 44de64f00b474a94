"""Helpers shared by the tests of the engine and of what is packed from it."""

import hashlib
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from sweeplab.submission import SourceFile, Submission

SWEEPLAB = [sys.executable, "-c", "from sweeplab.cli import main; main()"]


def stage_of(kit, number):
    return next(stage for stage in kit.stages if stage.number == number)


def source(text):
    return SourceFile("file.cpp", text, hashlib.sha256(text.encode()).hexdigest())


def fresh(text):
    """The same code as a file that no cache has seen."""
    return f"{text}\n// {secrets.token_hex(8)}\n"


def submission(name, texts):
    return Submission(name, name, {stage: source(text) for stage, text in texts.items()})


def sweeplab(*arguments, **options):
    command = [*SWEEPLAB, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def processes_with(marker):
    """The ids of the processes whose name or command line holds the marker."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if any(marker.encode() in (folder / name).read_bytes() for name in ("cmdline", "comm")):
                found.append(int(folder.name))
    return found


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
