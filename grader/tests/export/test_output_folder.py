import errno
import os
import signal
import threading
from pathlib import Path

import pytest

from sweeplab.errors import UserError
from sweeplab.export import folder
from sweeplab.export.folder import OutputFolder

OLD = {"students/ann.html": b"old", "students/gone.html": b"old", "results.json": b"old"}
NEW = {"students/ann.html": b"new", "students/bo.html": b"new", "results.json": b"new"}


def publish(path, files, command="grade"):
    return OutputFolder(path, command).publish(files.items())


def contents(path):
    files = (each for each in path.rglob("*") if each.is_file() and ".sweeplab" not in each.parts)
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


def test_only_its_own_files_are_replaced_and_removed(tmp_path):
    publish(tmp_path, OLD)
    (tmp_path / "students/notes.txt").write_bytes(b"mine")
    publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW | {"students/notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["results.json", "students", "students/ann.html/inside"])
def test_a_file_of_the_users_is_never_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(UserError, match="in the way"):
        publish(tmp_path, NEW)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_link_is_not_followed(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "out/students").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UserError, match="in the way"):
        publish(tmp_path / "out", NEW)
    assert contents(tmp_path) == {}


def test_edits_to_its_files_are_kept(tmp_path):
    publish(tmp_path, OLD)
    for name in ("students/ann.html", "students/gone.html"):
        (tmp_path / name).write_bytes(b"edited")
    assert publish(tmp_path, NEW).set_aside == (tmp_path / "students/ann.edited-1.html",)
    kept = {"students/ann.edited-1.html": b"edited", "students/gone.html": b"edited"}
    assert contents(tmp_path) == NEW | kept


def test_checking_one_student_does_not_replace_a_class(tmp_path):
    publish(tmp_path, OLD)
    with pytest.raises(UserError, match="results of `sweeplab grade`"):
        publish(tmp_path, NEW, "check")


def test_a_full_disk_leaves_the_last_results_whole(tmp_path, monkeypatch):
    publish(tmp_path, OLD)
    write = folder._write

    def run_out(path, content, **options):
        if path.name == "2":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content, **options)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(folder, "_write", run_out)
        publish(tmp_path, NEW)
    assert contents(tmp_path) == OLD
    publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("before", [{}, OLD])
@pytest.mark.parametrize("moves", range(len(NEW) + 2))
def test_a_run_killed_at_any_step_is_finished_by_the_next(tmp_path, before, moves):
    publish(tmp_path, before)
    if (child := os.fork()) == 0:
        replace, allowed = Path.replace, iter(range(moves))

        def replace_or_die(*paths):
            if next(allowed, None) is None:
                os.kill(os.getpid(), signal.SIGKILL)
            return replace(*paths)

        try:
            Path.replace = replace_or_die
            publish(tmp_path, NEW)
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    newer = dict.fromkeys(NEW, b"newer")
    assert publish(tmp_path, newer).set_aside == ()
    assert contents(tmp_path) == newer


def test_runs_at_once_leave_the_output_of_one_of_them(tmp_path):
    versions = [{f"students/{n + v}.html": b"%d" % v for n in range(20)} for v in range(6)]
    done = []
    threads = [
        threading.Thread(target=lambda files=files: done.append(publish(tmp_path, files)))
        for files in versions
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(done) == len(versions)
    assert contents(tmp_path) in versions
