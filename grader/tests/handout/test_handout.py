import json
import os
import re
import shutil
import subprocess
import zipfile

import pytest
from engine_support import stage_of, sweeplab, sweeplab_in_process, zip_contents

from sweeplab.course import parse_stage_range
from sweeplab.course.toml_file import read_toml
from sweeplab.handout import handout_files, with_needed_stages


def pack(path, *options, run=sweeplab_in_process):
    finished = run("handout", "--out", path, *options)
    assert finished.returncode == 0, finished.stderr
    return path


@pytest.fixture(scope="module")
def classic(sample_course, tmp_path_factory):
    path = tmp_path_factory.mktemp("handout") / "classic.zip"
    return pack(path, "--course", sample_course, run=sweeplab)


def test_it_holds_the_courses_stages_as_starters(classic, kit):
    files = zip_contents(classic)
    numbers = [
        stage.number for stage in kit.stages if f"stages/{stage.id}/checks/stage.json" in files
    ]
    assert " ".join(numbers) == "01 02 03 04 05 06 07 08 13"
    stage = stage_of(kit, "04")
    assert files[f"stages/{stage.id}/checks/starter.txt"] == kit.starter(stage).read_bytes()
    assert "stages/support/omitted/09-flags/flags.hpp" in files
    assert "stages/support/omitted/09-flags/flags.cpp" not in files
    for readme in ("README.md", "README.zh.md"):
        assert b"stack_expansion.cpp" in files[readme]
        assert b"flags.cpp" not in files[readme]


