"""The fixtures of release 0.1, for the tests in release/."""

import json
import os
import shutil
from pathlib import Path

from engine_support import sweeplab

FIXTURES = Path(__file__).parent / "release/fixtures"


def read_json(path):
    return json.loads(path.read_bytes())


NAMES = read_json(FIXTURES / "names.json")
STAGES = NAMES["stages"]


def starter(stage):
    return (FIXTURES / "starters" / STAGES[stage]["file"]).read_bytes()


def answer(stage):
    return (FIXTURES / "answers" / STAGES[stage]["file"]).read_bytes()


def succeed(*arguments, cwd=None, **variables):
    """What `sweeplab` prints, with these environment variables added."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    finished = sweeplab(*arguments, cwd=cwd, env=environment)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def restore_progress(kit):
    """The student's files and the progress that 0.1 saved for them."""
    for stage in ("01-padded-board", "02-board-display"):
        kit.write(stage, answer(stage))
    kit.write("04", next(FIXTURES.glob("term/download/Ben*/mine_counting.cpp")).read_bytes())
    shutil.copytree(FIXTURES / "build/progress", kit.build / "progress", dirs_exist_ok=True)
