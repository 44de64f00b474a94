"""Pictures that are plain text on a git host, and drawn in the site."""

import re
from collections.abc import Sequence
from html import escape

_DRAWING = re.compile(r"^```(board|flow)\n(.*?)^```\n", re.MULTILINE | re.DOTALL)
_LOOKS = {"*": "hidden", "F": "flag", "?": "hidden", "_": "gap"}


def draw_pictures(text: str) -> str:
    def draw(match: re.Match[str]) -> str:
        lines = match[2].splitlines()
        return (_boards(lines) if match[1] == "board" else _flow(lines)) + "\n"

    return _DRAWING.sub(draw, text)


def _boards(lines: Sequence[str]) -> str:
    """Boards stand side by side, split by |, each under its caption."""
    panels = zip(*(line.split("|") for line in lines), strict=True)
    figures = "".join(_board(caption.strip(), rows) for caption, *rows in panels)
    return f'<div class="boards">{figures}</div>'


def _board(caption: str, lines: Sequence[str]) -> str:
    rows = [line.split() for line in lines if line.strip()]
    of_mines = caption.startswith("mines")
    cells = "".join(_cell(token, of_mines) for row in rows for token in row)
    return (
        f"<figure><figcaption>{escape(caption)}</figcaption>"
        f'<div class="board" style="--columns: {len(rows[0])}">{cells}</div></figure>'
    )


def _cell(token: str, of_mines: bool) -> str:
    """[x] is a marked cell and (x) a border cell."""
    content = token.strip("[]()")
    looks = ["cell"]
    if "[" in token:
        looks.append("marked")
    if "(" in token:
        looks.append("border")
    elif of_mines and content == "1":
        looks.append("mine")
    elif content in _LOOKS:
        looks.append(_LOOKS[content])
    return f'<span class="{" ".join(looks)}">{escape(content)}</span>'


def _flow(lines: Sequence[str]) -> str:
    """Steps from top to bottom. What follows -> is a way out to the side."""
    steps = []
    for line in lines:
        step, _, way_out = (escape(part.strip()) for part in line.partition("->"))
        side = f'<span class="way-out">{way_out}</span>' if way_out else ""
        steps.append(f'<li><span class="step">{step}</span>{side}</li>')
    return f'<ol class="flow">{"".join(steps)}</ol>'
