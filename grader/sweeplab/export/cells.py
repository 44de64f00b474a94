"""Write CSV in which text can never be taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from sweeplab.results import show_score
from sweeplab.text.display import one_line

Cell = str | float | None

# Where the list separator is a semicolon, Excel starts a new cell after each one.
_FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def defuse(text: str) -> str:
    return _FORMULA_START.sub(r"\1'", one_line(text))


def csv_bytes(rows: Iterable[Sequence[Cell]], *, for_excel: bool) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark, which other programs may trip over."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [defuse(cell) if isinstance(cell, str) else show_score(cell) for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8")
