import os
from pathlib import Path

import pytest
from kit import copy_kit


@pytest.fixture(scope="session", autouse=True)
def grader_cache(tmp_path_factory):
    """The grader's own tests use the same folder, so one build of the kit serves both."""
    folder = os.environ.get("SWEEPLAB_CACHE") or str(tmp_path_factory.getbasetemp() / "cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SWEEPLAB_CACHE", folder)
        yield


@pytest.fixture(scope="session")
def built_kit(tmp_path_factory):
    """One copy for all tests. SWEEPLAB_TEST_KIT names a folder that keeps it between runs."""
    folder = Path(os.environ.get("SWEEPLAB_TEST_KIT") or tmp_path_factory.mktemp("kit"))
    kit = copy_kit(folder / "OneDrive - Uni" / "作业 (1)")
    kit.start_afresh()
    kit.configure("-DCMAKE_CXX_FLAGS=-D_GLIBCXX_ASSERTIONS")  # as g++ 15 has them unasked
    built = kit.run("cmake", "--build", "build", "--parallel", "2", "--target", "given-programs")
    assert built.returncode == 0, built.stdout
    kit.ctest("-R", "01")
    return kit


@pytest.fixture
def kit(built_kit):
    """That copy, with every stage at its starter."""
    built_kit.start_afresh()
    return built_kit
