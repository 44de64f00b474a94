"""The two experiments: their figures are kept in docs/figures/, and shown as tables and plots."""

import csv
from pathlib import Path

from sweeplab.kit import Kit
from sweeplab_chapter.page import Page
from sweeplab_chapter.refresh.plot import Axis, Line, draw_plot
from sweeplab_chapter.refresh.programs import Programs
from sweeplab_chapter.words import word

# The column along the bottom, then the two methods.
COLUMNS = {
    "draws": ("mines", "retry_draws", "shuffle_draws"),
    "depth": ("side", "recursive_depth", "stack_depth"),
}
_OVERFLOW = "overflow"


def measure(programs: Programs, name: str, *options: str) -> list[list[str]]:
    printed = programs.run("experiments", name, "--csv", *options)
    rows = csv.DictReader(printed.splitlines())
    return [[row[column] for column in COLUMNS[name]] for row in rows]


def record(kit: Kit, programs: Programs) -> None:
    for name, columns in COLUMNS.items():
        rows = [columns, *measure(programs, name)]
        with _path(kit, name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)


def recorded(kit: Kit, name: str) -> list[list[str]]:
    return list(csv.reader(_path(kit, name).read_text(encoding="utf-8").splitlines()))[1:]


def table(page: Page, name: str) -> str:
    wording = {_OVERFLOW: page.word("plot.overflow"), "": "–"}
    head = [page.word(f"plot.{column}") for column in COLUMNS[name]]
    body = [[wording.get(cell, cell) for cell in row] for row in recorded(page.kit, name)]
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["--:"] * len(head), *body])


def plot(kit: Kit, name: str, language: str) -> str:
    rows = recorded(kit, name)
    along, *methods = COLUMNS[name]
    lines = [
        Line(
            word(f"plot.{method}", language),
            [(float(row[0]), float(row[place])) for row in rows if row[place][:1].isdigit()],
            next((float(row[0]) for row in rows if row[place] == _OVERFLOW), None),
            word("plot.overflow", language),
        )
        for place, method in enumerate(methods, start=1)
    ]
    logarithmic = name == "depth"
    across = Axis.over(word(f"plot.{along}", language), [float(r[0]) for r in rows], logarithmic)
    heights = [height for line in lines for _, height in line.points]
    up = Axis.over(word(f"plot.{name}", language), heights, logarithmic)
    return draw_plot(across, up, lines)


def _path(kit: Kit, name: str) -> Path:
    return kit.root / "docs/figures" / f"{name}.csv"
