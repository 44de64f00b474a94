import json

import pytest
from engine_support import sweeplab_in_process

from sweeplab.course.toml_file import read_toml


@pytest.fixture(scope="module")
def students(sample_class, sample_course, tmp_path_factory):
    out = tmp_path_factory.mktemp("samples") / "out"
    finished = sweeplab_in_process("grade", sample_class, "--course", sample_course, "--out", out)
    assert finished.returncode == 0, finished.stderr
    return {
        each["id"]: each for each in json.loads((out / "results.json").read_bytes())["students"]
    }


def summary(student):
    found = {"passed": []}
    for stage in student["stages"]:
        share = {0: "none", stage["max_score"]: "all"}.get(stage["score"], "some")
        if (stage["status"], share) == ("passed", "all"):
            found["passed"].append(stage["id"][:2])
        elif (stage["status"], share) != ("missing", "none"):
            found[stage["id"][:2]] = " ".join([stage["status"], share, *stage["mistakes"][:1]])
    return found | {"passed": " ".join(found["passed"])}


def test_the_sample_class_gets_its_expected_results(students, sample_course):
    expected = read_toml(sample_course.with_name("expected.toml"))
    assert {number: summary(student) for number, student in students.items()} == expected
    assert (students["20260001"]["score"], students["20260009"]["score"]) == (100, 0)


def test_it_holds_an_empty_folder_and_files_as_chinese_windows_saves_them(sample_class):
    assert list((sample_class / "20260009-Ivo Empty").iterdir()) == []
    saved = (sample_class / "20260010-张样例/mine_counting.cpp").read_bytes()
    assert "清屏\r\n".encode("gbk") in saved


def test_every_lost_point_is_explained_without_this_machines_paths(students, shared_cache):
    stages = [stage for student in students.values() for stage in student["stages"]]
    assert all(stage["feedback"] for stage in stages if stage["score"] < stage["max_score"])
    assert not [stage for stage in stages if shared_cache.name in stage["feedback"]]


def test_what_was_forgiven_is_noted(students):
    notes = " ".join(students["20260010"]["notes"])
    assert [word for word in ("GBK", "windows.h", "system()", "main") if word not in notes] == []


def test_a_zero_beside_passing_checks_says_why(students):
    def feedback(student, number):
        stage = next(s for s in students[student]["stages"] if s["id"].startswith(number))
        return " ".join(stage["feedback"].split())

    assert "does not use the method that the stage teaches" in feedback("20260005", "13")
    assert "This stage earns no points until" in feedback("20260011", "04")
    assert "no points" not in feedback("20260003", "04")
