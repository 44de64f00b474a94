"""A failure names the lines that tell of it, and the causes that hold in every stage."""

import re

import pytest
from kit import in_one_line, line_of, mistake, reference, with_first_statement

full = pytest.mark.full


def changed(number, old, new):
    assert reference(number).count(old) == 1
    return reference(number).replace(old, new)


def check(kit, number, source, **options):
    verdict = kit.check(number, source, **options)
    assert verdict["status"] == "failed", verdict["feedback"]
    for line in verdict["lines"]:
        assert f"    {line} | " in verdict["feedback"]
    assert len(verdict["lines"]) <= 2
    return verdict


@pytest.mark.parametrize(
    ("number", "old", "new", "words"),
    [
        ("04", "- 8 * '0'", "- 9 * '0'", '"count_mines" returned here'),
        pytest.param("01", "height() - 2", "height() - 3", '"row_count" returned here', marks=full),
        pytest.param("01", "col <= col_count", "row <= col_count", "has a row where", marks=full),
        pytest.param("02", "std::setw(width) << 0;", "0;", "first wrong character", marks=full),
        pytest.param("04", "'0' + count_mines", "'1' + count_mines", "changed cell", marks=full),
        pytest.param("06", "<= col_count(mines)", "<= mines.width()", "This loop", marks=full),
        pytest.param("08", "next_row <= row + 1", "next_row <= row", "never came", marks=full),
    ],
)
def test_a_wrong_answer_names_the_faulty_line(kit, number, old, new, words):
    source = changed(number, old, new)
    verdict = check(kit, number, source)
    right = reference(number).splitlines()
    (line,) = [n for n, text in enumerate(source.splitlines(), 1) if text != right[n - 1]]
    assert line in verdict["lines"]
    assert words in in_one_line(verdict["feedback"])
    assert len(verdict["feedback"].splitlines()) <= 24


def test_two_lines_with_one_reason_give_it_once(kit):
    verdict = check(kit, "06", mistake("06", "loop-enters-border.whole-board"))
    assert len(verdict["lines"]) == 2
    assert verdict["feedback"].count("This loop also visited") == 1


def test_a_space_in_a_cell_is_shown_as_a_space(kit):
    verdict = check(kit, "01", mistake("01", "border-not-filled"))
    assert "It holds ' ', but should hold '*'" in in_one_line(verdict["feedback"])


def test_a_wrong_reply_names_the_lines_that_dealt_with_the_input(kit):
    source = changed("07", "table.deal();", "")
    verdict = check(kit, "07", source)
    assert verdict["lines"][0] == line_of(source, "play_round(in, out, table);")
    assert "play_round returned" not in verdict["feedback"]


def test_a_board_that_should_be_left_alone_names_the_test_that_let_the_call_go_on(kit):
    source = changed("03", "count >= ", "count > ")
    assert line_of(source, "count > ") in check(kit, "03", source)["lines"]


def test_a_cell_that_the_solver_misses_names_the_write_to_a_copy(kit):
    idle = "Board copy = shown;\nfor (int r = 1; r <= row_count(copy); ++r)\n"
    idle += "for (int c = 1; c <= col_count(copy); ++c)\ncopy[r][c] = '?';\nreturn {};"
    source = with_first_statement("15", "deduce", idle)
    assert check(kit, "15", source)["lines"][0] == line_of(source, "copy[r][c] = '?'")


def test_a_loop_that_steps_the_wrong_counter_shows_that_the_column_never_changes(kit):
    inner = "        for (int col = 1; col <= cols; ++"
    source = changed("02", inner + "col)", inner + "row)")
    verdict = check(kit, "02", source)
    assert verdict["lines"] == [line_of(source, inner), line_of(source, "board[row][col]")]
    assert 'depends on "col", which never changes' in in_one_line(verdict["feedback"])


@full
def test_an_endless_loop_has_a_heading_that_fits_and_names_the_loop(kit):
    source = changed("13", "        waiting.pop_back();\n", "")
    verdict = check(kit, "13", source)
    assert "Failed: your code must come to an end\n" in verdict["feedback"]
    assert line_of(source, "while (") in verdict["lines"]


@full
def test_an_endless_recursion_shows_the_calls_that_repeat(kit):
    source = changed("08", "shown[row][col] != hidden_cell", "shown[row][col] == flagged_cell")
    verdict = check(kit, "08", source)
    assert verdict["lines"][0] == line_of(source, "opened += ")
    assert re.search(
        r"expand_recursively\(mines, shown, \d, \d\) calls itself", verdict["feedback"]
    )


def test_a_variable_with_no_value_is_named(kit):
    source = mistake("04", "never-given-a-value")
    verdict = check(kit, "04", source)
    assert verdict["mistakes"] == ["never-given-a-value"]
    assert verdict["lines"] == [line_of(source, "int sum;")]


