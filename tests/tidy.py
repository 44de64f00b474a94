"""Runs clang-tidy on every C++ source, and through them on the headers. scripts/lint calls it."""

import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
SUPPORT = REPOSITORY / "stages" / "support"
INCLUDES = [SUPPORT, SUPPORT / "library", *sorted(REPOSITORY.glob("stages/[0-9]*"))]
FLAGS = ["-std=c++20", "-DSWEEP_SANITIZED=1", "-isystem/usr/include/doctest", "-w"]
FLAGS += [f"-I{folder}" for folder in INCLUDES]
WINDOWS = ["--target=x86_64-w64-mingw32"]


def mingw_includes():
    probe = ["x86_64-w64-mingw32-g++-posix", "-E", "-v", "-x", "c++", "/dev/null"]
    lines = subprocess.run(probe, capture_output=True, text=True, check=True).stderr.splitlines()
    return [
        f"-isystem{line.strip()}" for line in lines if line[:2] == " /" and "/c++" in line[:120]
    ]


def tidy(source, *flags):
    config = f"--config-file={REPOSITORY / '.clang-tidy'}"
    command = ["clang-tidy", "--quiet", config, source, "--", *FLAGS, *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr)
    return result.returncode == 0


def tidy_with_bugs(suite):
    """CMake lists a stage's bugs/ in a header, which the suite includes."""
    with tempfile.TemporaryDirectory() as folder:
        includes = (f'#include "{bug}"\n' for bug in sorted(suite.parent.glob("bugs/*.hpp")))
        (Path(folder) / "every_bug.hpp").write_text("".join(includes))
        return tidy(suite, f"-I{folder}")


def main():
    listing = ["git", "ls-files", "-z", "*.cpp", ":!grader/samples", ":!docs/examples/bugs"]
    names = subprocess.run(listing, cwd=REPOSITORY, capture_output=True, text=True, check=True)
    sources = [REPOSITORY / name for name in names.stdout.split("\0") if name]

    # Reading the standard headers is most of the cost, so a folder that CMake builds as one
    # unit is checked as one.
    units = defaultdict(list)
    results = []
    for source in sources:
        if source.name == "windows.cpp":
            results.append(tidy(source, *WINDOWS, *mingw_includes()))
        elif source.parent.parent == SUPPORT and source.parent.name != "platform":
            units[source.parent.name].append(source)
        elif source.name == "suite.cpp" and (source.parent / "bugs").is_dir():
            results.append(tidy_with_bugs(source))
        else:
            results.append(tidy(source))
    with tempfile.TemporaryDirectory() as folder:
        for name, members in units.items():
            unit = Path(folder) / f"{name}.cpp"
            unit.write_text("".join(f'#include "{member}"\n' for member in members))
            results.append(tidy(unit))
    print(f"clang-tidy: {len(sources)} sources, {results.count(False)} units with findings")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
