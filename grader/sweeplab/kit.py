"""The stages and the reference that the package carries."""

# The wheel's build runs this file before anything is installed: import no other package.
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

_PARTS = ("CMakeLists.txt", "CMakePresets.json", "check.cmd", "stages", "reference")


@dataclass(frozen=True)
class Criterion:
    id: str
    title: Mapping[str, str]  # by language
    weight: float


@dataclass(frozen=True)
class Stage:
    id: str
    title: Mapping[str, str]  # by language
    level: str
    points: int
    uses: tuple[str, ...] = ()
    criteria: tuple[Criterion, ...] = ()  # none if its suite is written in the way of 0.1

    @property
    def number(self) -> str:
        return self.id.partition("-")[0]

    @property
    def file_name(self) -> str:
        return self.id.partition("-")[2].replace("-", "_") + ".cpp"


@dataclass(frozen=True)
class Kit:
    root: Path
    stages: tuple[Stage, ...]

    def checks(self, stage: Stage) -> Path:
        """Its checks/ folder, or its own folder if it has the flat layout."""
        return _checks_in(self.root / "stages" / stage.id)

    def starter(self, stage: Stage) -> Path:
        return self.checks(stage) / "starter.txt"

    def reference(self, stage: Stage) -> Path:
        return self.root / "reference" / stage.id / stage.file_name

    def earlier(self, stage: Stage) -> tuple[Stage, ...]:
        return tuple(other for other in self.stages if other.id < stage.id)

    def bugs(self) -> dict[str, str]:
        """The faulty versions that students' tests hunt: each one's place in the kit, by name."""
        paths = sorted(self.root.glob("stages/*/**/bugs/bug_*.hpp"))
        return {path.stem: path.relative_to(self.root).as_posix() for path in paths}

    def files(self) -> dict[str, Path]:
        """Every file of a fresh kit, by its place in it.

        A student's file comes from its starter, so that what someone wrote in this checkout
        reaches no wheel, handout or sandbox.
        """
        found = {}
        for part in _PARTS:
            for path in (self.root / part, *(self.root / part).rglob("*")):
                place = path.relative_to(self.root)
                if path.is_file() and not any(map(_is_litter, place.parts)):
                    found[place.as_posix()] = path
        for stage in self.stages:
            found[f"stages/{stage.id}/{stage.file_name}"] = self.starter(stage)
        return dict(sorted(found.items()))

    def messages(self) -> dict[str, dict[str, str]]:
        """The kit's own texts, among them `mistake.<id>` and `mistake.<id>.title`."""
        merged: dict[str, dict[str, str]] = {}
        for pattern in ("stages/support/messages/*.json", "stages/[0-9]*/**/messages.json"):
            for path in sorted(self.root.glob(pattern)):
                merged |= json.loads(path.read_text(encoding="utf-8"))
        return merged


def load_kit(root: Path | None = None) -> Kit:
    """The kit at `root`, else at $SWEEPLAB_KIT, else the package's own."""
    if root is None and os.environ.get("SWEEPLAB_KIT"):
        root = Path(os.environ["SWEEPLAB_KIT"]).resolve()
    if root is None:
        # A wheel carries the kit inside the package; a checkout has it at the top.
        package = Path(__file__).resolve().parent
        root = package / "kit_files" if (package / "kit_files").is_dir() else package.parents[1]
    folders = sorted(root.glob("stages/*"))
    return Kit(
        root, tuple(_read_stage(f) for f in folders if (_checks_in(f) / "stage.json").exists())
    )


def _checks_in(folder: Path) -> Path:
    return folder / "checks" if (folder / "checks" / "stage.json").exists() else folder


def _read_stage(folder: Path) -> Stage:
    data = json.loads((_checks_in(folder) / "stage.json").read_text(encoding="utf-8"))
    uses = tuple(data.get("uses", ()))
    criteria = tuple(
        Criterion(each["id"], each["title"], each["weight"]) for each in data.get("criteria", ())
    )
    return Stage(folder.name, data["title"], data["level"], data["points"], uses, criteria)


def _is_litter(name: str) -> bool:
    """Editors' swap files and backups, which may hold someone's solution."""
    return name.startswith((".", "#", "__pycache__")) or name.endswith(("~", ".bak", ".orig"))
