from collections import namedtuple

import pytest
from classroom import FakeEngine, course_text, write_upload
from cli.desk import write
from engine_support import sweeplab_in_process

from sweeplab.cli import steps

Ending = namedtuple("Ending", "code out err")


@pytest.fixture
def sweeplab(tmp_path, monkeypatch):
    """Runs the command in a folder that holds a course file and a class of two."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SWEEPLAB_DEBUG", raising=False)
    monkeypatch.setattr(steps, "start_engine", lambda plan, sandbox: FakeEngine(plan.stages))
    write_upload(tmp_path / "class/ann", {"01": "// by Ann", "02": ""})
    write_upload(tmp_path / "class/bo", {"01": "", "02": "// failed 0.5 border-printed"})
    write("course.toml", course_text())

    def run(command):
        done = sweeplab_in_process(*command.split())
        return Ending(done.returncode, done.stdout, done.stderr)

    return run
