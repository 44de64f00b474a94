"""Runs the kit's programs in a copy of it, as a student would."""

import json
import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit


def output_of(command: Sequence[str], folder: Path, language: str = "en", typed: str = "") -> str:
    """All that it prints, whether it succeeds or not: many transcripts show a failure."""
    try:
        return subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"SWEEPLAB_LANG": language, "LC_ALL": "C"},
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
    except FileNotFoundError as error:
        raise UserError(f"{command[0]} is missing. Install it, or use --refresh text.") from error


@cache
def _built(root: Path, name: str) -> Path:
    log = output_of(["cmake", "--build", "build", "--target", name], root)
    if not (root / "build" / name).is_file():
        raise UserError(f"{name} does not build. Fix this first:\n{log}")
    return root / "build" / name


@dataclass(frozen=True)
class Programs:
    root: Path  # a copy of the kit, configured into build/

    @classmethod
    def copied(cls, kit: Kit, root: Path) -> "Programs":
        mark = root / "made-by-scripts-docs"
        if root.is_dir() and any(root.iterdir()) and not mark.exists():
            raise UserError(f"{root} holds other files. Choose an empty folder with --kit-copy.")
        files = kit.files()
        for path in root.glob("stages/support/**/*.cpp"):
            if path.relative_to(root).as_posix() not in files:  # the build would still find it
                path.unlink()
        for place, source in files.items():
            target = root / place
            if not target.is_file() or target.read_bytes() != source.read_bytes():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.read_bytes())
        mark.touch()
        subprocess.run(["cmake", "-B", "build"], cwd=root, check=True, stdout=subprocess.DEVNULL)
        return cls(root.resolve())

    def run(self, name: str, *arguments: str, language: str = "en", typed: str = "") -> str:
        return output_of([str(_built(self.root, name)), *arguments], self.root, language, typed)

    def feedback(self, stage_file: Path, source: str, language: str) -> str:
        """What a check says of the stage while its file holds `source`."""
        path = self.root / stage_file
        verdict = self.root / "build/progress" / f"{path.parent.name}.json"
        verdict.unlink(missing_ok=True)
        before = path.read_bytes()
        path.write_text(source, encoding="utf-8")
        try:
            command = ["ctest", "--test-dir", "build", "-R", path.parent.name]
            printed = output_of(command, self.root, language)
        finally:
            path.write_bytes(before)
        if not verdict.is_file():
            raise UserError(f"ctest gave no feedback on {stage_file}:\n{printed}")
        return str(json.loads(verdict.read_bytes())["feedback"])
