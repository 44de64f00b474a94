"""An error or a warning is shown with a caret, and with advice that is right."""

import json
import re
import subprocess

import pytest
from compile_errors.advice import (
    FILE,
    HERE,
    MESSAGES,
    SUPPORT,
    Case,
    Compiler,
    caret_in,
    gives,
    read_cases,
)
from kit import file_name, in_one_line, reference, starter

CASES = list(read_cases())
RULES = json.loads((SUPPORT / "explain/advice/compile_rules.json").read_bytes())
MSVC = [
    line.split(" ¦ ")
    for line in (HERE / "msvc.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]


@pytest.fixture(scope="module")
def gcc(tmp_path_factory):
    return Compiler("g++", tmp_path_factory.mktemp("gcc"))


@pytest.fixture(scope="module")
def clang(tmp_path_factory):
    return Compiler("clang++", tmp_path_factory.mktemp("clang"))


def assert_advised(show, compiler, cases):
    wrong = []
    for case in (case for case in cases if case.only_with in ("", compiler.name)):
        feedback = show(compiler.log_of(case.source.encode()), {FILE: case.source})
        if not gives(feedback, case.advice) or case.caret not in (None, caret_in(feedback)):
            wrong.append(f"{case}\n{feedback}")
    assert not wrong, "\n".join(wrong)


def test_a_sample_of_the_mistakes_gets_its_advice(show, gcc):
    assert_advised(show, gcc, CASES[::16])


@pytest.mark.full
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_every_mistake_gets_its_advice(show, compiler, request):
    assert_advised(show, request.getfixturevalue(compiler), CASES)


@pytest.mark.parametrize(
    "stage", ["04", *(pytest.param(id, marks=pytest.mark.full) for id in ("02", "05", "07", "13"))]
)
def test_no_rule_finds_fault_with_right_code(show, stage):
    assert show("", {file_name(stage): reference(stage)}) == ""


def test_msvc_is_understood_in_english_and_in_chinese(show):
    for advice, code, *messages in MSVC:
        case = Case("int", advice, code)
        line = case.caret[0] + code.partition("§")[2].count("⏎")
        for place, message in zip((f"({line})", f"({line},5)"), messages, strict=True):
            log = f"C:\\作业 (1)\\{FILE}{place}: {message} [C:\\build\\stage-08.vcxproj]\r\n"
            feedback = show(log, {FILE: case.source})
            assert gives(feedback, advice) and caret_in(feedback) == case.caret, feedback


def test_every_rule_has_its_advice_and_every_advice_a_case():
    rules = [rule for kind in ("errors", "linker", "warnings", "review") for rule in RULES[kind]]
    advices = {key.removeprefix("advice.") for key in MESSAGES if key.startswith("advice.")}
    assert {rule["advice"] for rule in rules} == advices
    assert set(re.findall(r'["|^}~ ]@([\w-]+)', json.dumps(RULES))) <= RULES["sets"].keys()
    tried = {case.advice for case in CASES} | {row[0] for row in MSVC}
    for name in ("test_advice.py", "test_review.py"):
        tried |= set(re.findall(r'"([\w-]+)"', (HERE / name).read_text("utf-8")))
    assert advices - tried == set()


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("gbk", "\r\n"), ("gbk", "\r")]
)
def test_the_caret_minds_tabs_wide_characters_and_how_the_file_was_saved(
    show, gcc, encoding, ending
):
    def feedback_for(statement):
        source = f'// 数雷\nint f(int n) {{\n\tconst char* t = "翻开\t格子";\t{statement}\n}}\n'
        saved = source.replace("\n", ending).encode(encoding)
        return show(gcc.log_of(saved), {FILE: saved})

    line, before = caret_in(feedback_for("return n ? 1;"))
    assert (line, before.endswith("return n ? 1")) == (3, True)
    assert gives(feedback_for("return n；"), "full-width")


def test_an_error_in_a_header_of_the_students_own_names_that_file(kit):
    header = kit.file("04").with_name("my sizes.h")
    header.write_text("\nconst int rows = 9\nint cols;\n")
    feedback = kit.check("04", '#include "my sizes.h"\n' + reference("04"))["feedback"]
    header.unlink()
    assert "  stages/04-mine-counting/my sizes.h:2: error\n" in feedback
    assert "A semicolon" in feedback


