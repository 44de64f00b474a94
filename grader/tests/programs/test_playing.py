"""The player's verdicts on whole programs, through the grader."""

import hashlib
import json
import zipfile
from contextlib import contextmanager
from dataclasses import replace

import pytest
from engine_support import sweeplab_in_process
from whole_programs import RIGHT, STAGE, WRONG, answer, in_c, in_cpp

from sweeplab.course import Assignment
from sweeplab.course.graded import as_graded
from sweeplab.engine import Engine
from sweeplab.submission import SourceFile
from sweeplab.verdict import Settings

QUICK = ("visual-studio", "unnamed.textbook", "unnamed.many-differences")
EARLY_CALL = "int early(void) { return late(); }\nstatic int late(void) { return 0; }\n"
HELD = {
    "unnamed.every-safe-move-hangs": ["program.partly-played"],
    "unnamed.refuses-a-cell-and-ignores-mines": ["program.not-played"],
    "unnamed.nothing-fits": ["program.not-played"],
    "unnamed.does-nothing": ["program.not-played"],
    "unnamed.crashes-before-any-board": ["program.not-played"],
    "unnamed.crashes-before-any-input": ["program.not-played"],
    "unnamed.hangs-below-its-first-board": ["program.not-played"],
    "unnamed.no-menu-and-no-game": ["program.not-played"],
    "unnamed.drawing-loop-runs-away": ["program.not-played"],
    "unnamed.no-moves-yet": ["program.not-played"],
    "unnamed.moves-in-hexadecimal": ["program.not-played"],
    "unnamed.hidden-only-by-colour": ["program.not-played"],
    "unnamed.only-a-menu": ["program.not-played"],
    "unnamed.played-with-a-cursor": ["program.not-played"],
    "unnamed.moves-in-a-code": ["program.not-played"],
    "unnamed.unknown-question-after-the-cell": ["program.not-played"],
    "unnamed.every-cell-a-mine": ["program.partly-played"],
    "unnamed.unread-board-and-no-end": ["program.partly-played"],
    "unnamed.one-move-opens-everything": ["program.partly-played"],
    "unnamed.every-move-loses": ["program.partly-played"],
    "unnamed.every-move-crashes": ["program.partly-played"],
    "unnamed.no-mines-are-laid": ["program.partly-played"],
    "unnamed.no-cell-opens": ["program.partly-played"],
    "unnamed.another-cell-opens": ["program.partly-played"],
    "unnamed.counts-fit-other-mines": ["program.partly-played"],
    "unnamed.one-wrong-count-fits-many-causes": ["program.area-not-played"],
    "unnamed.areas-never-right": ["program.area-not-played"],
    "unnamed.unknown-key-to-play-again": ["program.no-next-round"],
    "unnamed.unknown-question-after-an-early-win": ["program.no-next-round"],
    "unnamed.mines-everywhere-and-shown-only-at-first": ["program.area-not-played"],
    "mine-layout-shown.eighty-mines-and-no-first-board": ["program.area-not-played"],
    "mine-layout-shown.eighty-mines-and-a-move-in-halves": ["program.area-not-played"],
    "mine-layout-shown.eighty-mines-and-hidden-at-a-loss": ["program.area-not-played"],
    "unnamed.eighty-mines": ["program.area-not-played"],
    "unnamed.one-safe-cell-and-no-last-board": ["program.area-not-played"],
}


def some_quick(names):
    return [n if n in QUICK else pytest.param(n, marks=pytest.mark.full) for n in names]


@contextmanager
def judging(kit, seed=None, **assignment):
    course = Assignment(stages={STAGE: 30}, **assignment)
    stages = [as_graded(stage, [course]) for stage in kit.stages if stage.id == STAGE]
    with Engine.prepare(kit, stages, Settings(seed)) as engine:

        def judge(files):
            sources = {
                name: SourceFile(name, text, hashlib.sha256(text.encode()).hexdigest())
                for name, text in files.items()
            }
            first = sources.pop(next(name for name in sorted(files) if ".c" in name))
            return engine.judge({STAGE: replace(first, includes=sources)})[0]

        yield judge


@pytest.fixture(scope="module")
def judge(kit):
    with judging(kit) as judge:
        yield judge


def said(verdict):
    return " ".join(verdict.feedback.split())


