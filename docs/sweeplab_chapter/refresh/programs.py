"""Runs the kit's programs in a copy of it, as a student would."""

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
        for place, source in kit.files().items():
            target = root / place
            if not target.is_file() or target.read_bytes() != source.read_bytes():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.read_bytes())
        mark.touch()
        subprocess.run(["cmake", "-B", "build"], cwd=root, check=True, stdout=subprocess.DEVNULL)
        return cls(root.resolve())

    def run(self, name: str, *arguments: str, language: str = "en", typed: str = "") -> str:
        return output_of([str(_built(self.root, name)), *arguments], self.root, language, typed)

    def check(self, stage_file: Path, source: str, language: str) -> str:
        """What ctest prints while the stage's file holds `source`."""
        path = self.root / stage_file
        before = path.read_bytes()
        path.write_text(source, encoding="utf-8")
        try:
            command = ["ctest", "--test-dir", "build", "-R", path.parent.name]
            return output_of(command, self.root, language)
        finally:
            path.write_bytes(before)
