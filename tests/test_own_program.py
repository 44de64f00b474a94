"""Stage 16 as a student meets it. Its wrong and right answers are in the grader's tests."""

import zipfile

import pytest
from kit import STAGES, in_one_line, line_of, watching
from whole_programs import STAGE, answer, check, folder_of, in_c, in_cpp, lost, save


@pytest.fixture
def kit(kit):
    yield kit
    save(kit, {})


def test_an_empty_folder_is_not_started_and_builds_nothing(kit):
    (kit.build / "player").unlink(missing_ok=True)

    verdict = check(kit, {})

    assert verdict["status"] == "not_started"
    assert "RULES.md" in verdict["feedback"]
    assert not (kit.build / "player").exists()


def test_until_it_is_begun_it_fails_no_run_and_is_not_counted(kit):
    result = kit.ctest("-R", "^(01|16)")
    overview = kit.run(kit.build / "coach").stdout

    assert f"{STAGE} (Skipped)" in result.stdout
    assert f"0 of {len(STAGES)} stages" in overview
    assert "any time after 08" in overview


def test_a_program_is_found_judged_run_and_packed(kit):
    files = in_c()
    files["parts/game.c"] = files.pop("game.c")

    assert check(kit, files)["status"] == "passed"
    assert f"1 of {len(STAGES) + 1} stages" in kit.run(kit.build / "coach").stdout

    kit.run(kit.build / "coach", "submit")
    packed = zipfile.ZipFile(kit.root / "submission.zip").namelist()
    assert {name for name in packed if STAGE in name} == {f"stages/{STAGE}/{n}" for n in files}

    files["test.c"] = answer("same-board-every-run")["test.c"]
    save(kit, files)
    assert "0 of 16 stages" in kit.run(kit.build / "coach").stdout
    assert check(kit, files)["mistakes"] == ["same-board-every-run"]


@pytest.mark.full
def test_the_program_can_be_run_as_it_is_and_on_a_named_deal(kit):
    verdict = check(kit, answer("mine-layout-shown"))
    kit.run("cmake", "--build", "build", "--target", "my-program")

    assert "Row and column" in kit.run(kit.build / "my-program", input="1\n").stdout
    deal = verdict["findings"][0]["deal"]
    assert f"build/player {deal}" in verdict["feedback"]
    played = kit.run(kit.build / "player", deal, input="1\n").stdout
    drawn = [line.split() for line in verdict["picture"].splitlines()[2:]]
    assert len(drawn) == 9
    assert all(" ".join(row) in played for row in drawn)


@pytest.mark.full
def test_a_warning_stays_when_another_file_is_edited(kit):
    files = answer("unnamed.warning")
    assert lost(check(kit, files)) == ["clean-build"]

    files["game.c"] += "// saved again\n"

    assert lost(check(kit, files)) == ["clean-build"]


@pytest.mark.full
def test_c_and_cpp_are_each_built_as_what_they_are(kit):
    files = in_cpp() | {"only.c": "#include <stdlib.h>\nint* new(void) { return malloc(4); }\n"}

    assert check(kit, files)["status"] == "passed"


@pytest.mark.full
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("game.h", "#define ROWS", "int moves;\n#define ROWS"), "extern"),
        (("test.c", "#include <time.h>", '#include <time.h>\n#include "game.c"'), "game.c"),
        (("game.c", "#define HIDDEN", "int main(void) {}\n#define HIDDEN"), "main"),
    ],
)
def test_a_linker_error_is_explained(kit, change, words):
    verdict = check(kit, in_c(change))

    assert verdict["status"] == "compile_error"
    assert words in in_one_line(verdict["feedback"]).partition("own words")[0]


@pytest.mark.full
@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("assert(choice < 0);", "an assert failed"),
        ("choice /= choice - choice;", "divided by zero"),
    ],
)
def test_a_crash_is_named_as_in_the_other_stages(kit, statement, words):
    files = in_c(("test.c", 'printf("Type 1 or 0.\\n");', statement))
    files["test.c"] = "#include <assert.h>\n" + files["test.c"]

    assert words in in_one_line(check(kit, files)["feedback"])


@pytest.mark.full
@pytest.mark.parametrize("bad_index", ["", "char n[2] = {0}; volatile char c = n[count + 2];"])
def test_an_endless_recursion_names_the_call_that_repeats(kit, bad_index):
    files = answer("expansion-never-ends")
    spreading = "if (count == 0) {"
    files["game.c"] = files["game.c"].replace(spreading, spreading + bad_index)

    assert check(kit, files)["lines"] == [line_of(files["game.c"], "opened += open_area(")]


@pytest.mark.full
def test_watch_notices_new_files(kit):
    with watching(kit) as until_it_waits:
        until_it_waits()
        (folder_of(kit) / "test.c").write_text("int main(void) { return 0; }\n")
        assert f"{STAGE}: 1.5 of 30 points" in until_it_waits()


def test_the_coach_resets_nothing_and_shows_every_file_of_the_solution(kit):
    assert "no starter" in kit.run(kit.build / "coach", "reset", "16").stdout
    shown = kit.run(kit.build / "coach", "solution", "16", "--anyway").stdout
    assert all(text in shown for text in in_c().values())
