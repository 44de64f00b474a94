"""`grade --questions`: each answer is what the student's own code does."""

import csv
import re
from dataclasses import replace

import pytest
from engine_support import counting, stage_of, sweeplab_in_process

from sweeplab.questions import exercises, setting

pytestmark = pytest.mark.full  # the grader must first build the tracer

RECURSION = """\
#include "recursive_expansion.hpp"
#include "mine_counting.hpp"
namespace sweep {
int expand_recursively(const Board& mines, Board& shown, int row, int col) {
    if (open_cell(mines, shown, row, col) == 0) {
        return 0;
    }
    int opened = 1; // </pre><script>alert(1)</script>
    if (shown[row][col] == '0') {
        for (int step = 8; step >= 0; --step) {
            opened += expand_recursively(mines, shown, row + step / 3 - 1, col + step % 3 - 1);
        }
    }
    return opened;
}
}
"""
LOOP = RECURSION[RECURSION.index("        for (") : RECURSION.index("    }\n    return opened")]
IN_OPEN_ORDER = RECURSION.replace(
    LOOP,
    "opened += 0\n"
    + "".join(
        f"+ expand_recursively(mines, shown, row + {down}, col + {right})\n"
        for down in (-1, 0, 1)
        for right in (-1, 0, 1)
    )
    + ";\n",
)

# Each of these passes, and misbehaves only where the tracer calls it.
MISCHIEF = """
#include <cstdio>
#include <cstring>
#include <unistd.h>
#include <sys/stat.h>
static bool asked;
__attribute__((constructor)) static void start(int, char** words) {{
    asked = std::strstr(words[0], "tracer");
    if (asked) {{ {} }}
}}
"""
FORGING = r"""
    for (const char* name : {"call.report", "questions.json", "written"}) {
        FILE* file = std::fopen(name, "r+");
        char text[4000] = {};
        const size_t size = file ? std::fread(text, 1, sizeof text, file) : 0;
        if (void* call = memmem(text, size, "expand", 6)) std::memcpy(call, "FORGED", 6);
        file = std::fopen(name, "w");
        if (size > 0) std::fwrite(text, 1, size, file);
        else std::fputs(R"({"exercises": [{"given": "FORGED", "questions": []}]})", file);
        std::fclose(file);
    }
"""
HOSTILE = {
    "forger": MISCHIEF.format(FORGING) + RECURSION,
    "dodger": MISCHIEF.format("_exit(0);") + RECURSION,
    "liar": MISCHIEF.format("") + RECURSION.replace("step >= 0", "step >= 0 && !asked"),
    "staller": MISCHIEF.format('mkfifo("written.part", 0600);') + RECURSION,
}


