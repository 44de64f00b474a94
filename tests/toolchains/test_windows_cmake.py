"""Windows' own CMake and CTest, of the kind that Visual Studio 2022 ships, in a console of Wine's.

They start the coach of the MinGW build, which compiles with Linux's tools through on_linux.c.
"""

import os
import pty
import re
import subprocess
from contextlib import suppress

import pytest
from kit import mistake
from toolchains.builds import assert_game_and_coach_run

pytestmark = pytest.mark.full
VERSION = "3.31.6"


@pytest.fixture(scope="module")
def windows_cmake(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cmake")
    command = ["uv", "pip", "install", "--quiet", "--target", folder, f"cmake=={VERSION}"]
    subprocess.run([*command, "--python-platform", "x86_64-pc-windows-msvc"], check=True)
    return folder / "cmake/data/bin"


@pytest.fixture
def type_in(mingw, windows_cmake):
    """Types into a console at the top of the kit, whose ctest files now name Windows' CMake."""
    kit = mingw.kit
    kit.start_afresh()
    kit.solve("01", "02", "03", "04")
    mingw.run("ctest", "--test-dir", "build", "-R", "^0[1-4]")
    linux_cmake = re.search(
        "CMAKE_COMMAND:INTERNAL=(.*)", (kit.build / "CMakeCache.txt").read_text()
    )
    originals = {path: path.read_text("utf-8") for path in kit.build.glob("*.cmake")}
    for path, text in originals.items():
        text = text.replace(linux_cmake[1], f"Z:{windows_cmake}/cmake.exe")
        path.write_text(text.replace("[==[wine]==]", ""), "utf-8")
    env = os.environ | mingw.env | {"WINEPATH": f"Z:{windows_cmake}", "SWEEPLAB_LANG": "zh"}
    yield lambda line: screen_after(line, kit.root, env)
    for path, text in originals.items():
        path.write_text(text, "utf-8")


def screen_after(line, folder, env):
    """What the console shows, without blanks: it draws those by moving the cursor."""
    ours, theirs = pty.openpty()
    command = ["timeout", "--foreground", "600", "wine", "cmd", "/c", line]
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(command, cwd=folder, env=env, **streams):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # as Linux says that the terminal has closed
            while piece := os.read(ours, 4096):
                shown += piece
    os.close(ours)
    return re.sub(r"\x1b\[[\d;?]*\w|\s", "", shown.decode())


def test_chinese_feedback_is_readable_on_either_code_page(mingw, type_in):
    mingw.kit.write("04", mistake("04", "neighbour-missed"))
    for page in (936, 65001):
        screen = type_in(f"chcp {page} & ctest --test-dir build -R 04 --output-on-failure")
        by_the_test, _, by_the_summary = screen.partition("Total")
        assert "可能的原因" in by_the_test, screen
        assert "可能的原因" in by_the_summary, screen
    assert "可能的原因" in type_in("chcp 936 & build\\coach check")


def test_an_error_in_the_kit_is_readable(mingw, type_in):
    given = mingw.kit.root / "stages/support/judge/referee/main.cpp"
    original = given.read_bytes()
    given.write_text("#error broken\n")
    for sign_of_a_first_check in ("referee.exe", "stamps/player-parts"):
        (mingw.kit.build / sign_of_a_first_check).unlink(missing_ok=True)
    try:
        screen = type_in("chcp 936 & ctest --test-dir build -R 04")
    finally:
        given.write_bytes(original)
    assert "课程自带的文件没能编译" in screen and "#errorbroken" in screen, screen
    assert "最初几次检查" in screen.partition("Start")[0], screen


def test_the_game_and_the_coach_run(mingw, type_in):
    build = mingw.kit.build
    (build / "minesweeper.exe").unlink()
    type_in("ctest --test-dir build -R 01")
    assert (build / "minesweeper.exe").read_bytes() == (build / "coach.exe").read_bytes()

    def run(name, *words):  # through a file, as Wine's console garbles colours
        return type_in(f"chcp 936 & build\\{name} {' '.join(words)} <nul >said & type said")

    assert_game_and_coach_run(mingw.kit, run)
