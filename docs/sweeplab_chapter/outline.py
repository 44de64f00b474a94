"""Which pages there are, and in what order. A stage's page is named after its folder."""

from collections.abc import Sequence
from pathlib import Path

from sweeplab.kit import Stage

HOME = "index"
_START = ("setup", "design", "lab")
_END = ("experiments", "find-the-bug", "troubleshooting", "coming-from-c", "summary")


def parts(folder: Path, stages: Sequence[Stage]) -> dict[str, list[str]]:
    """The pages after the home page, by the part of the chapter that they belong to."""
    planned = {"start": list(_START)}
    for stage in stages:
        planned.setdefault(stage.level, []).append(stage.id)
    planned["end"] = list(_END)
    found = {
        part: [name for name in names if (folder / f"{name}.md").is_file()]
        for part, names in planned.items()
    }
    return {part: names for part, names in found.items() if names}


def reading_order(folder: Path, stages: Sequence[Stage]) -> list[str]:
    return [HOME, *(name for names in parts(folder, stages).values() for name in names)]


def title_of(page: Path) -> str:
    return page.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