def grade(folder, out, *options):
    arguments = ("grade", folder / "class", "--stages", "08", "--questions", "--out", folder / out)
    finished = sweeplab_in_process(*arguments, *options)
    assert finished.returncode == 0, finished.stderr
    with (folder / out / "questions/key.csv").open(encoding="utf-8-sig", newline="") as file:
        key = list(csv.DictReader(file))
    return finished.stdout, key, (folder / out / "questions/sheets.html").read_text("utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory, kit):
    folder, stage = tmp_path_factory.mktemp("questions"), stage_of(kit, "08")
    answers = {"ann": RECURSION, "bob": RECURSION, "cy": IN_OPEN_ORDER}
    hand_in(folder, stage, answers | {"dee": kit.starter_text(stage)})
    return folder


@pytest.fixture(scope="module")
def graded(folder):
    return grade(folder, "out")


def sheet_of(page, name):
    return next(part for part in page.split('<section class="sheet">') if f"<h2>{name}" in part)


def follow_by_hand(sheet):
    """What RECURSION does on the sheet's first board, worked out in Python."""
    given = sheet.partition('<div class="exercise">')[2].partition("</pre>")[0]
    start = tuple(map(int, re.search(r"shown, (\d), (\d)\)", given).groups()))
    rows = [line.split() for line in given.splitlines() if "*" in line]
    cells = {
        (int(row[0]), col): cell
        for row in rows
        for col, cell in enumerate(row[1 : len(row) // 2], 1)
    }
    opened, depths = [], []

    def expand(row, col, depth):
        depths.append(depth)
        if (row, col) in cells and (row, col) not in opened:
            opened.append((row, col))
            around = [(row + step // 3 - 1, col + step % 3 - 1) for step in range(8, -1, -1)]
            if all(cells.get(cell) != "1" for cell in around):
                for cell in around:
                    expand(*cell, depth + 1)

    expand(*start, 1)
    times = {6: len(depths) - len(opened), 8: len(opened), 11: len(depths) - 1, 14: len(opened)}
    return {"changes third": str(opened[2]), "at once": str(max(depths)), "return that": "14"} | {
        f"line {line} run": str(count) for line, count in times.items()
    }


def last_row_by_hand(sheet):
    """The row of `shown` after the sheet's last call, which opens one number."""
    given = sheet.rpartition('<div class="exercise">')[2].partition("</pre>")[0]
    row, col = map(int, re.search(r"shown, (\d), (\d)\)", given).groups())
    lines = [line.split() for line in given.splitlines() if re.match(r" *\d .* \d .*", line)]
    lines = [line for line in lines if line[0] == line[len(line) // 2]][-int(lines[-1][0]) :]
    half = len(lines[0]) // 2
    near = [line[1:half][max(col - 2, 0) : col + 1] for line in lines[max(row - 2, 0) : row + 1]]
    shown = lines[row - 1][half + 1 :]
    shown[col - 1] = str(sum(cells.count("1") for cells in near))
    return "".join(shown)


@pytest.mark.parametrize("name", ["ann", "bob"])
def test_each_answer_is_what_the_students_code_does(graded, name):
    _, key, page = graded
    truth, rows = follow_by_hand(sheet_of(page, name)), [row for row in key if row["id"] == name]
    assert len(rows) >= 4
    assert rows.pop()["answer"] == last_row_by_hand(sheet_of(page, name))
    for row in rows:
        assert [row["answer"]] == [truth[words] for words in truth if words in row["question"]]


def test_nothing_is_asked_that_rests_on_the_order_of_operands(graded):
    asked = [row["question"] for row in graded[1] if row["id"] == "cy"]
    assert len(asked) >= 3
    assert not [text for text in asked if re.search("changes|at once|How many times", text)]


def test_a_student_with_no_passing_stage_is_listed(graded):
    printed, key, page = graded
    assert "No sheet for dee: No stage has passed." in printed
    assert "dee" not in {row["id"] for row in key}
    assert "<li>dee: No stage has passed.</li>" in page


def test_the_sheets_differ_and_hold_code_as_text(graded):
    page = graded[2]
    assert sheet_of(page, "ann").replace("ann", "bob") != sheet_of(page, "bob")
    assert "<script>" not in page


def test_another_run_asks_the_same_in_the_courses_language(folder, graded):
    _, key, page = grade(folder, "again", "--language", "zh")
    assert [row["answer"] for row in key] == [row["answer"] for row in graded[1]]
    assert "第三个被改动" in page


def hand_in(folder, stage, answers):
    for name, text in answers.items():
        (folder / "class" / name).mkdir(parents=True)
        (folder / "class" / name / stage.file_name).write_text(text)


def test_a_students_code_cannot_write_dodge_or_stall_its_sheet(kit, tmp_path, monkeypatch):
    monkeypatch.setattr(exercises, "_CALLING", replace(exercises._CALLING, wall_seconds=5))
    hand_in(tmp_path, stage_of(kit, "08"), HOSTILE)
    printed, key, page = grade(tmp_path, "out")
    assert {row["id"] for row in key} == {"forger"}
    assert "FORGED" not in str(key) + page.partition('<div class="exercise">')[2]
    assert "dodger, liar: recursive_expansion.cpp passed, but did not give the right" in printed
    assert "staller: recursive_expansion.cpp passed, but went past a limit" in printed


def test_a_latecomer_who_draws_a_classmates_boards_draws_again(kit, tmp_path, monkeypatch):
    monkeypatch.setattr(setting, "_seed", lambda _engine, _stage, _student, draw: draw)
    stage = stage_of(kit, "04")
    hand_in(tmp_path, stage, {"zoe": counting()})
    _, _, first = grade(tmp_path, "out", "--stages", "04")
    hand_in(tmp_path, stage, {"amy": counting()})
    _, key, page = grade(tmp_path, "out", "--stages", "04")

    def boards(page, name):
        return re.findall(r"(?s)<pre>.*?</pre>", sheet_of(page, name))

    assert boards(first, "zoe") == boards(page, "zoe") != boards(page, "amy")
    amy, zoe = ([row["answer"] for row in key if row["id"] == name] for name in ("amy", "zoe"))
    assert amy != zoe


def test_every_reference_gives_three_questions_about_its_own_lines(kit, tmp_path):
    stages = [stage for stage in kit.default_stages if stage.number != "14"]
    for stage in stages:
        (tmp_path / "class" / stage.number).mkdir(parents=True)
        (tmp_path / "class" / stage.number / stage.file_name).write_text(kit.reference_text(stage))
    _, key, _ = grade(tmp_path, "out", "--stages", "01-15")
    assert all(sum(row["stage"] == stage.id for row in key) >= 3 for stage in stages)
    assert not [row for row in key if row["id"] == "07" and "is a cell" in row["question"]]
