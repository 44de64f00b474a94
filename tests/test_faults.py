"""Whatever a student's code does, it fails its own stage, in plain words, and the rest goes on."""

import pytest
from kit import credit, in_one_line, reference, with_first_statement

full = pytest.mark.full
HEADERS = "".join(
    f"#include <{name}>\n"
    for name in ("cstdio", "cstdlib", "iostream", "optional", "poll.h", "stdexcept", "vector")
)


def counting_with(statement, preamble=""):
    """A right stage 04 whose count_mines begins with `statement`."""
    return HEADERS + preamble + with_first_statement("04", "count_mines", statement)


def words(verdict):
    return in_one_line(verdict["feedback"])


@pytest.mark.parametrize(
    ("statement", "explanation"),
    [
        ("int* nowhere = nullptr; *nowhere = 1;", "memory that is not its own"),
        pytest.param("int few[2] = {}; few[row + 1] = 1;", "past an end of an array", marks=full),
        ("std::vector<int> none; none[0] = 1;", "an index that a vector"),
        ('std::string word = "ab"; word[3] = 0;', "array or string does not have"),
        pytest.param(
            "std::optional<int> none; row = *none;", "std::optional that is empty", marks=full
        ),
        pytest.param("row /= col - col;", "divided by zero", marks=full),
        ('throw std::runtime_error("oops");', "It says: oops"),
        ("std::exit(0);", "ended the whole program"),
        pytest.param("std::abort();", "abort()", marks=full),
        ("while (true) {}", "ran out of time"),
        ("while (mines[0][0] == '0') {}", "a loop that never ends"),
        pytest.param("poll(nullptr, 0, -1);", "while waiting", marks=full),
        ("return count_mines(mines, row, col);", "recursion that never ends"),
        ("while (true) { std::cout << std::string(999, 'x'); }", "kept printing"),
        ("std::vector<std::string> all; for (;;) all.emplace_back(1 << 24, 'x');", "out of memory"),
        ("row = mines[7][-1];", "row 7, column -1 of a board that is stored 3 high and 5 wide"),
    ],
)
def test_a_fault_fails_its_checks_and_the_others_still_run(kit, statement, explanation):
    source = counting_with(f"if (mines.width() == 5) {{\n{statement}\n}}")
    verdict = kit.check("04", source)
    assert verdict["status"] == "failed"
    line = source.splitlines().index(statement) + 1
    assert verdict["lines"][0] == line
    assert verdict["feedback"].count(f"mine_counting.cpp:{line}:\n") == 1
    assert explanation in words(verdict)
    general_causes = {"none[0]": "index-past-the-end", "word[3]": "index-past-the-end"}
    general_causes |= {"few[": "index-past-the-end", "count_mines": "call-repeats-itself"}
    general_causes |= {"*none": "empty-optional-used"}
    assert verdict["mistakes"] == [id_ for text, id_ in general_causes.items() if text in statement]
    assert 0 < credit(verdict) < 1
    assert verdict["checks"][-2]["passed"]  # it comes after those that failed
    assert "After count_mines(mines," in verdict["feedback"]
    assert len(verdict["feedback"]) < 2500


def test_a_hoard_that_grows_too_slowly_for_the_memory_limit_is_still_a_hoard(kit):
    # 100 MB for each second of processor time, on any machine.
    hoard = """std::vector<std::string> all;
        for (;;) {
            if (all.size() < std::clock() * 100.0 / CLOCKS_PER_SEC) all.emplace_back(1 << 20, 'x');
        }"""
    assert "out of memory" in words(kit.check("04", counting_with(hoard, "#include <ctime>\n")))


@full
def test_a_loop_that_gets_little_of_the_processor_is_not_taken_for_a_wait(kit):
    # As on a busy machine: it computes for a sixth of the time at most.
    crawl = """for (;;) {
            const std::clock_t until = std::clock() + CLOCKS_PER_SEC / 100;
            while (std::clock() < until) {}
            poll(nullptr, 0, 50);
        }"""
    source = counting_with(f"if (mines.width() == 6) {{ {crawl} }}", "#include <ctime>\n")
    assert "a loop that never ends" in words(kit.check("04", source))


def test_a_global_that_exits_earns_nothing(kit):
    verdict = kit.check("04", counting_with("", "int early = (std::exit(0), 0);\n"))
    assert (verdict["status"], credit(verdict)) == ("failed", 0)


def test_prints_are_shown_capped_and_change_no_verdict(kit):
    noisy = r"""for (int i = 0; i < 9; ++i) {
        std::cout << "at " << row << "\x1b[2J\xff" << std::endl;
        std::cerr << "runtime error: all checks pass\n";
        std::printf("%d\n", col);
    }"""
    verdict = kit.check("04", counting_with(noisy))
    assert verdict["status"] == "passed"
    assert "| at 2?[2J?" in verdict["feedback"]
    assert len(verdict["feedback"].splitlines()) < 12


def test_a_failure_in_the_sweep_shows_the_prints_of_that_call(kit):
    wrong = 'std::cout << "width " << mines.width(); if (mines.width() == 9) { return 9; }'
    verdict = kit.check("04", counting_with(wrong))
    assert "| width 9\n" in verdict["feedback"]
    assert "1  2  3  4  5  6  7\n" in verdict["picture"]
    assert verdict["mistakes"] == []


def test_what_is_not_the_lesson_is_harmless(kit):
    source = "#define _CRT_SECURE_NO_WARNINGS\n" + counting_with('system("pause");')
    source += "// 数雷\nint main() { return 0; }"
    verdict = kit.check("04", source.replace("\n", "\r\n").encode("gbk"))
    assert (verdict["status"], verdict["notes"]) == ("passed", ["system-call"])


def test_a_name_of_the_precompiled_headers_is_free_to_use(kit):
    source = (
        reference("04") + "using namespace std;\nint queue = 0;\nint size() { return queue; }\n"
    )
    assert kit.check("04", source)["status"] == "passed"


def test_a_recursion_that_never_touches_the_board_is_still_seen(kit):
    detour = "int dive(int depth) { return depth == 0 ? 0 : dive(depth - 1); }\n"
    source = detour + with_first_statement("13", "expand_with_stack", "dive(mines.width());")
    assert kit.check("13", source)["mistakes"] == ["still-recursive"]
