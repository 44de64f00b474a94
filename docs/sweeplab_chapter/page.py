"""One page of the chapter, with what its generated blocks are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit import Kit, Stage
from sweeplab_chapter.words import word


@dataclass(frozen=True)
class Page:
    kit: Kit
    language: str
    name: str
    stages: Sequence[Stage]  # those of the site: a handout may have fewer, or other points

    @property
    def path(self) -> Path:
        return self.kit.root / "docs" / self.language / f"{self.name}.md"

    @property
    def stage(self) -> Stage:
        for stage in self.stages:
            if stage.id == self.name:
                return stage
        raise UserError(f"{self.path} has a stage's block. Name the page after the stage's folder.")

    def word(self, key: str, **slots: object) -> str:
        return word(key, self.language, **slots)

    def read(self, place: str | Path) -> str:
        path = self.kit.root / place
        if not path.is_file():
            raise UserError(f"{self.path} quotes {place}, which does not exist. Fix its marker.")
        return path.read_text(encoding="utf-8-sig", errors="replace")