MAIN = "int main(void) { return 0; }\n"
SHARED = {"main.c": f'#include "game.h"\n{MAIN}', "game.c": '#include "game.h"\n'}
PROGRAMS = {
    "no-main": {"main.c": "int mian(void) { return 0; }\n"},
    "two-mains": {"main.c": MAIN, "game.c": MAIN},
    "included-source": {"main.c": f'#include "game.c"\n{MAIN}', "game.c": "void play(void) {}\n"},
    "function-in-header": SHARED | {"game.h": "void play(void) {}\n"},
    "variable-in-header": SHARED | {"game.h": "char mine[11][11];\n"},
    "defined-in-two-files": {"main.c": f"int n = 1;\n{MAIN}", "game.c": "int n = 2;\n"},
    "never-defined": {"main.c": "void play(void);\nint main(void) { play(); }\n"},
    "no-such-file": {"main.c": f'#include "Game.h"\n{MAIN}'},
    "header-twice": {"main.c": '#include "game.h"\n' * 2, "game.h": "struct Cell { int n; };\n"},
    "static-function": {
        "main.c": "void play(void);\nint main(void) { play(); }\n",
        "game.c": "static void play(void) {}\n",
    },
    "declaration-differs": {
        "main.cpp": "void play(int);\nint main() { play(1); }\n",
        "game.cpp": "void play() {}\n",
    },
}


OLD_C = ("-Wall", "-Wno-error=implicit", "-c")


@pytest.fixture
def feedback_on(show, tmp_path):
    def build(files, *flags):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        command = ["gcc", *flags, *(name for name in files if not name.endswith(".h"))]
        return show(subprocess.run(command, cwd=tmp_path, capture_output=True).stderr, files)

    return build


@pytest.mark.parametrize("advice", PROGRAMS)
def test_a_program_of_several_files_gets_advice(feedback_on, advice):
    feedback = feedback_on(PROGRAMS[advice])
    assert gives(feedback, advice), feedback


@pytest.mark.parametrize(
    ("advice", "call", "words"),
    [("misspelt", "darw()", "draw"), ("c-include", "srand(1)", "<stdlib.h>")],
)
def test_an_undeclared_call_in_c_gets_its_name_or_its_header(feedback_on, advice, call, words):
    files = {"main.c": f"void draw(void) {{}}\nint main(void) {{ {call}; }}\n"}
    feedback = feedback_on(files, "-Wno-error=implicit-function-declaration")
    assert gives(feedback, advice) and words in feedback, feedback


@pytest.mark.parametrize(
    ("name", "source", "advice"),
    [
        ("main.c", "menu(void) { return 0; }", "no-return-type"),
        ("main.c", 'int is_mine(char cell) { return cell == "1"; }', "char-and-string"),
        ("main.c", "void play(void) { static int won; }", "unused-variable"),
        ("main.c", 'void menu(void) { printf("1. Play"); }', "c-include"),
        ("main.cpp", "struct Pair { int a; int b; Pair() : b(1), a(2) {} };", "member-order"),
    ],
)
def test_one_slip_is_one_warning_with_its_advice(feedback_on, name, source, advice):
    feedback = feedback_on({name: source}, *OLD_C)
    assert gives(feedback, advice) and feedback.count(f"{name}:") == 1, feedback


@pytest.mark.parametrize("has_type", [False, True])
def test_a_function_without_a_type_is_not_told_to_return_a_value(feedback_on, has_type):
    body = '{\n    puts("1. Play");\n    if (getchar() == EOF) { puts("Bye"); }\n}\n'
    source = f"#include <stdio.h>\n{'int ' * has_type}menu(void) {body}"
    assert gives(feedback_on({"main.c": source}, *OLD_C), "no-return") == has_type


@pytest.mark.parametrize(
    ("advice", "message"),
    [
        ("no-main", 'LNK2019: unresolved external symbol main referenced in function "f(void)"'),
        ("no-main", 'LNK2019: 无法解析的外部符号 main，函数 "int __cdecl f(void)" 中引用了该符号'),
        ("never-defined", 'LNK2019: 无法解析的外部符号 "void __cdecl play(int)" (?play@@YAXH@Z)'),
        ("defined-in-two-files", 'LNK2005: "int n" (?n@@3HA) 已经在 main.obj 中定义'),
    ],
)
def test_microsofts_linker_is_understood(show, advice, message):
    assert gives(show(f"game.obj : error {message}\n", {"main.cpp": "int n;\n"}), advice)


def stage_04(old, new):
    assert old in reference("04")
    return reference("04").replace(old, new, 1)


IN_A_STAGE = {
    "signature": stage_04("open_cell(const Board&", "open_cell(Board"),
    "function-misspelt": stage_04("int open_cell", "int openCell"),
    "function-missing": stage_04("int open_cell", "int uncover"),
    "defined-outside": stage_04("namespace sweep {", 'using namespace sweep;\nextern "C++" {'),
    "define-keyword": stage_04("namespace sweep {", "#define int long long\nnamespace sweep {"),
    "huge-array": reference("04") + "char a[50000][50000], b[50000][50000];\n"
    "char c() { return **a + **b; }\n",
    "utf16": reference("04").encode("utf-16"),
}


@pytest.mark.parametrize(
    "advice",
    [
        advice if advice == "signature" else pytest.param(advice, marks=pytest.mark.full)
        for advice in IN_A_STAGE
    ],
)
def test_ctest_gives_the_advice(kit, advice):
    verdict = kit.check("04", IN_A_STAGE[advice])
    assert verdict["status"] == "compile_error"
    assert gives(verdict["feedback"].partition("\n")[2], advice, "en"), verdict["feedback"]