def keys(notes):
    return [each.key for each in notes]


def lost(verdict):
    return [criterion.id for criterion in verdict.criteria if criterion.credit < 1]


@pytest.mark.parametrize("name", some_quick(RIGHT))
def test_a_right_answer_passes(judge, name):
    verdict = judge(answer(name))

    assert (verdict.status, verdict.credit) == ("passed", 1), verdict.feedback
    assert not verdict.concerns


@pytest.mark.parametrize("name", some_quick(WRONG))
def test_a_wrong_answer_loses_its_own_criterion_and_gets_its_own_name(judge, name):
    verdict = judge(answer(name))

    mistake = name.partition(".")[0]
    assert lost(verdict) == WRONG[name]["loses"], verdict.feedback
    assert 30 * verdict.credit == pytest.approx(WRONG[name]["score"], abs=0.01), verdict.feedback
    mistakes = WRONG[name].get("mistakes", [] if mistake == "unnamed" else [mistake])
    assert list(verdict.mistakes) == mistakes, verdict.feedback
    assert keys(verdict.concerns) == HELD.get(name, [])
    assert WRONG[name].get("says", "") in said(verdict)
    assert max(map(len, verdict.feedback.splitlines())) <= 80


@pytest.mark.full
def test_a_program_that_ends_before_it_reads_is_not_told_how_to_read(judge):
    verdict = judge(in_c(("test.c", "    srand(", "    if (time(NULL) > 0) return 0;\n    srand(")))

    assert "ended without reading a line" in said(verdict)
    assert "scanf" not in said(verdict)


@pytest.mark.full
def test_a_board_before_a_hang_is_not_said_to_be_unreadable(judge):
    forever = 'while (true) puts("Already open.");'
    after_move = ("game.c", "(shown);\n    }", f"(shown); {forever} }}")
    after_refusal = ("game.c", 'printf("That cell is off the board.\\n");', forever)

    verdict = judge(in_c(after_move, after_refusal, ("game.c", "count == 0", "count < 0")))

    assert "keeps running" in said(verdict)
    assert "could not read" not in said(verdict)


def busy_before(file, code, microseconds):
    """The changes that make a program use up this much processor time before that code."""
    used = "used.ru_utime.tv_usec + used.ru_stime.tv_usec"
    work = f"struct rusage used; do getrusage(0, &used); while ({used} < {microseconds});"
    header = "#include <stdio.h>"
    return (file, header, f"{header}\n#include <sys/resource.h>"), (file, code, work + code)


@pytest.mark.full
def test_a_program_that_uses_up_the_time_is_held_and_told_so(judge):
    verdict = judge(in_c(*busy_before("test.c", "srand(", 500_000)))

    assert keys(verdict.concerns) == ["program.not-played"]
    assert "answers too slowly" in said(verdict)
    assert "may still be right" not in said(verdict)


@pytest.mark.full
def test_a_program_that_needs_too_many_games_is_held_and_not_called_slow(judge):
    size = [("game.h", f"{side} 9", f"{side} 20") for side in ("ROWS", "COLS")]
    # Each of the 60 mines is then found by a run that steps on it.
    secret = [("game.h", "MINES 10", "MINES 60"), ("game.c", "print_board(mines);", "")]

    verdict = judge(in_c(*busy_before("game.c", "Board mines;", 150_000), *size, *secret))

    assert keys(verdict.concerns) == ["program.not-played"]
    assert "used up its time" in said(verdict)
    assert "too slowly" not in said(verdict)


@pytest.mark.full
def test_mines_that_were_not_learnt_are_not_drawn(judge):
    always_one = ("game.c", "    return count;", "    return count < 0 ? 0 : 1;")
    no_mine_seen = ("game.c", "print_board(mines);", "shown[row][col] = '1'; print_board(shown);")
    exits_at_letters = ("game.c", 'printf("Type two numbers, such as 3 4.\\n");', "exit(0);")

    verdict = judge(in_c(always_one, no_mine_seen, exits_at_letters))

    assert "the last line is bad" in said(verdict).partition("Also found")[0]
    assert keys(verdict.concerns) == ["program.partly-played"]
    assert "0 0 0 0 0" not in said(verdict)


