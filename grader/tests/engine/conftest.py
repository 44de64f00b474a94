import pytest
from engine_support import stage_of

from sweeplab.compiling import module
from sweeplab.engine import Engine
from sweeplab.sandbox.base import Sandbox
from sweeplab.verdict import Limits, Settings


@pytest.fixture(scope="session")
def settings():
    """Short limits, since many tests run into them."""
    return Settings("a secret", limits=Limits(cpu_seconds=0.2, compile_seconds=4, memory_mb=256))


@pytest.fixture(scope="session")
def stages(kit):
    return [stage_of(kit, "01"), stage_of(kit, "04")]


@pytest.fixture(scope="session", autouse=True)
def patient_wall_clock():
    """A compile must meet its limit of processor time first, however busy the other tests are."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_WALL_PER_CPU_SECOND", 30)
        yield


@pytest.fixture(scope="session")
def engine(kit, stages, settings):
    with Engine.prepare(kit, stages, settings) as prepared:
        yield prepared


@pytest.fixture
def jobs(monkeypatch):
    """Every job that a sandbox is given during the test."""
    seen, run = [], Sandbox.run

    def watched(sandbox, job):
        seen.append(job)
        return run(sandbox, job)

    monkeypatch.setattr(Sandbox, "run", watched)
    return seen
