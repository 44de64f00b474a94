"""Runs clang-tidy on every C++ source, and through them on the headers. scripts/lint calls it.

Walking the standard headers is most of the cost, and a precompiled header would not save it. So
the sources are joined into a few units. One that does not compile is halved, which separates any
two sources whose names clash.
"""

import itertools
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sweeplab.kit import Stage, load_kit

REPOSITORY = Path(__file__).resolve().parents[1]
SUPPORT = REPOSITORY / "stages" / "support"
INCLUDES = [SUPPORT / part for part in ("", "library", "judge", "programs")]
INCLUDES += [*REPOSITORY.glob("stages/[0-9]*"), *REPOSITORY.glob("stages/[0-9]*/checks")]
FLAGS = [
    "-std=c++20",
    "-DSWEEP_SANITIZED=1",
    '-DSWEEP_KIT=""',
    "-isystem/usr/include/doctest",
    "-w",
]
FLAGS += [f"-I{folder}" for folder in INCLUDES]
# Other people's code, or code in the styles of beginners.
NOT_OF_THE_KIT = (
    "tests/release/fixtures",
    "tests/own_stage",
    "tests/feedback",
    "docs/examples/bugs",
)
# Folders whose sources define a library's functions anew.
WITH_CLASHING_NAMES = {"inside", "judging", "probe"}
ENTRY_POINTS = ("main", "LLVMFuzzerTestOneInput")
# What the suites share, as opposed to cases that are compiled anew for each.
COMMON_TO_SUITES = r'<.*>|"(?:base|calls|harness|library)/.*"'


@dataclass(frozen=True)
class Part:
    """Sources that are always checked together."""

    sources: Sequence[Path]
    flags: Sequence[str] = ()
    # With these, it gets a namespace of its own, and they are read before and outside of that.
    headers: Sequence[str] = ()
    functions: Sequence[tuple[str, str]] = ()  # the declarations and names of those it defines

    @property
    def includes(self) -> list[str]:
        return [f'#include "{source}"' for source in self.sources]

    def renamed(self, number: int) -> str:
        names = [*ENTRY_POINTS, *(name for _, name in self.functions)]
        lines = self.includes
        if self.headers:
            opening = f"namespace part_{number} {{ namespace sweep {{ using namespace ::sweep;"
            declarations = [line for line, _ in self.functions]
            lines = [opening, *declarations, "} using namespace sweep;", *lines, "}"]
        renamings = [f"#define {name} {name}_{number}" for name in names]
        return "\n".join([*renamings, *lines, *(f"#undef {name}" for name in names)])


def joined(parts: Sequence[Part]) -> str:
    if len(parts) == 1:  # with no renaming, which it may not survive
        return "\n".join(parts[0].includes)
    headers = dict.fromkeys(f"#include {header}" for part in parts for header in part.headers)
    return "\n".join([*headers, *(part.renamed(number) for number, part in enumerate(parts))])


def tidy(parts: Sequence[Part], unit: Path) -> Iterator[str]:
    """The findings of each unit that has any."""
    unit.write_text(joined(parts))
    config = f"--config-file={REPOSITORY / '.clang-tidy'}"
    flags = [*FLAGS, *(flag for part in parts for flag in part.flags)]
    command = ["clang-tidy", "--quiet", config, str(unit), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if "[clang-diagnostic-error]" in result.stdout and len(parts) > 1:
        yield from tidy(parts[: len(parts) // 2], unit)
        yield from tidy(parts[len(parts) // 2 :], unit)
    elif result.returncode != 0:
        yield result.stdout or result.stderr


def included(files: Iterable[Path], pattern: str = ".*") -> list[str]:
    texts = "".join(file.read_text() for file in files)
    return re.findall(rf"^#include ({pattern})", texts, re.MULTILINE)


def windows_flags() -> list[str]:
    probe = ["x86_64-w64-mingw32-g++-posix", "-E", "-v", "-x", "c++", "/dev/null"]
    said = subprocess.run(probe, capture_output=True, text=True, check=True).stderr
    folders = re.findall(r"^ (/\S+/c\+\+\S*)$", said, re.MULTILINE)
    return ["--target=x86_64-w64-mingw32", *(f"-isystem{folder}" for folder in folders)]


def answer_part(answer: Path, stage: Stage) -> Part:
    header = (REPOSITORY / "stages" / stage.id / stage.file_name).with_suffix(".hpp")
    functions = re.findall(r"^(\w\S* (\w+)\(.*\);)$", header.read_text(), re.MULTILINE)
    return Part([answer], headers=included([answer]), functions=functions)


def suite_units(stages: Iterable[Stage], generated: Path) -> list[list[Part]]:
    """A header is read once in a unit, so two suites that include the same cases stay apart."""
    units: dict[int, list[Part]] = defaultdict(list)
    cases_in: dict[int, set[str]] = defaultdict(set)
    shared = included(SUPPORT.glob("judge/*/*.hpp"), COMMON_TO_SUITES)
    for stage in stages:
        files = sorted(stage.checks.rglob("*.[ch]pp"))
        your = generated / "your" / stage.id
        headers = [f'"{your}/your.hpp"', *shared, *included(files, COMMON_TO_SUITES)]
        cases = set(included(files, '".*/.*"')).difference(headers)
        number = next(n for n in itertools.count() if cases.isdisjoint(cases_in[n]))
        cases_in[number] |= cases
        flags = [f"-I{your}", f"-I{generated}/{stage.id}-suite"]
        units[number].append(Part(sorted(stage.checks.glob("*.cpp")), flags, headers))
    return list(units.values())


def units_of(sources: Iterable[Path], generated: Path) -> list[list[Part]]:
    stages = {stage.id: stage for stage in load_kit(REPOSITORY).default_stages}
    units: dict[str, list[Part]] = defaultdict(list)
    for source in sources:
        top, folder, *rest = source.relative_to(REPOSITORY).parts
        stage = stages.get(folder)
        if stage and "checks" not in rest:
            units["answers"].append(answer_part(source, stage))
        elif "windows" in rest:
            units["windows"].append(Part([source], windows_flags()))
        elif top in ("docs", "reference") or WITH_CLASHING_NAMES.intersection(rest):
            units[str(source)].append(Part([source]))
        elif not (stage and source.parent == stage.checks):
            units["machinery"].append(Part([source]))
    return [*units.values(), *suite_units(stages.values(), generated)]


def tidy_all(sources: Iterable[Path], scratch: Path) -> Iterator[str]:
    # The suites include headers that CMake writes.
    configure = ["cmake", "-S", str(REPOSITORY), "-B", str(scratch), "-DSWEEPLAB_SANITIZERS=OFF"]
    subprocess.run(configure, check=True, capture_output=True)
    for parts in units_of(sources, scratch / "generated"):
        yield from tidy(parts, scratch / "unit.cpp")


def main() -> int:
    listing = ["git", "ls-files", "-z", "*.cpp", *(f":!{place}" for place in NOT_OF_THE_KIT)]
    names = subprocess.run(listing, cwd=REPOSITORY, capture_output=True, text=True, check=True)
    sources = [REPOSITORY / name for name in names.stdout.split("\0") if name]
    with tempfile.TemporaryDirectory() as scratch:
        findings = list(tidy_all(sources, Path(scratch)))
    summary = f"clang-tidy: {len(sources)} sources, {len(findings)} units with findings"
    print(*findings, summary, sep="\n")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
