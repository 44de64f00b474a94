"""Runs clang-tidy on every C++ source, and through them on the headers. scripts/lint calls it."""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from kit import REPOSITORY, file_name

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


def tidy(source, *flags, quiet=False):
    config = f"--config-file={REPOSITORY / '.clang-tidy'}"
    command = ["clang-tidy", "--quiet", config, source, "--", *FLAGS, *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0 and not quiet:
        print(result.stdout or result.stderr)
    return result.returncode == 0


def tidy_with_bugs(suite):
    """CMake lists a stage's bugs/ in a header, which the suite includes."""
    with tempfile.TemporaryDirectory() as folder:
        includes = (f'#include "{bug}"\n' for bug in sorted(suite.parent.glob("bugs/*.hpp")))
        (Path(folder) / "every_bug.hpp").write_text("".join(includes))
        return tidy(suite, f"-I{folder}")


def answers_as_one_unit(stage, answers):
    """Each answer gets a namespace of its own, and its own names for the stage's functions."""
    header = (REPOSITORY / "stages" / stage / file_name(stage)).with_suffix(".hpp").read_text()
    functions = re.findall(r"^\w\S* (\w+)\(.*\);$", header, re.MULTILINE)
    texts = "".join(answer.read_text() for answer in answers)
    lines = sorted(set(re.findall(r"^#include .*", texts, re.MULTILINE)))
    for number, answer in enumerate(answers):
        lines += [f"#define {name} {name}_{number}" for name in functions]
        lines.append(f"namespace answer_{number} {{ namespace sweep {{ using namespace ::sweep; }}")
        lines += [f'#include "{answer}"', "}"]
    return "\n".join(lines)


def tidy_answers(stage, answers, folder):
    unit = folder / f"{stage}.cpp"
    unit.write_text(answers_as_one_unit(stage, answers))
    # Findings, and answers that do not survive the renaming, are looked at one by one.
    return [True] if tidy(unit, quiet=True) else [tidy(answer) for answer in answers]


def main():
    listing = ["git", "ls-files", "-z", "*.cpp", ":!grader/samples", ":!docs/examples/bugs"]
    names = subprocess.run(listing, cwd=REPOSITORY, capture_output=True, text=True, check=True)
    sources = [REPOSITORY / name for name in names.stdout.split("\0") if name]

    # Reading the standard headers is most of the cost, so a folder that CMake builds as one
    # unit is checked as one, and so are a stage's answers.
    units = defaultdict(list)
    answers = defaultdict(list)
    results = []
    for source in sources:
        if source.name == "windows.cpp":
            results.append(tidy(source, *WINDOWS, *mingw_includes()))
        elif source.parent.parent == SUPPORT and source.parent.name != "platform":
            units[source.parent.name].append(source)
        elif source.is_relative_to(REPOSITORY / "reference"):
            answers[source.relative_to(REPOSITORY).parts[1]].append(source)
        elif source.name == "suite.cpp" and (source.parent / "bugs").is_dir():
            results.append(tidy_with_bugs(source))
        else:
            results.append(tidy(source))
    with tempfile.TemporaryDirectory() as folder:
        for stage, members in answers.items():
            results += tidy_answers(stage, members, Path(folder))
        for name, members in units.items():
            unit = Path(folder) / f"{name}.cpp"
            unit.write_text("".join(f'#include "{member}"\n' for member in members))
            results.append(tidy(unit))
    print(f"clang-tidy: {len(sources)} sources, {results.count(False)} units with findings")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
