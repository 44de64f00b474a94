"""The student's loop on other compilers, generators and CMakes.

Each build of the kit is costly, so two builds share out the traits between them.
"""

import json
import os
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from kit import (
    REPOSITORY,
    STAGES,
    Kit,
    copy_kit,
    mistake,
    reference,
    with_first_statement,
)

MINGW = "x86_64-w64-mingw32-g++-posix"


def cmake_folder(version):
    """Where the programs of Kitware's wheel of that version are."""
    command = ["uv", "tool", "run", "--from", f"cmake=={version}", "python", "-c"]
    script = "import cmake; print(cmake.CMAKE_BIN_DIR)"
    return Path(subprocess.check_output([*command, script], text=True).strip())


@dataclass(frozen=True)
class Toolchain:
    kit: Kit
    env: dict

    def run(self, *command, **options):
        return self.kit.run(*command, env=self.env | options.pop("env", {}), **options)

    def check(self, number, source, **env):
        return self.kit.check(number, source, env=self.env | env)

    def run_program(self, name, *arguments, **options):
        if "WINEPREFIX" in self.env:
            return self.run("wine", f"build/{name}.exe", *arguments, **options)
        return self.run(f"build/{name}", *arguments, **options)


def set_up(tmp_path_factory, name, version, options, env):
    kept = os.environ.get("SWEEPLAB_TEST_KIT")
    folder = Path(kept, name) if kept else tmp_path_factory.mktemp(name)
    kit = copy_kit(folder / "OneDrive - Uni" / "作业 (1)")
    kit.start_afresh()
    path = f"{cmake_folder(version)}{os.pathsep}{os.environ['PATH']}"
    toolchain = Toolchain(kit, env | {"PATH": path})
    assert version in toolchain.run("ctest", "--version").stdout
    result = toolchain.run("cmake", "-B", "build", *options)
    assert result.returncode == 0, result.stdout
    assert "Warning" not in result.stdout
    return toolchain


@pytest.fixture(scope="module")
def clang(tmp_path_factory):
    """Clang with libc++, CMake 4, and a multi-config generator that is never given -C."""
    options = ["-GNinja Multi-Config", "-DCMAKE_CXX_COMPILER=clang++"]
    options += ["-DCMAKE_CXX_FLAGS=-stdlib=libc++"]
    return set_up(tmp_path_factory, "clang", "4.1.2", options, {})


@pytest.fixture(scope="module")
def mingw(tmp_path_factory, wine):
    """MinGW under Wine, with the oldest CMake that the kit allows."""
    options = ["-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_CXX_COMPILER={MINGW}"]
    options += ["-DCMAKE_CROSSCOMPILING_EMULATOR=wine"]
    options += [
        "-DSWEEPLAB_DOCTEST=/usr/include/doctest/doctest.h"
    ]  # a cross build looks elsewhere
    return set_up(tmp_path_factory, "mingw", "3.22.6", options, wine)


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
    assert "检查" in verdict["feedback"]


def test_a_crash_is_explained(toolchain):
    verdict = toolchain.check("04", starting_with("int* volatile nowhere = nullptr; *nowhere = 1;"))
    assert verdict["status"] == "failed"
    assert says(verdict, "fault.bad-address"), verdict["feedback"]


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


def test_the_game_and_the_coach_run(toolchain):
    kit = toolchain.kit
    toolchain.check("04", reference("04"))
    for number in ("01", "02", "03"):
        kit.write(number, reference(number))
    # A program under Wine cannot wait for Linux's CMake, so the game's build is run for it.
    script = "stages/support/cmake/check.cmake"
    toolchain.run("cmake", f"-DBUILD={kit.build}", "-DACTION=build", "-P", script)
    game = toolchain.run_program("minesweeper", "--seed", "7", env={"SWEEPLAB_LANG": "zh"})
    assert "你算出的雷数" in game.stdout
    assert "9 0 1 2 2 2 * 1 0 0" in game.stdout, "one seed, one board on every platform"

    for number in ("01", "02", "03"):
        assert toolchain.run_program("coach", "reset", number).returncode == 0
    assert (kit.root / "backups/stage-01-1.cpp").read_text("utf-8") == reference("01")
    assert toolchain.run_program("coach", "submit").returncode == 0
    with zipfile.ZipFile(kit.root / "submission.zip") as archive:
        packed = archive.read("stages/04-mine-counting/mine_counting.cpp")
    assert packed == reference("04").encode()


@pytest.mark.full
@pytest.mark.parametrize("stage", STAGES)
def test_every_reference_passes(toolchain, stage):
    verdict = toolchain.check(stage, reference(stage))
    assert (verdict["status"], verdict["warnings"]) == ("passed", 0), verdict["feedback"]
