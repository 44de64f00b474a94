import os
import subprocess
from pathlib import Path

import pytest
from toolchains.builds import MINGW, set_up


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """The environment of a Windows of our own, which stays up between programs."""
    env = {"WINEPREFIX": str(tmp_path_factory.mktemp("wine")), "WINEDEBUG": "-all"}
    env |= {"LC_ALL": "C.UTF-8", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    quietly = {"env": os.environ | env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent=600"], check=True, **quietly)
    subprocess.run(["wineboot", "--init"], check=True, **quietly)
    yield env
    subprocess.run(["wineserver", "--kill"], check=False, **quietly)


@pytest.fixture(scope="session")
def clang(tmp_path_factory):
    """Clang with libc++, CMake 4, and a multi-config generator that is never given -C.

    It compiles through the build tool, as MSVC does, and in the units of a computer with 8 cores.
    """
    options = ["-GNinja Multi-Config", "-DCMAKE_CXX_COMPILER=clang++"]
    options += ["-DSWEEPLAB_USE_BUILD_TOOL=ON"]
    # With a flag for the linker, as some distributions add to every command.
    options += ["-DCMAKE_CXX_FLAGS=-stdlib=libc++ -Wl,-O1 -Qunused-arguments"]
    return set_up(tmp_path_factory, "clang", "4.1.2", options, {"CMAKE_BUILD_PARALLEL_LEVEL": "8"})


@pytest.fixture(scope="session")
def mingw(tmp_path_factory, wine):
    """MinGW under Wine, with the oldest CMake that the kit allows."""
    options = ["-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_CXX_COMPILER={MINGW}"]
    options += ["-DCMAKE_CROSSCOMPILING_EMULATOR=wine"]
    options += [
        "-DSWEEPLAB_DOCTEST=/usr/include/doctest/doctest.h"
    ]  # a cross build looks elsewhere
    scratch = tmp_path_factory.mktemp("on-linux")
    launcher = scratch / "on-linux.exe"
    source = Path(__file__).with_name("on_linux.c")
    subprocess.run([MINGW, "-xc", "-municode", source, "-o", launcher], check=True)
    options += [f"-DSWEEPLAB_TOOL_LAUNCHER=Z:{launcher}"]
    env = wine | {"ON_LINUX_FOLDER": str(scratch)}
    return set_up(tmp_path_factory, "mingw", "3.22.6", options, env)
