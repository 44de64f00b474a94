import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def grader_cache(tmp_path_factory):
    """The grader's own tests use the same folder, so one build of the kit serves both."""
    folder = os.environ.get("SWEEPLAB_CACHE") or str(tmp_path_factory.getbasetemp() / "cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SWEEPLAB_CACHE", folder)
        yield