@pytest.mark.full
@pytest.mark.parametrize(
    "lucky",
    [
        "int left[1]; for (int* at = left; *at != 0;) {}",
        "\n#ifdef __SANITIZE_ADDRESS__\nabort();\n#endif",
    ],
)
def test_a_program_that_works_only_by_luck_is_played_and_held(judge, lucky):
    verdict = judge(in_c(("game.c", "    int placed = 0;", f"{lucky}\nint placed = 0;")))

    assert set(lost(verdict)) <= {"clean-build"}  # a compiler may warn of it
    assert keys(verdict.concerns) == ["program.works-by-luck"]


@pytest.mark.full
def test_a_missing_return_in_cpp_costs_only_its_warning(judge):
    files = in_cpp()
    greeting = "int greet(bool once) { if (once) return 1; }\nint main() { greet(false);"
    files["main.cpp"] = files["main.cpp"].replace("int main() {", greeting)

    assert judge(files).credit == pytest.approx(29.5 / 30)


@pytest.mark.full
def test_a_bad_index_that_good_moves_reach_is_not_blamed_on_bad_input(judge):
    bad_index = "volatile char past = shown[1][COLS + 2]; (void)past;\n"
    check = "        if (sscanf(line"

    verdict = judge(in_c(("game.c", check, bad_index + check)))

    assert lost(verdict) == ["board-and-counts"], verdict.feedback


@pytest.mark.full
def test_a_function_declared_in_a_function_is_not_taken_for_a_variable(judge):
    files = in_cpp()
    files["main.cpp"] = files["main.cpp"].replace("int main() {", "int main() { int rand();")

    assert "If you mean a function" in said(judge(files))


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
        (("game.c", "is_on_board(int row,", "is_on_board(static int row,"), ["clean-build"]),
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
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("game.c", "print_board(mines);", "print_board(mines, row, col);"), "too many"),
        (("game.h", "void play_round", "bool is_on_board(int, int);\nvoid play_round"), "static"),
        (("game.c", "static void fill_board", EARLY_CALL + "static void fill_board"), "static"),
    ],
)
def test_c_that_visual_studio_only_warns_of_costs_the_clean_build(judge, change, words):
    verdict = judge(in_c(change))

    assert lost(verdict) == ["clean-build"], verdict.feedback
    assert verdict.credit == pytest.approx(27 / 30)
    assert words in said(verdict)
    assert (keys(verdict.notes), verdict.concerns) == (["program.lenient"], ())


@pytest.mark.full
@pytest.mark.parametrize("narrow", ["char", "unsigned short"])
def test_empty_brackets_before_a_narrow_parameter_cost_one_warning(judge, narrow):
    verdict = judge(
        in_c(
            ("game.h", "void play_round", "void fill_board();\nvoid play_round"),
            ("game.c", "static void fill_board", "void fill_board"),
            ("game.c", "board, char symbol", f"board,\n{narrow} symbol"),
        )
    )

    assert verdict.credit == pytest.approx(29.5 / 30), verdict.feedback
    assert "rejects this code" in said(verdict) and "This compiles" not in said(verdict)
    assert "own words: conflicting types" in said(verdict)
    assert (keys(verdict.notes), verdict.concerns) == (["program.lenient"], ())


@pytest.mark.full
def test_a_function_with_a_narrow_parameter_may_be_called_before_it_is_declared(judge):
    early = "int early(void) { return late(1); }\nint late(char n) { return n; }\n"

    verdict = judge(in_c(("game.c", "#define HIDDEN", early + "#define HIDDEN")))

    assert lost(verdict) == ["clean-build"], verdict.feedback


@pytest.mark.full
def test_a_hang_is_not_placed_at_an_overflow_on_its_way(judge):
    hang = '{ volatile int big = 2147483647; big += choice + 9; while (choice < 0) puts("?"); }'

    verdict = judge(
        in_c(("test.c", 'printf("Type 1 or 0.\\n");', f'if (choice < 0) {hang} puts("?");'))
    )

    assert "keeps running" in said(verdict)
    assert "happened here" not in said(verdict)


@pytest.mark.full
def test_a_name_that_only_this_system_takes_costs_nothing(judge):
    own = "static int random(int below) { return rand() % below; }\n#define HIDDEN"

    verdict = judge(
        in_c(("game.c", "#define HIDDEN", own), ("game.c", "rand() % ROWS", "random(ROWS)"))
    )

    assert (verdict.credit, keys(verdict.notes)) == (1, ["program.renamed"]), verdict.feedback


