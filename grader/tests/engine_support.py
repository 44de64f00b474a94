"""Helpers shared by the tests of the engine and of what is packed from it."""

import hashlib
import io
import secrets
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

import pytest

from sweeplab.cli import app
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


def sweeplab_in_process(*arguments, cwd="."):
    """The same without Python's start, which takes longer than most commands."""
    out, err = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.chdir(cwd)
        patch.setattr(signal, "signal", lambda *_: None)
        with pytest.raises(SystemExit) as ending:
            app.run([*map(str, arguments)])
    return subprocess.CompletedProcess(arguments, ending.value.code, out.getvalue(), err.getvalue())


def zip_contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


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


COUNTING = """\
#include "mine_counting.hpp"
#include "padded_board.hpp"
{top}
namespace sweep {{
int count_mines(const Board& mines, int row, int col) {{
    int count = 0;
    for (int r = row - 1; r <= row + 1; ++r)
        for (int c = col - 1; c <= col + 1; ++c)
            count += mines[r][c] == '1';
    {counted}
    return count;
}}
int open_cell(const Board& mines, Board& shown, int row, int col) {{
    if (!is_playable(shown, row, col) || shown[row][col] != '*') return 0;
    {opening}
    shown[row][col] = static_cast<char>('0' + count_mines(mines, row, col));
    return 1;
}}
}}
"""


def counting(top="", opening="", counted=""):
    """A right answer to stage 04, with more code at its top or inside its functions."""
    return fresh(COUNTING.format(top=top, opening=opening, counted=counted))


def judge_counting(engine, text):
    verdicts = engine.judge({"04-mine-counting": source(text)})
    return next(verdict for verdict in verdicts if verdict.stage == "04-mine-counting")
