"""A saved table, and all that is needed to save it again the same way."""

import re
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from sweeplab.errors import UserError

Row = tuple[str, ...]


def heading_key(heading: str) -> str:
    """Without letter case, blanks or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def cell_name(row: int, column: int) -> str:
    """As a spreadsheet shows it: row 4, column 2 is C5."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


@dataclass(frozen=True)
class CsvFormat:
    encoding: str = "utf-8"  # a codec that writes no byte-order mark of its own
    bom: bytes = b""
    delimiter: str = ","
    line_end: str = "\r\n"
    preamble: str = ""  # Excel's `sep=;` line, which is not a row


@dataclass(frozen=True)
class XlsxFormat:
    sheet: str
    merged: tuple[tuple[int, range], ...] = ()  # each merged cell's first column, and its rows


@dataclass(frozen=True)
class Table:
    path: Path
    rows: tuple[Row, ...]  # every row as saved, titles and empty ones too; lengths can differ
    header_row: int  # an index into rows
    format: CsvFormat | XlsxFormat
    other_sheets: tuple[str, ...] = ()  # that also have known headings, and were not read

    @property
    def header(self) -> Row:
        return tuple(cell.strip() for cell in self.rows[self.header_row])

    def cell(self, row: int, column: int) -> str:
        """The text without blanks around it; empty past the end of a short row."""
        cells = self.rows[row]
        return cells[column].strip() if column < len(cells) else ""

    def with_merged_cells_shared(self, but: Container[int]) -> "Table":
        """A cell that spans several people's rows, as a team's name may, stands in each of them."""
        rows = list(self.rows)
        for column, span in self.format.merged if isinstance(self.format, XlsxFormat) else ():
            if column in but or span.start <= self.header_row:
                continue
            for row in range(span.start + 1, min(span.stop, len(rows))):
                if any(rows[row]):
                    cells = [*rows[row], *[""] * (column + 1 - len(rows[row]))]
                    cells[column] = self.cell(span.start, column)
                    rows[row] = tuple(cells)
        return replace(self, rows=tuple(rows))

    def check_quotes(self, row: int, columns: Iterable[int]) -> None:
        """An unclosed quote swallows the rows below it, up to the next quote."""
        if isinstance(self.format, CsvFormat):
            for column in columns:
                if self.format.delimiter in "".join(self.cell(row, column).splitlines()[1:]):
                    raise self.unclosed_quote(row)

    def unclosed_quote(self, row: int) -> UserError:
        return UserError(
            f"{self.path}, row {row + 1}: a quotation mark is never closed, so the rows "
            "below run into this one. Remove it, and save the file again."
        )
