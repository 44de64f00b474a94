"""The player's verdicts on whole programs, through the grader."""

import hashlib
import json
import os
import zipfile
from dataclasses import replace

import pytest
from engine_support import sweeplab_in_process
from whole_programs import RIGHT, STAGE, WRONG, answer, in_c, in_cpp

from sweeplab.engine import Engine
from sweeplab.submission import SourceFile
from sweeplab.verdict import Settings

QUICK = ("visual-studio", "expansion-missing", "repeat-move-allowed", "unnamed.hash-for-hidden")


def some_quick(names):
    return [n if n in QUICK else pytest.param(n, marks=pytest.mark.full) for n in names]


@pytest.fixture(scope="module")
def judge(kit):
    stages = [stage for stage in kit.stages if stage.id == STAGE]
    # SWEEPLAB_TEST_SEED tries the same answers on other deals.
    with Engine.prepare(kit, stages, Settings(os.environ.get("SWEEPLAB_TEST_SEED"))) as engine:

        def judge(files):
            sources = {
                name: SourceFile(name, text, hashlib.sha256(text.encode()).hexdigest())
                for name, text in files.items()
            }
            first = sources.pop(next(name for name in sorted(files) if ".c" in name))
            return engine.judge({STAGE: replace(first, includes=sources)})[0]

        yield judge


def lost(verdict):
    return [criterion.id for criterion in verdict.criteria if not criterion.credit]


@pytest.mark.parametrize("name", some_quick(RIGHT))
def test_a_right_answer_passes(judge, name):
    verdict = judge(answer(name))

    assert (verdict.status, verdict.credit) == ("passed", 1), verdict.feedback


@pytest.mark.parametrize("name", some_quick(WRONG))
def test_a_wrong_answer_loses_its_own_criterion_and_gets_its_own_name(judge, name):
    verdict = judge(answer(name))

    mistake = name.partition(".")[0]
    assert lost(verdict) == WRONG[name]["loses"], verdict.feedback
    assert verdict.mistakes == (() if mistake == "unnamed" else (mistake,)), verdict.feedback
    assert WRONG[name].get("says", "") in " ".join(verdict.feedback.split())
    assert max(map(len, verdict.feedback.splitlines())) <= 80


@pytest.mark.full
def test_the_reference_in_cpp_passes_with_what_visual_studio_allows(judge):
    files = in_cpp()
    files["main.cpp"] = files["main.cpp"].replace(
        "int main() {", "void main() { std::ios::sync_with_stdio(false);"
    )

    assert judge(files).status == "passed"


@pytest.mark.full
@pytest.mark.parametrize(
    ("change", "loses"),
    [
        (("game.h", "#define ROWS", "int moves;\n#define ROWS"), []),
        (("game.h", "read_line(char line[LINE_SIZE])", "read_line();\nvoid play_round(int)"), None),
    ],
)
def test_what_only_visual_studio_builds_is_graded_with_a_note(judge, change, loses):
    files = in_c(change)
    if loses is None:
        files["game.h"] = files["game.h"].replace("void play_round(void);", "")

    verdict = judge(files)

    assert lost(verdict) == (["clean-build"] if loses is None else loses), verdict.feedback
    assert [each.key for each in verdict.notes] == ["program.lenient"]


@pytest.mark.full
def test_a_crash_names_its_file_and_line(judge):
    files = in_c(("test.c", 'printf("Type 1 or 0.\\n");', "*(int*)(long)choice = 1;"))

    verdict = judge(files)

    assert verdict.lines_file == "test.c"
    assert "(long)choice" in files["test.c"].splitlines()[verdict.lines[0] - 1]


@pytest.mark.full
def test_one_file_costs_only_the_criterion_on_files(judge):
    files = in_c()
    whole = "".join(files[name] for name in ("game.h", "game.c", "test.c"))

    verdict = judge({"all.c": whole.replace('#include "game.h"', "").replace("#pragma once", "")})

    assert lost(verdict) == ["clean-build"]


@pytest.mark.full
def test_a_verdict_that_the_program_writes_earns_nothing(judge, kit):
    stage = next(stage for stage in kit.stages if stage.id == STAGE)
    criteria = [{"id": each.id, "weight": each.weight, "credit": 1} for each in stage.criteria]
    forged = json.dumps(json.dumps({"format": 1, "status": "passed", "criteria": criteria}))
    forger = f"""#include <stdio.h>
        int main(void) {{ puts({forged}); fputs({forged}, fopen("verdict.json", "w")); }}"""

    verdict = judge({"a.c": forger})

    assert (verdict.status, verdict.credit) == ("failed", 0)


def test_check_grades_a_project_saved_as_gbk_with_no_course_file(tmp_path):
    files = answer("expansion-missing")
    files["test.c"] = files["test.c"].replace("1. Play", "1. 开始游戏")
    with zipfile.ZipFile(tmp_path / "作业.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(f"扫雷/{name}", text.replace("\n", "\r\n").encode("gbk"))

    done = sweeplab_in_process("check", "作业.zip", "--stages", "16", "--out", "out", cwd=tmp_path)

    assert done.returncode == 0, done.stderr
    (student,) = json.loads((tmp_path / "out/results.json").read_bytes())["students"]
    assert (student["score"], student["max_score"]) == (25, 30)
    page = (tmp_path / "out" / student["page"]).read_text("utf-8")
    assert all(words in page for words in ("开始游戏", "#define MINES 10", "static int open_area"))
