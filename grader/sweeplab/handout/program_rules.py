"""Stage 16's rules and hints, with a course's own values and without the rules that it drops."""

from sweeplab.handout.templating import render
from sweeplab.kit import Stage

RULES_FILES = {"en": "RULES.md", "zh": "RULES.zh.md"}
_OPEN_CORNER = ("001", "012", "12")  # of the board that is shown as an example


def rules_page(stage: Stage, language: str) -> str:
    return _render(RULES_FILES[language], stage, page=True, board=_example(stage))


def rules_text(stage: Stage, language: str) -> str:
    """The task alone, for the coach and the chapter."""
    return _render(RULES_FILES[language], stage, page=False).strip()


def hint_texts(stage: Stage, language: str) -> list[str]:
    parts = ("idea", "steps", "pseudocode")
    return [_render(f"guide.{language}", stage, part=part).strip() for part in parts]


def milestones_text(stage: Stage, language: str) -> str:
    """The chapter's steps by which the program grows."""
    return _render(f"guide.{language}", stage, part="milestones")


def _render(name: str, stage: Stage, **values: object) -> str:
    asked = {each.id for each in stage.criteria if each.weight}
    return render(name, {**stage.rules, "asked": asked, **values})


def _example(stage: Stage) -> str:
    rows, cols, hidden = (stage.rules[key] for key in ("rows", "cols", "hidden"))
    table = [["", *range(1, int(cols) + 1)]]
    for row, start in enumerate((*_OPEN_CORNER, *[""] * int(rows))[: int(rows)], 1):
        table.append([row, *start.ljust(int(cols), str(hidden))])
    width = len(str(max(int(rows), int(cols))))
    return "\n".join(" ".join(f"{cell!s:>{width}}" for cell in line) for line in table)
