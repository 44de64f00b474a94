"""A kit's files and texts, wherever each of them lies."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from sweeplab.kit.given import files_under, given_files
from sweeplab.kit.stage import Stage, in_every_language, read_json

LIBRARY = "stages/support/library"
SHARED_MESSAGES = "stages/support/messages"
BUG_FILES = "bugs/bug_*.hpp"  # among a stage's checks

_MACHINERY = ("CMakeLists.txt", "CMakePresets.json", "check", "check.cmd", "stages/support")
# By name, since an editor keeps its user's own settings beside them.
_FOR_EDITORS = (
    ".clang-format",
    ".clangd",
    ".vscode/c_cpp_properties.json",
    ".vscode/extensions.json",
    ".vscode/launch.json",
    ".vscode/tasks.json",
)
SOURCES = (".c", ".cpp", ".h", ".hpp")


@dataclass(frozen=True)
class Kit:
    root: Path  # of the machinery and the chapter; a stage may have another home
    stages: tuple[Stage, ...]
    added: Mapping[str, Path] = field(default_factory=dict)  # further files, by their place
    kept_back: Mapping[str, Path] = field(default_factory=dict)  # the same, for grading only

    @property
    def default_stages(self) -> tuple[Stage, ...]:
        """Those with one file each. A whole program counts only where it is asked for."""
        return tuple(stage for stage in self.stages if not stage.program)

    @property
    def secret_folders(self) -> tuple[Path, ...]:
        """Where the solutions and the kept-back checks lie."""
        homes = {self.root, *(stage.home for stage in self.stages)}
        folders = {home / "reference" for home in homes}
        folders |= {path.parent for path in self.kept_back.values()}
        return tuple(sorted(folder.resolve() for folder in folders if folder.is_dir()))

    def starter(self, stage: Stage) -> Path:
        return stage.checks / "starter.txt"

    def starter_text(self, stage: Stage) -> str:
        return "" if stage.program else self.starter(stage).read_text(encoding="utf-8-sig")

    def reference(self, stage: Stage) -> Path:
        return stage.reference

    def reference_files(self, stage: Stage) -> list[Path]:
        if not stage.program:
            return [stage.reference]
        return sorted(path for path in stage.reference.iterdir() if path.suffix in SOURCES)

    def reference_text(self, stage: Stage) -> str:
        return "".join(path.read_text(encoding="utf-8") for path in self.reference_files(stage))

    def earlier(self, stage: Stage) -> tuple[Stage, ...]:
        return tuple(other for other in self.default_stages if other.id < stage.id)

    def bugs(self) -> dict[str, str]:
        """The faulty versions that students' tests hunt: each one's place in the kit, by name."""
        places = map(PurePosixPath, self._given())
        return {place.stem: str(place) for place in places if place.match(BUG_FILES)}

    def files(self) -> dict[str, Path]:
        """Every file of a fresh kit, by its place in it.

        A student's file comes from its starter, and files that they added are left out, so
        that what someone wrote in a checkout reaches no wheel, handout or sandbox.
        """
        found = self._given()
        for part in (*_MACHINERY, *_FOR_EDITORS):
            found |= _by_place(self.root, part)
        for stage in self.stages:
            found |= _by_place(stage.home, f"reference/{stage.id}")
        for stage in self.default_stages:
            found[f"stages/{stage.id}/{stage.file_name}"] = self.starter(stage)
        return dict(sorted(found.items()))

    def given_to_stages(self) -> dict[str, Path]:
        """Those of `files` that are the stages' headers and checks, and the library."""
        return self._given() | _by_place(self.root, LIBRARY)

    def own_files(self) -> dict[str, Path]:
        """Those of `files` that an instructor keeps beside the course file."""
        homes = {stage.home for stage in self.stages if stage.is_own}
        found = {p: path for p, path in self.files().items() if homes.intersection(path.parents)}
        return found | dict(self.kept_back)

    def messages(self) -> dict[str, dict[str, str]]:
        """The kit's own texts, among them `mistake.<id>` and `mistake.<id>.title`."""
        everything = _by_place(self.root, SHARED_MESSAGES) | dict(self.added) | dict(self.kept_back)
        paths = [
            path
            for place, path in sorted(everything.items())
            if PurePosixPath(place).match(f"{SHARED_MESSAGES}/*.json")
        ]
        paths += [stage.checks / "messages.json" for stage in self.stages]
        return {
            key: in_every_language(texts)
            for path in filter(Path.is_file, paths)
            for key, texts in read_json(path).items()
        }

    def _given(self) -> dict[str, Path]:
        given = given_files(self.stages)
        found = {
            _place(path, stage.home): path for stage in self.stages for path in given[stage.id]
        }
        return dict(sorted((found | dict(self.added) | dict(self.kept_back)).items()))


def _by_place(home: Path, part: str) -> dict[str, Path]:
    return {_place(path, home): path for path in files_under(home / part)}


def _place(path: Path, home: Path) -> str:
    return "/".join(path.parts[len(home.parts) :])  # several times as fast as relative_to
