"""The student's loop: cmake once, then ctest."""

import os
import re

from kit import REPOSITORY, STAGES, mistake, reference, starter

EVERY_STAGE = sorted(path.name for path in REPOSITORY.glob("stages/[0-9]*"))


def test_each_stage_is_one_test_of_its_own_name(kit):
    assert re.findall(r"Test +#\d+: (\S+)", kit.ctest("-N").stdout) == EVERY_STAGE


def test_a_fresh_copy_says_where_to_begin(kit):
    result = kit.ctest()
    assert result.returncode != 0
    assert f"{len(STAGES)} tests failed out of {len(EVERY_STAGE)}" in result.stdout
    assert "01-padded-board: not started" in result.stdout
    assert "Edit   stages/01-padded-board/padded_board.cpp" in result.stdout
    assert "02-board-display: not started" not in result.stdout


def test_plain_ctest_ends_with_the_first_unfinished_stage(kit):
    kit.write("01", reference("01"))
    kit.write("02", mistake("02", "border-printed"))
    kit.write("03", "this does not compile")
    kit.write("04", reference("04"))
    ending = kit.ctest().stdout.partition("Progress ")[2]
    assert ending.startswith("[#..#.")
    assert "Likely cause: The loops run over the stored size" in ending
    assert "Get a hint: build/coach hint 02" in ending
    assert "03-mine-placement" not in ending


def test_a_verdict_is_never_stale_even_if_the_file_looks_older(kit):
    assert kit.check("04", reference("04"))["status"] == "passed"
    kit.write("04", mistake("04", "digit-not-converted"))
    os.utime(kit.file("04"), (1e9, 1e9))
    assert kit.ctest("-R", "04").returncode != 0
    assert kit.verdict("04")["mistakes"] == ["digit-not-converted"]


def test_only_the_chosen_stage_is_built(kit):
    module = kit.build / "modules/student/09-flags.so"
    module.unlink(missing_ok=True)
    kit.write("09", reference("09"))
    assert kit.check("04", reference("04"))["status"] == "passed"
    assert not module.exists()


def test_a_stage_does_not_pay_for_an_earlier_mistake(kit):
    kit.write("04", mistake("04", "neighbour-missed"))
    assert kit.check("08", reference("08"))["status"] == "passed"


def test_a_partly_written_stage_has_failed(kit):
    half = reference("09").partition("int count_flags")[0]
    half += "int count_flags" + starter("09").partition("int count_flags")[2]
    verdict = kit.check("09", half)
    assert verdict["status"] == "failed"
    assert "count_flags reached not_written_yet" in verdict["feedback"]


def test_a_deleted_file_comes_back_as_its_starter(kit):
    kit.file("04").unlink()
    assert "04-mine-counting: not started" in kit.ctest("-R", "04").stdout
    assert kit.file("04").read_text("utf-8") == starter("04")


def test_the_locale_chooses_chinese(kit):
    chinese = {"SWEEPLAB_LANG": "", "LC_ALL": "zh_CN.UTF-8"}
    verdict = kit.check("04", mistake("04", "neighbour-missed"), env=chinese)
    assert "未通过：八个方向上的雷都能数到" in verdict["feedback"]
    assert "左下方" in verdict["feedback"]


def test_the_debug_target_runs_the_checks_in_one_process(kit):
    kit.write("09", mistake("09", "flag-cannot-be-removed"))
    built = kit.run("cmake", "--build", "build", "--target", "debug-09-flags")
    assert built.returncode == 0, built.stdout
    result = kit.run(kit.build / "debug-09-flags")
    assert result.returncode == 1
    assert "puts a flag on, but never takes it off" in result.stdout


def test_the_readme_shows_a_real_failure(kit):
    feedback = kit.check("08", mistake("08", "expansion-from-number"))["feedback"]
    assert f"```text\n{feedback}```" in (REPOSITORY / "README.md").read_text("utf-8")
