"""Windows' own CMake, of the kind that Visual Studio 2022 ships, in a console of Wine's.

It has no compiler there. So it gets a copy of the MinGW build, and a `make` that only puts the
modules and the game of that build in place.
"""

import os
import pty
import re
import shutil
import subprocess
from contextlib import suppress

import pytest
from kit import Kit, mistake
from toolchains.builds import assert_game_and_coach_run

pytestmark = pytest.mark.full
VERSION = "3.31.6"
MAKE = r"""@echo off
copy /y prebuilt\*.dll modules\student >nul
for %%w in (%*) do if %%w==minesweeper copy /y prebuilt\minesweeper.exe . >nul
"""


@pytest.fixture(scope="module")
def windows_cmake(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cmake")
    command = ["uv", "pip", "install", "--quiet", "--target", folder, f"cmake=={VERSION}"]
    subprocess.run([*command, "--python-platform", "x86_64-pc-windows-msvc"], check=True)
    return folder / "cmake/data/bin"


def moved_to_windows(built, root, windows_cmake):
    shutil.copytree(built.root, root, ignore=shutil.ignore_patterns("CMakeFiles"))
    kit = Kit(root)
    shutil.copytree(kit.build / "modules/student", kit.build / "prebuilt")
    (kit.build / "minesweeper.exe").rename(kit.build / "prebuilt/minesweeper.exe")
    (kit.build / "make.cmd").write_text(MAKE, newline="\r\n")
    cache = (kit.build / "CMakeCache.txt").read_text("utf-8")
    changes = {
        re.search("CMAKE_COMMAND:INTERNAL=(.*)", cache)[1]: f"Z:{windows_cmake}/cmake.exe",
        re.search("CMAKE_MAKE_PROGRAM:.*", cache)[0]: "CMAKE_MAKE_PROGRAM:FILEPATH=make.cmd",
        "[==[wine]==]": "",
        str(built.root.parents[1]): f"Z:{root.parents[1]}",
    }
    for path in (
        *kit.build.glob("*.cmake"),
        kit.build / "layout.json",
        kit.build / "CMakeCache.txt",
    ):
        text = path.read_text("utf-8")
        for old, new in changes.items():
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
    return kit


@pytest.fixture
def windows(mingw, windows_cmake, tmp_path):
    """Returns that copy, with the sources built, and a function that types into its console."""

    def prepare(sources):
        mingw.kit.start_afresh()
        mingw.kit.solve("01", "02", "03", "04")
        for number, source in sources.items():
            mingw.kit.write(number, source)
        mingw.run("ctest", "--test-dir", "build", "-R", "^0[1-4]")
        mingw.run("cmake", "--build", "build", "--parallel", "2", "--target", "minesweeper")
        root = tmp_path / mingw.kit.root.relative_to(mingw.kit.root.parents[1])
        kit = moved_to_windows(mingw.kit, root, windows_cmake)
        env = os.environ | mingw.env | {"WINEPATH": f"Z:{windows_cmake}", "SWEEPLAB_LANG": "zh"}
        return kit, lambda line: screen_after(line, kit.root, env)

    return prepare


def screen_after(line, folder, env):
    """What the console shows, without blanks: it draws those by moving the cursor."""
    ours, theirs = pty.openpty()
    command = ["timeout", "--foreground", "200", "wine", "cmd", "/c", line]
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(command, cwd=folder, env=env, **streams):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # as Linux says that the terminal has closed
            while piece := os.read(ours, 4096):
                shown += piece
    os.close(ours)
    return re.sub(r"\x1b\[[\d;?]*\w|\s", "", shown.decode())


def test_chinese_feedback_is_readable_on_either_code_page(windows):
    kit, type_in = windows({"04": mistake("04", "neighbour-missed")})
    for page in (936, 65001):
        screen = type_in(f"chcp {page} & ctest --test-dir build -R 04 --output-on-failure")
        by_the_test, _, by_the_summary = screen.partition("Total")
        assert "可能的原因" in by_the_test, screen
        assert "可能的原因" in by_the_summary, screen
    assert "进度" in type_in("chcp 936 & build\\coach")

    (kit.build / "make.cmd").write_bytes(b"@echo error: a\r\n@exit 1\r\n")
    shutil.rmtree(kit.build / "stamps")
    screen = type_in("chcp 936 & ctest --test-dir build -R 04")
    assert "课程自带的文件没能编译" in screen and "error:a" in screen, screen
    assert "最初几次检查" in screen.partition("Start")[0], screen


def test_the_game_and_the_coach_run(windows):
    kit, type_in = windows({})
    type_in("ctest --test-dir build -R 01")
    stand_in = (kit.build / "coach.exe").read_bytes()
    assert (kit.build / "minesweeper.exe").read_bytes() == stand_in

    def run(name, *words):  # through a file, as Wine's console garbles colours
        return type_in(f"chcp 936 & build\\{name} {' '.join(words)} <nul >said & type said")

    assert_game_and_coach_run(kit, run)
