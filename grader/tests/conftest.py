import os
from pathlib import Path

import pytest

from sweeplab.kit import load_kit

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One kit build serves every test. Set SWEEPLAB_CACHE to keep it between runs."""
    folder = os.environ.get("SWEEPLAB_CACHE") or str(tmp_path_factory.getbasetemp() / "cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SWEEPLAB_CACHE", folder)
        yield Path(folder)


@pytest.fixture(scope="session")
def kit():
    return load_kit()


@pytest.fixture(scope="session")
def sample_class():
    return SAMPLES / "class"


@pytest.fixture(scope="session")
def sample_course():
    return SAMPLES / "course.toml"
