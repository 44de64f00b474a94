"""The kit's own programs, built once for each kit and compiler and kept in the cache."""

import json
import os
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sweeplab.cache import Store, cache_folder, claim, digest, writing_to
from sweeplab.errors import GraderFault
from sweeplab.files import locked, write_atomically
from sweeplab.kit import Kit, Stage
from sweeplab.tools import Compiler, default_jobs, find_cmake, run_tool

Announce = Callable[[str], object]

KNOWN_ANSWERS = re.compile(r"reference/[^/]+/(mistakes|alternatives)/")
_MEMORY_PER_COMPILER = 1024**3


@dataclass(frozen=True)
class Recipe:
    """How ctest builds a stage's module. The words hold {source}, {object} and {module}."""

    compile: Sequence[str]
    compile_plain: Sequence[str]  # without the precompiled header
    link: Sequence[str]
    reads: Sequence[str]


def fill(words: Sequence[str], **names: str) -> list[str]:
    return [re.sub(r"\{(\w+)\}", lambda slot: names.get(slot[1], slot[0]), word) for word in words]


@dataclass(frozen=True)
class Toolchain:
    compiler_version: str
    sanitizers: bool
    doctest: Path
    recipes: Mapping[str, Recipe]  # by stage id


class BuiltKit:
    """A private copy of the kit, and its build folder."""

    def __init__(self, kit: Kit, compiler: Compiler) -> None:
        self.kit = kit
        self._compiler = compiler
        self._sources = {
            place: path.read_bytes()
            for place, path in kit.files().items()
            if not KNOWN_ANSWERS.match(place)
        }
        self.kit_digest = digest(*(part for item in self._sources.items() for part in item))
        self.folder = cache_folder() / "kits" / digest(self.kit_digest, compiler)[:16]
        self.source = self.folder / "kit"
        self.build = self.folder / "build"
        self._description = self.build / "toolchain.json"  # the last thing that CMake configures
        self.store = Store(self.folder / "store")

    def prepare(self, stages: Sequence[Stage], report: Announce) -> None:
        """Build what these stages need, unless an earlier run has."""
        with writing_to(self.folder):
            claim(self.folder)
            if self._description.exists() and all(map(self._is_built, stages)):
                return
            waiting = "Waiting for another run to build the checks."
            with locked(self.folder / "lock", lambda: report(waiting)) as lock:
                missing = [stage for stage in stages if not self._is_built(stage)]
                if missing:
                    report(f"Building the checks of {_count(missing)}. This is done only once.")
                if missing or not self._description.exists():
                    self._build(missing, lock)

    @cached_property
    def toolchain(self) -> Toolchain:
        data = json.loads(self._description.read_text(encoding="utf-8"))
        recipes = {
            stage: Recipe(words["compile"], words["compile_plain"], words["link"], words["reads"])
            for stage, words in data["stages"].items()
        }
        doctest = Path(data["doctest"])
        return Toolchain(data["compiler_version"], data["sanitizers"], doctest, recipes)

    @cached_property
    def hidden(self) -> tuple[Path, ...]:
        """The folders of bugs for students' tests to catch, some of which a course keeps back."""
        return tuple({(self.source / place).parent for place in self.kit.bugs().values()})

    @property
    def referee(self) -> Path:
        return self.build / "referee"

    def suite(self, stage: Stage) -> Path:
        return self.build / f"suite-{stage.id}"

    def reference_module(self, stage: Stage) -> Path:
        return self.build / "modules" / "student" / f"{stage.id}.so"

    def relative(self, text: str) -> str:
        """Text for a student, with the kit's files named as in their own copy."""
        return text.replace(f"{self.source}/", "").replace(f"{self.folder}/", "")

    def _is_built(self, stage: Stage) -> bool:
        return (self.folder / f"built-{stage.id}").exists() and self.suite(stage).exists()

    def _build(self, stages: Sequence[Stage], lock: int) -> None:
        cmake = find_cmake()
        unfinished = self.folder / "unfinished"
        self._copy_sources()
        if unfinished.exists():
            _remove_files_since(self.build, unfinished.stat().st_mtime_ns)
        unfinished.touch()
        configure: list[str | Path] = [cmake, "-S", self.source, "-B", self.build]
        configure += ["-DSWEEPLAB_SOLUTIONS=reference"]
        configure += [f"-DCMAKE_CXX_COMPILER={self._compiler.path}"]
        if not (self.build / "CMakeCache.txt").exists() and not shutil.which("make"):
            configure += ["-G", "Ninja"]
        if not self._description.exists():
            run_tool(configure, "Configuring the kit with CMake", lock)
        if stages:
            targets = [f"grader-kit-{stage.id}" for stage in stages]
            jobs = ["--parallel", str(_build_jobs())]
            command: list[str | Path] = [cmake, "--build", self.build, *jobs, "--target", *targets]
            run_tool(command, "Building the checks", lock)
        _open_to_sandbox_users(self.source, self.build)
        unfinished.unlink()
        for stage in stages:
            (self.folder / f"built-{stage.id}").touch()

    def _copy_sources(self) -> None:
        for place, content in self._sources.items():
            target = self.source / place
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(target, content)


def _count(stages: Sequence[Stage]) -> str:
    return f"stage {stages[0].number}" if len(stages) == 1 else f"{len(stages)} stages"


def _remove_files_since(folder: Path, moment_ns: int) -> None:
    """Undo a build that was cut short: make would take its half-written files for fresh ones.

    What earlier builds finished stays, since another run may be using it.
    """
    for path in folder.rglob("*"):
        if path.is_file() and path.stat().st_mtime_ns >= moment_ns:
            path.unlink()
    (folder / "toolchain.json").unlink(missing_ok=True)


def _open_to_sandbox_users(*folders: Path) -> None:
    """Whatever the umask. The cache's top folder is what keeps other users out."""
    for folder in folders:
        for path in (folder, *folder.rglob("*")):
            if not path.is_symlink():
                path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)


def _build_jobs() -> int:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for limit in ("memory.max", "memory/memory.limit_in_bytes"):  # a container's, if any
        path = Path("/sys/fs/cgroup") / limit
        if os.access(path, os.R_OK) and (text := path.read_text().strip()).isdigit():
            memory = min(memory, int(text))
    return max(1, min(default_jobs(), memory // _MEMORY_PER_COMPILER))


def require_stages(kit: Kit) -> None:
    if not kit.stages or not (kit.root / "reference").is_dir():
        raise GraderFault(
            f"{kit.root} holds no kit with its reference. Unset SWEEPLAB_KIT, or install "
            "Sweeplab again."
        )