@pytest.mark.parametrize("options", [[], ["--stages", "01-02"], ["--language", "zh"]])
def test_no_handout_holds_a_file_that_a_student_edits(options, classic, kit, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeplab.cli.handout.chapter_files", lambda *_: {})
    files = zip_contents(pack(tmp_path / "kit.zip", *options))
    theirs = {f"stages/{stage.id}/{stage.file_name}" for stage in kit.default_stages}
    assert theirs.isdisjoint([*files, *zip_contents(classic)])
    assert ("stages/16-your-own-program/RULES.md" in files) == ("--stages" not in options)


def test_a_whole_program_has_the_courses_own_rules(tmp_path, monkeypatch):
    monkeypatch.setattr("sweeplab.cli.handout.chapter_files", lambda *_: {})
    (tmp_path / "course.toml").write_text(
        "format = 1\n[assignments.a]\nstages = { 16 = 20 }\nprogram = { rows = 12 }\n"
        "criteria = { 16 = { opens-area = 0 } }\n"
    )
    files = zip_contents(pack(tmp_path / "kit.zip", "--course", tmp_path / "course.toml"))
    folder = "stages/16-your-own-program"
    for name in ("RULES.md", "RULES.zh.md", "checks/messages.json"):
        assert b"12 x 9" in files[f"{folder}/{name}"]
        assert b"Opening a 0 opens" not in files[f"{folder}/{name}"]
    assert b'"rows": 12' in files[f"{folder}/checks/stage.json"]


def test_a_handout_carries_the_files_for_editors_but_nobodys_settings(classic):
    hidden = {name for name in zip_contents(classic) if name.startswith(".")}
    of_vs_code = ("c_cpp_properties", "extensions", "launch", "tasks")
    assert hidden == {".clang-format", ".clangd", ".gitignore"} | {
        f".vscode/{name}.json" for name in of_vs_code
    }


def test_setting_up_creates_a_missing_file_and_replaces_none(classic, kit, tmp_path):
    shutil.unpack_archive(classic, tmp_path)
    mine, missing = (tmp_path / "stages" / stage.id / stage.file_name for stage in kit.stages[:2])
    mine.write_text("// my week of work")
    shutil.unpack_archive(classic, tmp_path)
    configure = ["cmake", "-B", "build", "-DSWEEPLAB_SANITIZERS=OFF"]
    subprocess.run(configure, cwd=tmp_path, check=True, capture_output=True)
    assert mine.read_text() == "// my week of work"
    assert missing.read_bytes() == kit.starter(kit.stages[1]).read_bytes()


def test_without_a_course_it_has_every_stage(kit, tmp_path, monkeypatch):
    def one_file_for_each(_kit, stages, *_, **__):
        return {stage.id: b"" for stage in stages}

    monkeypatch.setattr("sweeplab.cli.handout.handout_files", one_file_for_each)
    monkeypatch.setattr("sweeplab.cli.handout.chapter_files", lambda *_: {})
    assert list(zip_contents(pack(tmp_path / "all.zip"))) == [stage.id for stage in kit.stages]


def test_it_carries_doctest_with_its_licence(classic):
    files = zip_contents(classic)
    assert b"DOCTEST_VERSION_MAJOR" in files["stages/support/doctest/doctest.h"]
    licence = files["stages/support/doctest/LICENSE.txt"]
    assert b"Viktor Kirilov" in licence
    assert b"Permission is hereby granted" in licence


def test_it_holds_no_solution_and_nothing_of_the_secret(classic, kit, sample_course):
    files = zip_contents(classic)
    everything = b"".join(files.values())
    assert not [name for name in files if name.startswith(("reference", "released"))]
    assert not [
        stage for stage in kit.default_stages if kit.reference(stage).read_bytes() in everything
    ]
    assert read_toml(sample_course)["seed"].encode() not in everything
    without_a_course = handout_files(kit, parse_stage_range("01-08,13", kit.stages), print)
    differing = {name for name, content in without_a_course.items() if files[name] != content}
    assert {name.rpartition("/")[2] for name in differing} == {
        "README.md",
        "README.zh.md",
        "stage.json",
    }


def test_stages_that_the_chosen_ones_call_come_along(kit):
    stages = with_needed_stages(kit, [stage_of(kit, "08")])
    assert [stage.number for stage in stages] == ["01", "04", "08"]


@pytest.mark.parametrize("number", ["12", "13"])
def test_a_suite_finds_what_it_shares_with_a_stage_that_is_left_out(number, kit):
    files = handout_files(kit, with_needed_stages(kit, [stage_of(kit, number)]), print)
    code = [files[name] for name in files if re.search(r"/(0.|1[23])-.*/checks/.*pp$", name)]
    included = set(re.findall(r'#include "(?:.*/)?(.+)"', b"".join(code).decode()))
    assert included <= {name.rpartition("/")[2] for name in files}


def test_a_release_holds_just_those_solutions_and_overwrites_nothing(classic, kit, tmp_path):
    files = zip_contents(pack(tmp_path / "release.zip", "--release", "01-03"))
    assert list(files.values()) == [kit.reference(stage).read_bytes() for stage in kit.stages[:3]]
    assert files.keys().isdisjoint(zip_contents(classic))


def test_out_replaces_only_a_zip_of_its_own(tmp_path):
    pack(pack(tmp_path / "ours.zip", "--release", "01"), "--release", "02")
    theirs = tmp_path / "download.zip"
    zipfile.ZipFile(theirs, "w").close()
    before = theirs.read_bytes()
    finished = sweeplab_in_process("handout", "--out", theirs, "--release", "01")
    assert (finished.returncode, theirs.read_bytes()) == (2, before)
    assert "download.zip exists" in finished.stderr


@pytest.mark.full
def test_a_student_who_missed_a_week_goes_on_from_the_handout_alone(classic, kit, tmp_path):
    home, stage = tmp_path / "扫雷 (1)", stage_of(kit, "04")
    shutil.unpack_archive(classic, home)
    shutil.copy(kit.reference(stage), home / "stages" / stage.id)
    offline = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--tmpfs", "/usr/include/doctest"]

    def run(*command):
        english = os.environ | {"SWEEPLAB_LANG": "en"}
        return subprocess.run(
            [*offline, *command], cwd=home, env=english, capture_output=True, text=True
        )

    assert run("cmake", "-B", "build").returncode == 0
    held_up = run("ctest", "--test-dir", "build", "-R", "04")
    assert held_up.returncode != 0
    assert "01" in json.loads((home / f"build/progress/{stage.id}.json").read_bytes())["feedback"]

    shutil.unpack_archive(pack(tmp_path / "release.zip", "--release", "01"), home)
    going_on = run("ctest", "--test-dir", "build", "-R", "04")
    assert going_on.returncode == 0, going_on.stdout
    assert "are used for 01," in going_on.stdout
    assert "Next: 02-board-display" in going_on.stdout
