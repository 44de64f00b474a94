"""The first error is shown, with a plain sentence."""

import pytest
from kit import reference

OPEN_CELL = "int open_cell(const Board&, Board&, int, int) { return 0; }"


def source(body, includes="", signature="const Board& mines, int row, int col", after=""):
    return (
        f'#include "mine_counting.hpp"\n{includes}\nnamespace sweep {{\n'
        f"int count_mines({signature}) {{\n{body}\n}}\n{after}\n{OPEN_CELL}\n}}\n"
    )


CASES = {
    "no return": (source("if (mines[row][col] == '1') { return 1; }"), "without a return"),
    "char and string": (source('return mines[row][col] == "1";'), "single quotes"),
    "helper too late": (
        source("return helper();", after="int helper() { return 0; }"),
        "helper is used above",
    ),
    "kit header": (source("return row_count(mines);"), '#include "padded_board.hpp"'),
    "standard header": (source("std::set<int> seen; return 0;"), "#include <set>"),
    "no std": (source("cout << 1; return 0;", "#include <iostream>"), "write std::cout"),
    "signature": (source("return 0;", signature="Board, int, int"), "header promises count_mines"),
    "outside namespace": (
        '#include "mine_counting.hpp"\nusing namespace sweep;\n'
        f"int count_mines(const Board&, int, int) {{ return 0; }}\n{OPEN_CELL}",
        "inside namespace sweep",
    ),
    "no namespace": (
        '#include "mine_counting.hpp"\nint count_mines(const Board&, int, int) { return 0; }',
        "Board lives in namespace sweep",
    ),
    "never defined": (source("int helper(); return helper();"), "its body is nowhere"),
    "full width": (source("return 0；"), "Chinese input method"),
    "full width in GBK": (source("return 0；").encode("gbk"), "Chinese input method"),
    "windows.h": (source("Sleep(1); return 0;", "#include <windows.h>"), "Windows only"),
    "conio.h": (source("return _getch();"), "Windows only"),
    "UTF-16": (reference("04").encode("utf-16"), "Save it again as UTF-8"),
    "semicolon": (source("int count = 0\nreturn count;"), "A semicolon"),
    "later stage": (source("return 0;", '#include "flags.hpp"'), "earlier stages"),
}


@pytest.mark.parametrize("case", CASES)
def test_an_error_is_explained(kit, case):
    text, advice = CASES[case]
    verdict = kit.check("04", text)
    assert verdict["status"] == "compile_error"
    assert advice in " ".join(verdict["feedback"].split())
    assert len(verdict["feedback"].splitlines()) < 16


def test_only_the_first_error_is_shown(kit):
    feedback = kit.check("04", source("return first_typo +\nsecond_typo;"))["feedback"]
    assert "line 5" in feedback and "first_typo" in feedback
    assert "second_typo" not in feedback


def test_a_warning_is_shown_on_every_check(kit):
    kit.write("04", reference("04") + "void spare() { int unused = 0; }\n")
    for _ in range(2):
        result = kit.ctest("-R", "04")
        assert result.returncode == 0
        assert "unused variable 'unused'" in result.stdout
