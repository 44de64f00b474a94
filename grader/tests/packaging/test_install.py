"""Installed into a clean environment, the grader gives the checkout's results."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from engine_support import sweeplab_in_process

from sweeplab.kit import load_kit

TOP = Path(__file__).parents[3]


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def without_checkout():
    """Either variable would let the installed command use this checkout's files."""
    leaks = ("SWEEPLAB_KIT", "PYTHONPATH")
    return {name: value for name, value in os.environ.items() if name not in leaks}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """uv builds it from the source distribution, which is thus tested too."""
    folder = tmp_path_factory.mktemp("dist")
    run("uv", "build", "--quiet", "--out-dir", folder, TOP)
    return next(folder.glob("*.whl"))


@pytest.fixture
def git_url(tmp_path):
    """The work tree as it is now, committed elsewhere, under the project's own .gitignore."""
    repository = tmp_path / "repository"
    git = ["git", f"--git-dir={repository}/.git", f"--work-tree={TOP}"]
    run("git", "init", "--quiet", repository)
    run(*git, "add", "--all", cwd=TOP)
    run(*git, "-c", "user.name=Sample", "-c", "user.email=s@example.com", "commit", "-qm", "All")
    return f"git+{repository.as_uri()}"


def test_the_wheel_carries_the_whole_kit(wheel):
    prefix = "sweeplab/kit_files/"
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.startswith(prefix)]
        carried = {name.removeprefix(prefix): archive.read(name) for name in names}
    chapter = {name: carried.pop(name) for name in list(carried) if name.startswith("docs/")}
    assert {"docs/en/index.md", "docs/zh/index.md", "docs/figures/depth.zh.svg"} <= chapter.keys()
    assert carried == {name: path.read_bytes() for name, path in load_kit(TOP).files().items()}
    assert {"CMakeLists.txt", "CMakePresets.json", "check.cmd"} <= carried.keys()


def test_the_wheel_carries_both_packages_whole(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    for package in (TOP / "grader/sweeplab", TOP / "docs/sweeplab_chapter"):
        files = [path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc"]
        assert files
        assert {path.relative_to(package.parent).as_posix() for path in files} <= names


@pytest.mark.full
@pytest.mark.parametrize("origin", ["wheel", "git_url"])
def test_an_installed_grader_gives_the_same_results_from_another_folder(
    origin, request, sample_class, sample_course, tmp_path
):
    run("uv", "venv", "--quiet", tmp_path / "venv")
    run("uv", "pip", "install", "--quiet", "-p", tmp_path / "venv", request.getfixturevalue(origin))
    shutil.copytree(sample_class, tmp_path / "class")
    grade = ["grade", "class", "--course", sample_course, "--stages", "01,04", "--out"]

    run(tmp_path / "venv/bin/sweeplab", *grade, "installed", cwd=tmp_path, env=without_checkout())
    assert sweeplab_in_process(*grade, "checkout", cwd=tmp_path).returncode == 0
    results = [(tmp_path / out / "results.json").read_text() for out in ("installed", "checkout")]
    assert results[0] == results[1]
    scores = {each["id"]: each["score"] for each in json.loads(results[0])["students"]}
    assert (len(scores), scores["20260001"], scores["20260009"]) == (12, 16, 0)


@pytest.mark.full
def test_an_installed_grader_packs_the_chapter_into_a_handout(wheel, tmp_path):
    run("uv", "venv", "--quiet", tmp_path / "venv")
    run("uv", "pip", "install", "--quiet", "-p", tmp_path / "venv", wheel)
    handout = ["handout", "--stages", "01", "--out", "handout.zip"]
    run(tmp_path / "venv/bin/sweeplab", *handout, cwd=tmp_path, env=without_checkout())
    with zipfile.ZipFile(tmp_path / "handout.zip") as archive:
        page = archive.read("chapter/zh/01-padded-board.html").decode()
        assert not [name for name in archive.namelist() if name.startswith("docs/")]
    assert "提示一" in page
    assert "参考答案" not in page
