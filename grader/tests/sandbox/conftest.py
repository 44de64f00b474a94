import multiprocessing
import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from sweeplab.sandbox.bubblewrap import Bubblewrap
from sweeplab.sandbox.host import NoSandbox, SeparateUser
from sweeplab.sandbox.isolation import survey
from sweeplab.tools import find_compiler

NOBODY = 65534
# Only root can try the other two.
ISOLATING = ["bubblewrap", *(["ordinary-user", "separate-user"] if os.geteuid() == 0 else [])]


class AsOrdinaryUser:
    """bubblewrap as an instructor who is not root runs it."""

    def __init__(self, host, open_folder):
        self.host = replace(host, supervisor=Path(shutil.copy(host.supervisor, open_folder)))

    def run(self, job):
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
            return pool.submit(_run_as_nobody, self.host, job).result()

    def close(self):
        pass


def _run_as_nobody(host, job):
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    return Bubblewrap(replace(host, secrets=())).run(job)


@pytest.fixture(scope="session")
def host(kit):
    return survey(kit, find_compiler())


@pytest.fixture
def open_folder():
    """One that every user may read and write, so that only the sandbox protects it."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)


def _opened(name, host, open_folder):
    kinds = {kind.name: kind for kind in (Bubblewrap, SeparateUser, NoSandbox)}
    made = kinds[name](host) if name in kinds else AsOrdinaryUser(host, open_folder)
    yield made
    made.close()


@pytest.fixture(params=ISOLATING)
def sandbox(request, host, open_folder):
    yield from _opened(request.param, host, open_folder)


@pytest.fixture(params=[*ISOLATING, "none"])
def limited(request, host, open_folder):
    """Every way of running a job, since the limits hold without isolation too."""
    yield from _opened(request.param, host, open_folder)