@pytest.mark.full
def test_a_name_that_only_newer_cpp_takes_costs_nothing(judge):
    files = in_cpp()
    own = "using namespace std;\nint size = 9;\nint main() { size += string().size();"
    files["main.cpp"] = files["main.cpp"].replace("int main() {", own)

    verdict = judge(files)

    assert (verdict.credit, keys(verdict.notes)) == (1, ["program.renamed"]), verdict.feedback


@pytest.mark.full
def test_a_cast_that_only_visual_studio_takes_costs_one_warning(judge):
    files = in_cpp()
    seed = "int main() { srand(unsigned int (time(0)) + unsigned int (1));"
    files["main.cpp"] = files["main.cpp"].replace("int main() {", seed)

    verdict = judge(files)

    assert verdict.credit == pytest.approx(29.5 / 30), verdict.feedback
    assert keys(verdict.notes) == ["program.lenient"]


@pytest.mark.full
@pytest.mark.parametrize(
    ("stray", "concerns"),
    [
        ({"tempCodeRunnerFile.c": "read_choice()"}, []),
        ({"hello.c": "int main(void) { return 0; }"}, []),
        ({"game_old.c": answer("expansion-missing")["game.c"]}, ["program.rivals"]),
    ],
)
def test_a_stray_source_is_left_out_and_a_rival_is_held(judge, stray, concerns):
    verdict = judge(in_c() | stray)

    assert (verdict.credit, keys(verdict.notes)) == (1, ["program.strays"]), verdict.feedback
    assert keys(verdict.concerns) == concerns


def with_included_sources(extra):
    """main.cpp includes minefield.cpp, which includes extra.cpp."""
    files = in_cpp() | {"extra.cpp": extra}
    files["main.cpp"] += '#include "minefield.cpp"\nint last() { return 0; }\n'
    files["minefield.cpp"] += '#include "extra.cpp"\n'
    return files


@pytest.mark.full
def test_an_included_source_counts_as_a_source_and_keeps_its_warnings(judge):
    verdict = judge(with_included_sources("void extra() { int spare; }\n"))

    assert verdict.credit == pytest.approx(29.5 / 30), verdict.feedback
    assert "extra.cpp:1: warning" in verdict.feedback
    assert (keys(verdict.notes), verdict.concerns) == (["program.included"], ())


@pytest.mark.full
def test_a_fault_in_a_globals_constructor_names_its_line_in_an_included_source(judge):
    extra = "int* none;\nstruct Early {\nEarly() { *none = 1; }\n};\nEarly early;\n"

    verdict = judge(with_included_sources(extra))

    assert "extra.cpp:3:" in verdict.feedback


@pytest.mark.full
def test_a_question_that_looks_like_the_end_of_the_round_is_held_and_not_blamed(judge):
    question = """char key[LINE_SIZE];
        if (safe_left > 0 && safe_left < 30) {
            printf("Start afresh? 1 yes, 2 no: ");
            if (!read_line(key) || key[0] == '1') return;
        }"""
    end_of_move = "        print_board(shown);\n    }"

    verdict = judge(in_c(("game.c", end_of_move, f"print_board(shown); {question} }}")))

    assert "the round is over" not in said(verdict) and not verdict.mistakes, verdict.feedback
    assert "program.not-played" in keys(verdict.concerns)


@pytest.mark.full
@pytest.mark.parametrize("rest", ["", "void draw(void);\n", "void darw(void) {}\n"])
def test_an_unfinished_part_is_no_stray_and_its_error_is_shown(judge, rest):
    verdict = judge(
        {
            "board.h": "void draw(void);\n",
            "board.c": f'#include "baord.h"\n{rest}',
            "main.c": '#include "board.h"\nint main(void) { draw(); }\n',
        }
    )

    assert (verdict.status, verdict.notes) == ("compile_error", ())
    assert "board.c:1: error" in verdict.feedback and '"baord.h"' in said(verdict)


@pytest.mark.full
@pytest.mark.parametrize("stray", ["read_choice()", "int main(void) { return 0 }"])
def test_a_plain_stray_does_not_hide_the_programs_own_error(judge, stray):
    verdict = judge(in_c(("test.c", "<time.h>", "<tiem.h>")) | {"a.c": stray})

    assert (keys(verdict.notes), "tiem.h" in said(verdict)) == (["program.strays"], True)


