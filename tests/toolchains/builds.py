"""A copy of the kit, configured for another compiler and CMake."""

import os
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

from kit import Kit, copy_kit, reference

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


def assert_game_and_coach_run(kit, run):
    """With stages 01 to 04 solved. `run` gives what a program of the kit prints, in Chinese."""
    game = "".join(run("minesweeper", "--seed", "7").split())
    assert "你算出的雷数" in game
    assert "901222*100" in game, f"one seed, one board on every platform: {game}"

    run("coach", "submit")
    with zipfile.ZipFile(kit.root / "submission.zip") as archive:
        packed = archive.read("stages/04-mine-counting/mine_counting.cpp")
    assert packed == reference("04").encode()

    run("coach", "reset", "01")
    assert (kit.root / "backups/stage-01-1.cpp").read_text("utf-8") == reference("01")
