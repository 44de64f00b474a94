"""ctest, the coach and the game agree on what is out of date, and on which folder they are in."""

import os
import shutil
import zipfile
from contextlib import contextmanager

import pytest
from kit import Kit, in_one_line, mistake, reference, stage_id, starter, watching

LONG_AGO = (1_577_836_800, 1_577_836_800)  # the date of a handout's files


def state_of(kit, number):
    lines = kit.run("build/coach").stdout.splitlines()
    return next(line[40:] for line in lines if line[2:6] == f"{number}  ")


@contextmanager
def edited(path, old, new):
    """The original comes back as it would from the handout's zip."""
    original = path.read_text("utf-8")
    assert old in original
    path.write_text(original.replace(old, new), "utf-8")
    try:
        yield
    finally:
        path.write_text(original, "utf-8")
        os.utime(path, LONG_AGO)


@contextmanager
def forgotten_afterwards(kit, path):
    """With the file's date and the stamps put back too, no later test has to build again."""
    saved = [(each, each.read_bytes(), each.stat()) for each in (path, *kit.build.glob("stamps/*"))]
    try:
        yield
    finally:
        for each, content, stat in saved:
            each.write_bytes(content)
            os.utime(each, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def copy_of(kit, folder):
    shutil.copytree(kit.root, folder, symlinks=True, ignore=shutil.ignore_patterns("*.gch", "*.o"))
    return Kit(folder)


def test_the_coach_of_a_copied_kit_works_on_the_copy(kit, tmp_path):
    kit.write("04", "// the original's work")
    copy = copy_of(kit, tmp_path / "copy (2)")
    copy.write("04", "// the copy's work")

    assert copy.run("build/coach", "reset", "04").returncode == 0

    assert kit.file("04").read_text() == "// the original's work"
    assert copy.file("04").read_text("utf-8") == starter("04")
    assert (copy.root / "backups/stage-04-1.cpp").read_text() == "// the copy's work"

    moved = Kit(copy.root.rename(tmp_path / "renamed"))
    assert "0 of" in moved.run("build/coach").stdout.partition("Progress [")[2]


@pytest.mark.full
def test_ctest_and_submit_in_a_copied_kit_work_on_the_copy(kit, tmp_path):
    assert kit.check("04", reference("04"))["status"] == "passed"
    copy = copy_of(kit, tmp_path / "copy")

    assert copy.check("04", mistake("04", "neighbour-missed"))["status"] == "failed"
    assert copy.run("build/coach", "submit").returncode == 0

    assert kit.verdict("04")["status"] == "passed"
    with zipfile.ZipFile(copy.root / "submission.zip") as archive:
        packed = archive.read(f"stages/{stage_id('04')}/mine_counting.cpp")
    assert packed.decode() == mistake("04", "neighbour-missed")


def test_a_given_file_that_comes_back_with_an_old_date_is_rebuilt(kit):
    earlier_stage = kit.root / "reference" / stage_id("01") / "padded_board.cpp"
    with edited(earlier_stage, "row >= 1", "row >= 2"):
        assert kit.check("09", reference("09"))["status"] == "failed"
    assert state_of(kit, "09") == "changed, not checked yet"
    assert kit.check("09", reference("09"))["status"] == "passed"


@pytest.fixture(scope="module")
def handout(built_kit):
    """The kit with no reference for stage 01, as in a handout."""
    solution = built_kit.root / "reference" / stage_id("01")
    hidden = solution.rename(built_kit.root / "hidden")
    yield built_kit
    shutil.rmtree(built_kit.root / "released", ignore_errors=True)
    hidden.rename(solution)
    built_kit.configure()


def test_a_header_of_ones_own_is_followed_and_packed(kit):
    own = kit.file("09").with_name("my_flag.h")
    own.write_text("constexpr char my_flag = 'F';\n")
    source = '#include "my_flag.h"\n' + reference("09").replace("flagged_cell", "my_flag")
    try:
        assert kit.check("09", source)["status"] == "passed"
        own.write_text("constexpr char my_flag = 'f';\n")
        assert state_of(kit, "09") == "changed, not checked yet"
        assert kit.check("09", source)["status"] == "failed"
        kit.run("build/coach", "submit")
    finally:
        own.unlink()
    with zipfile.ZipFile(kit.root / "submission.zip") as archive:
        assert b"'f'" in archive.read("stages/09-flags/my_flag.h")


def test_a_header_that_would_not_be_handed_in_is_refused_at_home(kit):
    source = '#include "../../reference/09-flags/flags.cpp"\n'
    verdict = kit.check("09", source)
    assert verdict["status"] == "compile_error"
    assert "which the grader will not have" in in_one_line(verdict["feedback"])


def test_an_edited_header_is_refused_and_restored(kit):
    header = kit.file("09").with_suffix(".hpp")
    original = header.read_text("utf-8")
    with forgotten_afterwards(kit, header):
        header.write_text(original + "constexpr int limit = 9;\n", "utf-8")
        verdict = kit.check("09", reference("09"))
        assert verdict["status"] == "compile_error"
        assert "build/coach reset headers" in verdict["feedback"]
        assert kit.run("build/coach", "reset", "headers").returncode == 0
        assert header.read_text("utf-8") == original
        assert "limit = 9" in (kit.root / "backups/flags-header-1.txt").read_text("utf-8")


def test_a_later_stage_is_judged_again_when_one_that_it_calls_is_mended(handout):
    handout.start_afresh()
    handout.write("01", mistake("01", "edge-refused"))
    assert handout.check("04", reference("04"))["waits_for"] == stage_id("01")

    handout.solve("01")

    assert state_of(handout, "04") == "changed, not checked yet"
    assert handout.check("04", reference("04"))["status"] == "passed"
    handout.solve("02")
    assert state_of(handout, "04") == "passed", "it calls nothing of stage 02"


def test_watch_notices_released_solutions(handout):
    handout.start_afresh()
    with watching(handout) as until_it_waits:
        assert "01-padded-board: not started" in until_it_waits()
        released = handout.root / "released" / stage_id("01") / "padded_board.cpp"
        released.parent.mkdir(parents=True)
        released.write_text(reference("01"))
        after = until_it_waits()
    assert "solutions are used for 01" in after
    assert "02-board-display: not started" in after
