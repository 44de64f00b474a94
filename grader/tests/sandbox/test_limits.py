"""Every command here ends by itself, so that a broken limit fails a test and harms nothing."""

import os
import secrets
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from engine_support import processes_with, wait_until

from sweeplab.errors import GraderFault
from sweeplab.sandbox import scratch
from sweeplab.sandbox.host import NoSandbox
from sweeplab.sandbox.job import Budget, Job

SPIN = "while ((SECONDS < 20)); do :; done"


def run(sandbox, script, *arguments, **budget):
    return sandbox.run(Job(("/bin/bash", "-c", script, *arguments), Budget(**budget)))


def test_cpu_time_is_counted_over_all_processes(limited):
    outcome = run(limited, f"({SPIN}) & ({SPIN}) & wait", cpu_seconds=0.2)
    assert outcome.stopped_by == "cpu"
    assert outcome.cpu_seconds < 1


def test_a_sleeper_meets_the_wall_clock(limited):
    outcome = run(limited, "sleep 20", wall_seconds=0.3)
    assert outcome.stopped_by == "wall"
    assert outcome.idle_seconds > 0


def test_only_the_process_that_eats_memory_is_stopped(limited):
    script = "(head -c 400M /dev/zero; sleep 2) | tail -n 1 > /dev/null; echo went on"
    outcome = run(limited, script, memory_mb=32)
    assert outcome.out_of_memory
    assert outcome.output.endswith(b"went on\n")


def test_processes_are_capped(limited):
    outcome = run(limited, "for i in {1..60}; do sleep 5 & done; wait")
    assert outcome.stopped_by == "processes"


def test_one_file_is_capped(limited):
    assert run(limited, "head -c 3M /dev/zero > big", disk_mb=1).code != 0


def test_many_files_are_capped(limited):
    outcome = run(limited, "mkdir d; for i in {1..200}; do : > d/$i; done; sleep 5", disk_mb=4)
    assert outcome.stopped_by == "disk"


def test_a_flood_of_output_is_cut(limited):
    outcome = run(limited, "head -c 20M /dev/zero", output_bytes=1000)
    assert (outcome.code, len(outcome.output)) == (0, 1000)


def test_a_child_in_its_own_session_does_not_outlive_the_job(limited):
    marker = secrets.token_hex(6)
    script = """setsid bash -c ': > up; sleep 20; :' "$0" & until [ -e up ]; do sleep 0.01; done"""
    assert run(limited, script, marker).code == 0
    assert processes_with(marker) == []


@pytest.mark.parametrize("wanted", [True, False])
def test_nothing_outlives_a_grader_that_is_killed(host, wanted):
    marker = secrets.token_hex(6)
    program = f"""
import os
from sweeplab.tools import find_compiler
from sweeplab.kit import load_kit
from sweeplab.sandbox.isolation import open_sandbox, survey
from sweeplab.sandbox.job import Job
sandbox = open_sandbox(survey(load_kit(), find_compiler()), wanted={wanted})
sandbox.run(Job(("/bin/bash", "-c", "sleep 50 & sleep 50; :", os.environ["MARKER"])))
"""
    environment = os.environ | {"MARKER": marker}
    with subprocess.Popen([sys.executable, "-c", program], env=environment) as grader:
        wait_until(lambda: len(processes_with(marker)) >= 2)
        grader.kill()
    wait_until(lambda: not processes_with(marker), seconds=10)


def test_a_full_disk_is_the_machines_fault(host, monkeypatch):
    sandbox = NoSandbox(host)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(GraderFault, match="full"):
        run(sandbox, "true")
    sandbox.close()


def test_a_killed_runs_folder_is_removed_and_a_live_ones_is_not(open_folder, monkeypatch):
    monkeypatch.setattr(scratch.tempfile, "tempdir", str(open_folder))
    live, abandoned = scratch.Scratch(), open_folder / "sweeplab-run-killed"
    abandoned.mkdir()
    for folder in (live.path, abandoned):
        os.utime(folder, (0, 0))
    scratch.Scratch().close()
    assert list(open_folder.iterdir()) == [live.path]
    live.close()