def test_a_text_in_gbk_is_not_taken_for_a_variable_with_no_value(kit):
    """Its first byte is the one with which MSVC fills such a variable."""
    wrong = r'const char tip[] = "\xCC\xE1"; char first = tip[0]; if (first) return tip[1] - first;'
    verdict = check(kit, "04", with_first_statement("04", "count_mines", wrong))
    assert verdict["mistakes"] == []
    assert r'tip = "\xcc\xe1"' in verdict["feedback"]


@full
def test_an_index_with_no_value_is_named_in_another_stage(kit):
    source = with_first_statement("09", "count_flags", "int r; if (shown[r][1] == 'q') return 0;")
    assert check(kit, "09", source)["mistakes"] == ["never-given-a-value"]


@full
def test_a_global_that_keeps_its_value_is_named(kit):
    source = changed("03", "    int placed = 0;\n", "")
    source = source.replace("bool place_mines", "int placed = 0;\n\nbool place_mines")
    verdict = check(kit, "03", source)
    assert verdict["mistakes"] == ["value-kept-between-calls"]
    assert line_of(source, "int placed") in verdict["lines"]


def test_a_static_that_keeps_its_value_is_named(kit):
    source = mistake("04", "value-kept-between-calls")
    verdict = check(kit, "04", source)
    assert verdict["mistakes"] == ["value-kept-between-calls"]
    assert line_of(source, "static int sum") in verdict["lines"]


@full
@pytest.mark.parametrize("chance", ["std::rand()", "std::random_device()()"])
def test_chance_is_not_taken_for_a_value_that_is_kept(kit, chance):
    wrong = f"if (mines.width() > 3) return static_cast<int>({chance} % 1000) + 9;"
    source = "#include <random>\n" + with_first_statement("04", "count_mines", wrong)
    assert "value-kept-between-calls" not in check(kit, "04", source)["mistakes"]


@pytest.mark.parametrize(
    "crash",
    [
        "int* none = nullptr; *none = row;",
        pytest.param("row = std::vector<int>()[1];", marks=full),
        pytest.param("assert(row < 0);", marks=full),
        pytest.param("(new char[2])[5] = 0;", marks=full),
    ],
)
def test_a_print_with_no_newline_survives_a_crash(kit, crash):
    statement = 'std::printf("row is %d", row);\n' + crash
    source = "#include <cassert>\n#include <cstdio>\n"
    verdict = check(kit, "04", source + with_first_statement("04", "count_mines", statement))
    assert re.search(r"printed:\n    \| row is \d\n\n", verdict["feedback"])


def test_the_coach_starts_from_the_failing_call(kit):
    prints = 'for (int i = 0; i < 10; ++i) std::cout << "at " << i << "\\n";\nreturn row + 8;'
    source = "#include <iostream>\n" + with_first_statement("04", "count_mines", prints)
    verdict = check(kit, "04", source)
    call = re.search(r"After (.*)", verdict["picture"])[1]
    assert "| at 5\n    | ... (to see all of it: build/coach trace 04)" in verdict["feedback"]

    first, second = (kit.run("build/coach", "hint", "04").stdout for _ in range(2))
    assert call in first
    assert f"mine_counting.cpp:{line_of(source, 'row + 8')}:" in first
    assert "hint 1 of 3" in second

    account = kit.run("build/coach", "trace", "04").stdout
    assert f"The steps of {call}" in account
    assert "| at 9\n" in account


@full
def test_debug_stops_in_the_failing_call_and_again_at_its_fault(kit):
    source = with_first_statement("04", "count_mines", "if (col == 2) {\nrow = mines[9][9];\n}")
    kit.write("04", source)
    output = kit.run("build/coach", "debug", "04", input="print col\ncontinue\nbt\nquit\n").stdout
    assert "$1 = 2\n" in output
    frame = rf"count_mines [^#]*mine_counting.cpp:{line_of(source, 'mines[9][9]')}\n"
    assert re.search(rf"#\d+ [^#]*{frame}", output)


@full
def test_debug_steps_into_an_earlier_stage_and_shows_cells_and_only_the_students_calls(kit):
    kit.check("04", reference("04"))
    kit.solve("08")
    typed = "next\nnext\nprint shown[1][1]\nstep\nbt\nquit\n"
    output = kit.run("build/coach", "debug", "08", input=typed).stdout
    assert "$1 = 42 '*'" in output
    assert re.findall(r"#\d+ .*?sweep::(\w+)", output) == ["open_cell", "expand_recursively"]


@full
def test_an_unfair_deal_names_the_draw(kit):
    source = mistake("12", "biased-shuffle")
    verdict = check(kit, "12", source)
    assert verdict["lines"][0] == line_of(source, "random.below(")