@pytest.mark.full
def test_a_program_that_needs_a_library_is_held(judge):
    verdict = judge(in_c(("test.c", "<time.h>", "<graphics.h>")))

    assert (verdict.status, keys(verdict.concerns)) == ("compile_error", ["program.not-built"])
    assert len(verdict.lines) == 1
    assert f"test.c:{verdict.lines[0]}:" in verdict.feedback
    assert verdict.lines_file == "test.c"


@pytest.mark.full
def test_a_misspelt_call_is_shown_with_the_name_that_was_meant(judge):
    verdict = judge(in_c(("game.c", "print_board(mines);", "pirnt_board(mines);")))

    advice = said(verdict).partition("own words")[0]
    assert "pirnt_board(mines);" in advice
    assert "print_board" in advice


@pytest.mark.full
def test_a_forgotten_header_is_named(judge):
    advice = said(judge(answer("unnamed.warning"))).partition("own words")[0]

    assert "<time.h>" in advice


@pytest.mark.full
def test_the_seed_changes_nothing(kit, judge):
    with judging(kit, "another seed") as other:
        assert other(answer("mine-in-border")) == judge(answer("mine-in-border"))


@pytest.mark.full
def test_a_course_sets_its_own_game_and_drops_a_rule(kit):
    program = {"rows": 7, "cols": 12, "mines": 15, "hidden": "#", "exit": 2}
    files = in_c(
        *WRONG["expansion-missing"]["changes"],
        ("game.h", "ROWS 9", "ROWS 7"),
        ("game.h", "COLS 9", "COLS 12"),
        ("game.h", "MINES 10", "MINES 15"),
        ("game.c", "HIDDEN '*'", "HIDDEN '#'"),
        ("test.c", "EXIT 0", "EXIT 2"),
    )

    with judging(kit, program=program, criteria={STAGE: {"opens-area": 0}}) as judge:
        theirs, usual = judge(files), judge(in_c())

    assert (theirs.status, theirs.credit, theirs.mistakes) == ("passed", 1, ()), theirs.feedback
    assert all(words in said(usual) for words in ("is 7 x 12", "cell is #", "exit is 2"))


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

    assert verdict.status == "failed"
    assert all(each.credit == 0 for each in verdict.criteria if each.id != "clean-build")


def test_check_grades_a_project_saved_as_gbk_with_no_course_file(tmp_path):
    files = answer("expansion-missing")
    files["test.c"] = files["test.c"].replace("1. Play", "1. 开始游戏")
    # 13 bytes as it was saved, and 19 in UTF-8.
    told = 'char text[16]; strcpy(text, "很遗憾炸死了"); puts(text);'
    files["game.c"] = files["game.c"].replace('printf("That was a mine. You lose.\\n");', told)
    with zipfile.ZipFile(tmp_path / "作业.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(f"扫雷/{name}", text.replace("\n", "\r\n").encode("gbk"))

    done = sweeplab_in_process("check", "作业.zip", "--stages", "16", "--out", "out", cwd=tmp_path)

    assert done.returncode == 0, done.stderr
    (student,) = json.loads((tmp_path / "out/results.json").read_bytes())["students"]
    assert (student["score"], student["max_score"]) == (25, 30)
    page = (tmp_path / "out" / student["page"]).read_text("utf-8")
    assert all(words in page for words in ("开始游戏", "#define MINES 10", "static int open_area"))


@pytest.mark.full
def test_a_forgotten_std_is_not_taken_for_a_name_of_the_system(judge):
    files = in_cpp()
    files["main.cpp"] = files["main.cpp"].replace("std::cout", "cout", 1)

    verdict = judge(files)

    assert "std::cout" in said(verdict) and "cout_" not in said(verdict)
    assert not verdict.notes


@pytest.mark.full
def test_a_name_of_windows_that_the_grader_lacks_gets_a_note(judge):
    verdict = judge(
        in_c(("test.c", "#include <time.h>", "#include <time.h>\n#include <Windows.h>\nHWND w;"))
    )

    assert keys(verdict.notes) == ["program.windows"]
    assert keys(verdict.concerns) == ["program.not-built"]
