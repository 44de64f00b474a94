"""`coach check`, and what can go wrong between a student's editor and the verdict."""

import json
import zipfile

import pytest
from kit import REPOSITORY, copy_kit, in_one_line, mistake, reference, stage_id

from sweeplab.handout.contents import _source_list


def test_check_welcomes_a_new_student_with_the_first_thing_to_do(kit):
    result = kit.run("./check")
    assert result.returncode == 1
    assert result.stdout.startswith("Welcome!")
    assert "Edit   stages/01-padded-board/padded_board.cpp" in result.stdout
    assert "Check  ./check 01" in result.stdout
    assert "ailed" not in result.stdout
    assert len(result.stdout.splitlines()) < 24


def test_check_shows_the_stage_saved_last_from_any_folder(kit):
    kit.solve("01")
    kit.write("04", mistake("04", "neighbour-missed"))
    from_a_stage = ("sh", "-c", "cd stages/02* && ../../build/coach check")
    result = kit.run(*from_a_stage)
    assert result.returncode == 1
    assert result.stdout.startswith("Progress [")
    assert in_one_line(kit.verdict("04")["feedback"]) in in_one_line(result.stdout)
    assert len(result.stdout.splitlines()) < 24
    assert result.stdout.count("coach hint 04") == 1

    assert kit.run("build/coach", "check", "1").returncode == 0
    assert kit.run("build/coach", "check", "99").returncode == 2


def test_a_compile_error_names_its_stage(kit):
    kit.write("04", "int")
    assert "04-mine-counting: does not compile" in kit.run("./check", "04").stdout


def test_ctest_r_4_means_stage_04(kit):
    kit.solve("04")
    result = kit.ctest("-R", "4")
    assert result.returncode == 0
    assert "04-mine-counting: " in result.stdout.partition("Progress")[2]
    assert "14-" not in result.stdout.partition("Progress")[2]


def test_an_edit_saved_during_a_check_and_undone_leaves_no_trace(kit, tmp_path):
    """The first compile reads a wrong text, and the right one is back before it ends."""
    kit.check("04", reference("04"))
    (tmp_path / "wrong").write_text(mistake("04", "neighbour-missed"))
    (tmp_path / "editor").write_text(
        f'cd "{tmp_path}"; [ -e right ] && exec "$@"\n'
        f'cp "{kit.file("04")}" right; cp wrong "{kit.file("04")}"\n'
        f'"$@"; cp right "{kit.file("04")}"\n'
    )
    layout = kit.build / "layout.json"
    original = layout.read_bytes()
    launcher = {"tool_launcher": ["sh", str(tmp_path / "editor")]}
    layout.write_text(json.dumps(json.loads(original) | launcher))
    try:
        assert kit.check("04", reference("04") + "// saved\n")["status"] == "passed"
    finally:
        layout.write_bytes(original)
    assert (tmp_path / "right").exists()


def test_own_headers_beside_the_file_and_at_the_top_pass_and_are_packed(kit):
    headers = {"stages/04-mine-counting/includes.h": '#include "../../top.h"\n', "top.h": "\n"}
    for place, text in headers.items():
        (kit.root / place).write_text(text)
    try:
        assert kit.check("04", '#include "includes.h"\n' + reference("04"))["status"] == "passed"
        kit.run("build/coach", "submit")
        (kit.root / "top.h").write_text("oops\n")
        assert kit.run("build/coach", "check", "04").returncode == 1
    finally:
        for place in headers:
            (kit.root / place).unlink()
    with zipfile.ZipFile(kit.root / "submission.zip") as archive:
        assert headers.keys() <= set(archive.namelist())


def test_a_big5_comment_that_swallows_a_line_gets_advice_and_no_blame(kit):
    source = "// 成功\n".encode("big5") + reference("04").encode()
    verdict = kit.check("04", source)
    assert f"stages/{stage_id('04')}/mine_counting.cpp:1: " in in_one_line(verdict["feedback"])
    assert "Save the file as UTF-8" in in_one_line(verdict["feedback"])


def test_a_missing_include_passes_and_is_said(kit):
    source = reference("04") + "void show(int count) { std::cout << count; }\n"
    verdict = kit.check("04", source)
    assert verdict["status"] == "passed"
    line = len(source.splitlines())
    assert f'.cpp:{line}: "cout" comes from <iostream>' in in_one_line(verdict["feedback"])
    assert verdict["feedback"].count(f".cpp:{line}:") == 1
    assert "#include" not in kit.check("04", "#include <iostream>\n" + source)["feedback"]


def test_the_hint_for_a_file_that_does_not_compile_is_its_error(kit):
    kit.write("01", reference("01").replace("- 2;", "- 2", 1))
    output = kit.run("build/coach", "hint").stdout
    assert "does not compile yet" in output
    assert "padded_board.cpp" in output
    assert "hint 1 of" not in output


def test_a_build_folder_of_the_last_release_keeps_its_progress(kit):
    """Its coach cannot check, and its stamps are of another kind."""
    kit.check("01", reference("01"))
    (kit.build / "stamps/coach").unlink()
    (kit.build / "stamps" / f"verdict-{stage_id('01')}").write_text("0" * 32)
    (kit.build / "coach").write_text("#!/bin/sh\nexit 2\n")
    assert "1 of 15 stages passed" in kit.run("./check").stdout


def test_sources_that_an_earlier_handout_has_left_are_not_built(tmp_path):
    kit = copy_kit(tmp_path, ("CMakeLists.txt", "stages"))
    files = {path.relative_to(tmp_path).as_posix(): b"" for path in tmp_path.rglob("*.cpp")}
    for place, content in _source_list(files).items():
        (tmp_path / place).write_bytes(content)
    (tmp_path / "stages/support/programs/coach/left_over.cpp").touch()
    kit.configure("-DSWEEPLAB_SANITIZERS=OFF")
    (unit,) = kit.build.glob("CMakeFiles/sweep_checking.dir/Unity/*.cxx")
    assert "watch.cpp" in unit.read_text()
    assert "left_over.cpp" not in unit.read_text()


@pytest.mark.parametrize("name", ["C# and C++", "a;b"])
def test_a_folder_that_build_tools_cannot_use_gets_one_sentence(tmp_path, name):
    kit = copy_kit(tmp_path / name, ("check", "CMakeLists.txt", "stages/support/messages"))
    result = kit.run("./check")
    assert result.returncode == 1
    assert result.stdout.count("CMake Error") == 1
    assert "rename that folder" in in_one_line(result.stdout)


def test_the_check_script_can_be_run_and_has_unix_line_endings():
    assert (REPOSITORY / "check").stat().st_mode & 0o100
    assert b"\r" not in (REPOSITORY / "check").read_bytes()
