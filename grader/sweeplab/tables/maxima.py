"""Find what a sheet that a person made says that a column is out of."""

import re

from sweeplab.tables.table import Table, cell_name, folded

NUMBER = r"\d+(?:[.,]\d+)?"
_OUT_OF = rf"(?:out of|\bmax(?:imum)?\.?(?: points)?|满分|滿分)[ :=]*({NUMBER})"
_WITH_A_UNIT = (
    rf"[(\[【,;] ?(?:共|总分)? ?({NUMBER}) ?(?:分制?|pts?\.?|points?|marks?|max) ?[)\]】,;]"
)
_STATED = re.compile(f"{_OUT_OF}|{_WITH_A_UNIT}")
# `Lab (10)`, `Lab (0-10)` and `Lab /10`, where the number could also be a week or a part.
_IMPLIED = re.compile(
    rf"[(\[【] ?(?:/|of|[01] ?(?:[-–~]|to|\.\.))? ?({NUMBER}) ?[)\]】]|(?<!\d)/ ?({NUMBER})"
)
_AFTER_THE_TITLE = re.compile(rf"(?:[(\[【]|(?<!\d)/ ?\d|{_OUT_OF}).*")
# Not a bare "Max", which may be the highest mark that was given, or a student.
_ROW_OF_MAXIMA = re.compile(
    r"(max(imum)?\.? (points|marks?)|points possible|possible points|out of|满分|滿分|分值):?"
)


def number_in(text: str) -> float:
    return float(text.replace(",", "."))


def title_in(heading: str) -> str:
    """`style`, from `Style (out of 4)` or `style /4`."""
    return _AFTER_THE_TITLE.sub("", _plain(heading)).strip()


def maximum_in(heading: str, *, surely: bool = False) -> float | None:
    text = _plain(heading)
    found = _STATED.search(text) or (None if surely else _IMPLIED.search(text))
    return number_in(next(filter(None, found.groups()))) if found else None


def maxima_in_rows(table: Table, column: int) -> dict[str, float]:
    """From each row that starts with words such as `Points possible`, by the cell's name."""
    found = {}
    for row in (*range(table.header_row), *table.body):
        label = next((cell for cell in table.rows[row] if cell.strip()), "")
        text = _plain(table.cell(row, column))
        if _ROW_OF_MAXIMA.fullmatch(_plain(label)) and (most := maximum_in(f"({text})")):
            found[cell_name(row, column)] = most
    return found


def _plain(text: str) -> str:
    return folded(text[:200])