@pytest.mark.full
@pytest.mark.parametrize(
    ("advice", "statement"),
    [("check-logic", "CHECK(1 == 1 && 2 == 2);"), ("picture-braces", 'mine_board("100");')],
)
def test_a_mistake_in_a_test_gets_advice(kit, advice, statement):
    feedback = kit.check("14", starter("14").replace("not_written_yet();", statement))["feedback"]
    assert gives(feedback.partition("\n")[2], advice, "en"), feedback


@pytest.mark.parametrize(
    ("advice", "code"),
    [
        ("declaration-differs", "void wipe(char Board[4][4], char with) {}"),
        ("unknown-in-function", "char Table[4];\nint first(int n) { return Table[n] + offset; }"),
        ("unknown-in-function", "int first(int n) { return Board[n]; }"),
        ("unknown-in-function", "int first(int Position) { return first(Position) + offset; }"),
        ("type-for-object", "struct Game { int n; };\nint first(int n) { return Game.n; }"),
    ],
)
def test_only_a_type_is_called_a_type(feedback_on, advice, code):
    files = {"main.c": f'#include "wipe.h"\n{code}\n', "wipe.h": "void wipe(char cells[4][4]);\n"}
    feedback = feedback_on(files, "-c")
    assert gives(feedback, advice), feedback


def test_parameters_are_not_listed_if_one_cannot_be_read(feedback_on):
    feedback = feedback_on({"main.c": "int f(char (*cells)[9], int n) { return cells[n][j]; }\n"})
    assert "main.c:1:" in feedback
    assert not gives(feedback, "unknown-in-function"), feedback


def test_an_empty_format_is_not_said_to_mismatch_its_arguments(feedback_on):
    feedback = feedback_on({"main.c": '#include <stdio.h>\nvoid f() { printf(""); }\n'}, *OLD_C)
    assert "zero-length" in feedback
    assert not gives(feedback, "format"), feedback


UNTIDY = "void a(int n) {\n  do {\n    n--;\n  n--;\n     } while (n);\nn++;\n  }\n"


@pytest.mark.parametrize(
    ("advice", "line", "code"),
    [
        ("brace-count", 11, "void b(int n) {\n  n++;\n}\n}\n"),
        ("brace-count", 13, "void b(int n) {\n  if (n) {\n    n++;\n     }\n }\n   }\n"),
        ("unopened-brace", 11, "void b(int n) {\n  if (n)\n    n++;\n  }\n  n--;\n}\n"),
        ("unclosed-brace", 9, "void b(int n) {\n  if (n) {\n    n++;\n  n--;\n}\n"),
    ],
)
def test_untidy_code_is_not_blamed_for_a_brace_elsewhere(feedback_on, advice, line, code):
    feedback = feedback_on({"main.c": UNTIDY + code}, "-c")
    assert gives(feedback, advice) and f"main.c:{line}:" in feedback, feedback


def test_only_the_first_error_is_shown(show, gcc):
    source = "int n = first_typo +\nsecond_typo;\n"
    feedback = show(gcc.log_of(source.encode()), {FILE: source}, "en")
    assert "first_typo" in feedback and "second_typo" not in feedback


def test_advice_on_and_within_or_offers_both_readings():
    for text in MESSAGES["advice.and-within-or"].values():
        assert "a && (b || c)" in text and "(a && b) || c" in text


def test_one_slip_with_two_warnings_gets_its_advice_once(show, gcc):
    source = Case("int", "", "int a, b;⏎if (!in >> a >> b) { return 0; }⏎row = a + b;").source
    log = gcc.log_of(source.encode())
    log = b"\n".join(line for line in log.split(b"\n") if b"unused" not in line)
    assert log.count(b"uninitialized]") == 2
    feedback = show(log, {FILE: source}, "en")
    assert gives(feedback, "not-before-read", "en") and feedback.count("^") == 1


def test_a_warning_is_shown_on_every_check(kit):
    kit.write("04", reference("04") + "void spare() { int unused = 0; }\n")
    for _ in range(2):
        result = kit.ctest("-R", "04")
        assert result.returncode == 0
        assert 'never uses the value of "unused"' in in_one_line(result.stdout)


def test_a_cause_speaks_of_what_the_student_used(kit):
    source = reference("05")
    start = source.index("{", source.index("parse_position(const"))
    end = source.index("\n}\n", start)
    reading = """{
    // TODO: read with >>
    Position where{0, 0};
    std::sscanf(line.c_str(), "%d%*[ ,\\t]%d", &where.row, &where.col);
    return where;"""
    verdict = kit.check("05", f"#include <cstdio>\n{source[:start]}{reading}{source[end:]}")
    cause = in_one_line(verdict["feedback"]).partition("Likely cause")[2]
    assert verdict["mistakes"] == ["input-failure-ignored"]
    assert '"sscanf" returns' in cause and "stream" not in cause
