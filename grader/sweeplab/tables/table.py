"""A saved table, and all that is needed to save it again the same way."""

import re
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.text.decoding import encoding_label
from sweeplab.text.notes import Note, note

Row = tuple[str, ...]
Position = tuple[int, int]  # row and column, both from 0

SAVE_AGAIN = "Open it in a spreadsheet program, and save it as .xlsx or .csv."


def folded(cell: str) -> str:
    """Without letter case, and with one blank between its words."""
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split())


def heading_key(heading: str) -> str:
    """Without letter case, blanks or punctuation."""
    return re.sub(r"[\W_]", "", folded(heading))


def cell_name(row: int, column: int) -> str:
    """As a spreadsheet shows it: row 4, column 2 is C5."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def cell_position(name: str) -> Position:
    letters, column = name.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]) - 1, column - 1


@dataclass(frozen=True)
class CsvFormat:
    encoding: str = "utf-8"
    delimiter: str = ","
    line_end: str = "\r\n"
    preamble: str = ""  # Excel's `sep=;` line, which is not a row
    is_guessed: bool = False  # whether the encoding is only the likeliest


@dataclass(frozen=True)
class XlsxFormat:
    sheet: str
    merged: tuple[tuple[int, range], ...] = ()  # each merged cell's first column, and its rows
    uncalculated: frozenset[Position] = frozenset()  # formulas whose result is not in the file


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

    @cached_property
    def body(self) -> tuple[int, ...]:
        """The rows below the header that have any cells."""
        return tuple(row for row in range(self.header_row + 1, len(self.rows)) if self.rows[row])

    @property
    def notes(self) -> list[Note]:
        """What the instructor should know of how the file was read."""
        if not isinstance(self.format, CsvFormat) or self.format.encoding.startswith("utf-8"):
            return []
        key = "table.guessed-encoding" if self.format.is_guessed else "table.encoding"
        return [note(key, file=self.path.name, encoding=encoding_label(self.format.encoding))]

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

    def check_cells(self, row: int, columns: Iterable[int]) -> None:
        """Raises UserError if one of these cells is not what a spreadsheet would show."""
        for column in columns:
            if isinstance(self.format, CsvFormat):
                # An unclosed quote swallows the rows below it, up to the next quote.
                if self.format.delimiter in "".join(self.cell(row, column).splitlines()[1:]):
                    raise self.unclosed_quote(row)
            elif (row, column) in self.format.uncalculated:
                raise UserError(
                    f"{self.path}: {cell_name(row, column)} is a formula whose result is not in "
                    "the file. Open the file in a spreadsheet program, and save it again."
                )

    def unclosed_quote(self, row: int) -> UserError:
        return UserError(
            f"{self.path}, row {row + 1}: a quotation mark is never closed, so the rows "
            "below run into this one. Remove it, and save the file again."
        )
