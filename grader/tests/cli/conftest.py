import signal
from collections import namedtuple

import pytest
from classroom import FakeEngine, course_text, write_upload
from cli.desk import write

from sweeplab.cli import app, steps

Ending = namedtuple("Ending", "code out err")


@pytest.fixture
def sweeplab(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that holds a course file and a class of two."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SWEEPLAB_DEBUG", raising=False)
    monkeypatch.setattr(steps, "start_engine", lambda plan, sandbox: FakeEngine(plan.stages))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    write_upload(tmp_path / "class/ann", {"01": "// by Ann", "02": ""})
    write_upload(tmp_path / "class/bo", {"01": "", "02": "// failed 0.5 border-printed"})
    write("course.toml", course_text())

    def run(command):
        with pytest.raises(SystemExit) as ending:
            app.run(command.split())
        return Ending(ending.value.code, *capsys.readouterr())

    return run
