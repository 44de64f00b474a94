"""The student's loop on other compilers, generators and CMakes.

Each build of the kit is costly, so two builds share out the traits between them.
"""

import json
import re

import pytest
import whole_programs
from feedback.styles import STYLES, VALUES_IN_STYLES, last_variables
from kit import (
    REPOSITORY,
    STAGES,
    credit,
    line_of,
    mistake,
    reference,
    with_first_statement,
)
from toolchains.builds import assert_game_and_coach_run

pytestmark = pytest.mark.full


@pytest.fixture(params=["clang", "mingw"])
def toolchain(request):
    chosen = request.getfixturevalue(request.param)
    chosen.kit.start_afresh()
    return chosen


def starting_with(statement):
    return with_first_statement("04", "count_mines", statement)


def says(verdict, key):
    messages = json.loads((REPOSITORY / "stages/support/messages/faults.json").read_bytes())
    return messages[key]["en"] in " ".join(verdict["feedback"].split())


def test_a_right_answer_saved_as_gbk_passes(toolchain):
    source = "// 数一数周围的雷\n" + reference("04")
    verdict = toolchain.check("04", source.replace("\n", "\r\n").encode("gbk"))
    assert (verdict["status"], verdict["warnings"]) == ("passed", 0), verdict["feedback"]


def test_a_mistake_is_named_in_chinese(toolchain):
    verdict = toolchain.check("04", mistake("04", "neighbour-missed"), SWEEPLAB_LANG="zh")
    assert verdict["mistakes"] == ["neighbour-missed"], verdict["feedback"]
    assert "可能的原因" in verdict["feedback"]


def test_a_crash_is_explained(toolchain):
    verdict = toolchain.check("04", starting_with("int* volatile nowhere = nullptr; *nowhere = 1;"))
    assert verdict["status"] == "failed"
    assert says(verdict, "fault.bad-address"), verdict["feedback"]


@pytest.mark.parametrize(
    "source",
    [
        starting_with("int* volatile nowhere = nullptr;\n*nowhere = row;"),
        starting_with("int left = 3;\nwhile (left > 0) { row = 1; }"),
        mistake("04", "never-given-a-value"),
        mistake("04", "call-repeats-itself"),
        STYLES.read_text().replace("return tally.count +", "return tally.count + 1 +"),
    ],
    ids=["crash", "loop", "no-value", "recursion", "styles"],
)
def test_the_lines_and_their_values_are_those_of_gcc(toolchain, kit, source):
    def quoted(verdict):
        return verdict["mistakes"], re.findall(r"\d+ \| .*\n(?: {8}.*)?", verdict["feedback"])

    with_gcc = kit.check("04", source)
    assert with_gcc["lines"]
    assert quoted(toolchain.check("04", source)) == quoted(with_gcc)


def test_a_trace_shows_every_kind_of_value(toolchain):
    toolchain.check("04", STYLES.read_text())
    coach = ["wine", "build/coach.exe"] if "WINEPREFIX" in toolchain.env else ["build/coach"]
    result = toolchain.run(*coach, "trace", "04")
    assert result.returncode == 0, result.stdout
    assert last_variables(toolchain.kit) == VALUES_IN_STYLES


def test_an_endless_loop_times_out(toolchain):
    verdict = toolchain.check("04", starting_with("for (volatile bool on = true; on;) {}"))
    assert verdict["status"] == "failed"
    assert says(verdict, "fault.time-out"), verdict["feedback"]


def test_a_compile_error_names_its_line(toolchain):
    source = starting_with("int forgotten = no_such_name;")
    line = source[: source.index("no_such_name")].count("\n") + 1
    verdict = toolchain.check("04", source)
    assert verdict["status"] == "compile_error"
    assert f"{line} | int forgotten" in verdict["feedback"]
    assert f"| {' ' * len('int forgotten = ')}^^^^^^^^^^^^\n" in verdict["feedback"]


def test_a_read_past_an_array_is_noticed(toolchain):
    verdict = toolchain.check("04", starting_with("int zeros[2] = {}; row += zeros[col];"))
    assert verdict["status"] == "failed"
    assert says(verdict, "fault.array"), verdict["feedback"]


def test_an_index_outside_a_vector_is_noticed(toolchain):
    # It lies inside the vector's memory, where only the library's own check can see it.
    statement = "std::vector<char> seen(1); seen.reserve(9); seen.resize(9); seen.resize(1);"
    source = starting_with(f"{statement} volatile char read = seen[1]; (void)read;")
    verdict = toolchain.check("04", source)
    assert verdict["status"] == "failed"
    assert "vector" in verdict["feedback"]


def test_a_header_of_ones_own_is_followed(toolchain):
    own = toolchain.kit.root / "我的 header.h"
    own.write_text("constexpr int extra = 0;\n")
    source = '#include "../../我的 header.h"\n' + starting_with("if (extra > 0) { return 0; }")
    try:
        assert toolchain.check("04", source)["status"] == "passed"
        own.write_text("constexpr int extra = 1;\n")
        assert toolchain.check("04", source)["status"] == "failed"
    finally:
        own.unlink()


def test_the_game_and_the_coach_run(clang):
    """test_windows_cmake.py has the same for Windows."""
    clang.kit.start_afresh()
    clang.kit.solve("01", "02", "03")
    assert clang.check("04", reference("04"))["status"] == "passed"  # it builds the programs
    assert_game_and_coach_run(
        clang.kit,
        lambda name, *words: (
            clang.run(f"build/{name}", *words, env={"SWEEPLAB_LANG": "zh"}, timeout=300).stdout
        ),
    )


@pytest.mark.parametrize("stage", STAGES)
def test_every_reference_passes(toolchain, stage):
    verdict = toolchain.check(stage, reference(stage))
    assert (verdict["status"], verdict["warnings"]) == ("passed", 0), verdict["feedback"]


def test_a_whole_program_is_played(toolchain):
    def check(files):
        return whole_programs.check(toolchain.kit, files, toolchain.env)

    in_c = whole_programs.answer("visual-studio")
    in_c["test.c"] = in_c["test.c"].replace("1. Play", "1. 开始").encode("gbk")
    crashing = whole_programs.in_c(
        ("game.c", "if (count == 0) {", "if (count == 0) { *(int*)(size_t)row = 1;")
    )
    try:
        for verdict in (check(in_c), check(whole_programs.in_cpp())):
            assert (verdict["status"], verdict["warnings"]) == ("passed", 0), verdict["feedback"]
        verdict = check(crashing)
    finally:
        whole_programs.save(toolchain.kit, {})
    assert whole_programs.lost(verdict) == ["opens-area"], verdict["feedback"]
    assert says(verdict, "fault.bad-address"), verdict["feedback"]
    assert "(size_t)row" in crashing["game.c"].splitlines()[verdict["lines"][0] - 1]


def test_a_whole_program_that_reads_past_an_array_earns_the_same_everywhere(toolchain, kit):
    overrun = "int seen[2] = {0}; volatile int read = seen[count + 2]; (void)read;"
    files = whole_programs.in_c(("game.c", "if (count == 0) {", "if (count == 0) { " + overrun))
    try:
        there = whole_programs.check(toolchain.kit, files, toolchain.env)
        here = whole_programs.check(kit, files)
    finally:
        whole_programs.save(toolchain.kit, {})
        whole_programs.save(kit, {})
    assert there["status"] == "failed"
    assert credit(there) == credit(here), there["feedback"]
    assert there["lines"] == [line_of(files["game.c"], overrun)]
