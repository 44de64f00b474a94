"""check.cmd, in Wine's cmd, on computers with different tools."""

import shutil
import subprocess
from pathlib import Path

import pytest
from kit import REPOSITORY, copy_kit
from toolchains.builds import MINGW

pytestmark = pytest.mark.full

VSWHERE = {"Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe": "C:\\VS (x)"}
BUNDLED = "VS (x)/Common7/IDE/CommonExtensions/Microsoft/CMake/CMake/bin"
STUDIO_2022 = VSWHERE | {f"{BUNDLED}/cmake.exe": "3.31", f"{BUNDLED}/ctest.exe": ""}
STUDIO_2019 = VSWHERE | {f"{BUNDLED}/cmake.exe": "3.20"}
DEV_CPP = {"Program Files (x86)/Dev-Cpp/devcpp.exe": "", "OnPath/g++.exe": "4.9.2"}
KIT = "work (1)"
COACH = f"{KIT}/build/coach.exe"


def mingw_in(folder):
    return {f"{folder}/g++.exe": "14.2.0", f"{folder}/cmake.exe": "4.1", f"{folder}/ninja.exe": ""}


MSYS2 = mingw_in("msys64/ucrt64/bin")


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    program = tmp_path_factory.mktemp("stand-in") / "stand-in.exe"
    source = Path(__file__).with_name("stand_in.c")
    subprocess.run([MINGW, "-xc", source, "-o", program], check=True)
    return program


@pytest.fixture
def check_cmd(wine, stand_in):
    """Gives its result, with the calls of tools as `calls`. The coach's check fails."""
    drive = Path(wine["WINEPREFIX"], "drive_c")
    parts = ("check.cmd", "CMakeLists.txt", "stages/support/messages")
    kit = copy_kit(drive / KIT, parts)

    def run(tools, *arguments, script="check.cmd", **options):
        tools = {COACH: "1"} | tools
        for name, fact in tools.items():
            (drive / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(stand_in, drive / name)
            (drive / f"{name}.txt").write_text(fact)
        (drive / "calls.txt").write_text("")
        env = wine | {"WINEPATH": "C:\\OnPath"}
        result = kit.run("wine", "cmd", "/c", script, *arguments, env=env, **options)
        result.calls = (drive / "calls.txt").read_text()
        for name in tools:
            (drive / name).unlink()
        return result

    run.kit = kit
    yield run
    shutil.rmtree(kit.root)


def test_check_cmd_has_windows_line_endings():
    text = (REPOSITORY / "check.cmd").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n")


@pytest.mark.parametrize(
    ("tools", "cmake", "choices"),
    [
        (STUDIO_2022 | MSYS2, BUNDLED, "[] []"),
        (STUDIO_2019 | {"OnPath/cmake.exe": "4.1"}, "OnPath", "[] []"),
        (STUDIO_2019 | MSYS2, "msys64/ucrt64/bin", "[Ninja] [C:/msys64/ucrt64/bin/g++.exe]"),
        (
            DEV_CPP | MSYS2 | {"OnPath/cmake.exe": "3.10"},
            "msys64/ucrt64/bin",
            "[Ninja] [C:/msys64/ucrt64/bin/g++.exe]",
        ),
        (
            STUDIO_2022 | mingw_in(f"{KIT}/tools/bin"),
            f"{KIT}/tools/bin",
            f"[Ninja] [C:/{KIT}/tools/bin/g++.exe]",
        ),
        (
            {
                "OnPath/g++.exe": "12-posix",
                "OnPath/mingw32-make.exe": "",
                "Program Files/CMake/bin/cmake.exe": "3.22",
            },
            "Program Files/CMake/bin",
            "[MinGW Makefiles] [C:/OnPath/g++.exe]",
        ),
    ],
)
def test_check_cmd_chooses_tools_that_are_new_enough(check_cmd, tools, cmake, choices):
    result = check_cmd(tools, "4")
    calls = result.calls.replace("\\", "/")
    setting_up = f"C:/{cmake}/cmake.exe -S . -B build -DSWEEPLAB_SOLUTIONS=stages {choices}\n"
    assert setting_up in calls, result.stdout + calls
    assert "coach.exe check 4 " in calls
    assert result.returncode == 1


def test_once_the_coach_is_built_check_cmd_starts_nothing_else(check_cmd):
    (check_cmd.kit.build / "stamps").mkdir(parents=True)
    (check_cmd.kit.build / "stamps/coach").touch()
    result = check_cmd(MSYS2 | {COACH: "0"})
    assert (result.returncode, result.calls) == (0, f"C:\\{KIT}\\build\\coach.exe check [] []\n")


def test_a_double_click_leaves_a_console(check_cmd):
    # Wine's cmd does not keep its own command line, so it is given Explorer's.
    click = 'set cmdcmdline=cmd.exe /c ""%cd%\\check.cmd" "\r\ncheck.cmd\r\n'
    (check_cmd.kit.root / "click.cmd").write_text(click)
    calls = check_cmd(MSYS2, script="click.cmd", input="ninja --version & exit\r\n").calls
    assert calls.index("coach.exe check") < calls.index("ninja.exe --version")


def test_check_cmd_verifies_the_reference_and_builds_for_an_editor(check_cmd):
    calls = check_cmd(STUDIO_2022, "verify").calls
    assert "bin\\cmake.exe -S . -B build-reference -DSWEEPLAB_SOLUTIONS=reference" in calls
    assert "bin\\ctest.exe --test-dir build-reference" in calls
    assert "--target my-program" in check_cmd(STUDIO_2022, "build", "my-program").calls


def test_the_console_knows_the_chapters_commands(check_cmd):
    typing = "ctest --test-dir build & .\\build\\coach hint & exit\r\n"
    calls = check_cmd(STUDIO_2022, "console", input=typing).calls
    assert "bin\\ctest.exe --test-dir build " in calls
    assert "coach.exe hint " in calls


@pytest.mark.parametrize(
    ("tools", "says", "does_not_say"),
    [
        ({}, "No compiler for C++20", "Dev-C++"),
        (DEV_CPP | {"OnPath/cmake.exe": "4.1"}, "Dev-C++ is too old", "Installer"),
        (STUDIO_2019, "no CMake of version 3.22", "No compiler"),
        ({"OnPath/g++.exe": "14", "OnPath/cmake.exe": "4.1"}, "neither ninja.exe", "No compiler"),
    ],
)
def test_check_cmd_says_at_once_what_is_missing(check_cmd, tools, says, does_not_say):
    result = check_cmd(tools)
    assert (result.returncode, says in result.stdout) == (2, True), result.stdout
    assert does_not_say not in result.stdout
    assert "-S ." not in result.calls


def test_check_cmd_alone_asks_for_the_whole_zip(check_cmd):
    (check_cmd.kit.root / "CMakeLists.txt").unlink()
    assert "Unpack the whole zip" in check_cmd({}).stdout


def test_smart_app_control_is_named_only_if_it_is_on_and_the_coach_cannot_run(check_cmd, wine):
    def names_it(coach_status):
        return "Smart App Control" in check_cmd(MSYS2 | {COACH: coach_status}).stdout

    assert not names_it("4551")
    policy = "HKLM\\SYSTEM\\CurrentControlSet\\Control\\CI\\Policy"
    state = ["/v", "VerifiedAndReputablePolicyState", "/t", "REG_DWORD", "/d", "1", "/f"]
    check_cmd.kit.run("wine", "reg", "add", policy, *state, env=wine)
    try:
        assert names_it("4551")
        assert not names_it("1")
    finally:
        check_cmd.kit.run("wine", "reg", "delete", policy, "/f", env=wine)
