"""The stages and the reference that the package carries."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Stage:
    id: str
    title: Mapping[str, str]  # by language
    level: str
    points: int
    uses: tuple[str, ...] = ()

    @property
    def file_name(self) -> str:
        return self.id.partition("-")[2].replace("-", "_") + ".cpp"


@dataclass(frozen=True)
class Kit:
    root: Path
    stages: tuple[Stage, ...]

    def starter(self, stage: Stage) -> Path:
        return self.root / "stages" / stage.id / "starter.txt"

    def reference(self, stage: Stage) -> Path:
        return self.root / "reference" / stage.id / stage.file_name

    def messages(self) -> dict[str, dict[str, str]]:
        """The kit's own texts, among them `mistake.<id>` and `mistake.<id>.title`."""
        merged: dict[str, dict[str, str]] = {}
        for pattern in ("stages/support/messages/*.json", "stages/*/messages.json"):
            for path in sorted(self.root.glob(pattern)):
                merged |= json.loads(path.read_text(encoding="utf-8"))
        return merged


def load_kit(root: Path | None = None) -> Kit:
    package = Path(__file__).resolve().parent
    if root is None:
        # A wheel carries the kit inside the package; a checkout has it at the top.
        root = package / "kit_files" if (package / "kit_files").is_dir() else package.parents[1]
    return Kit(root, tuple(map(_read_stage, sorted(root.glob("stages/*/stage.json")))))


def _read_stage(path: Path) -> Stage:
    data = json.loads(path.read_text(encoding="utf-8"))
    uses = tuple(data.get("uses", ()))
    return Stage(path.parent.name, data["title"], data["level"], data["points"], uses)
