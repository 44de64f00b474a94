"""Save a table again with some cells changed and every other cell kept."""

import csv
import io
from collections.abc import Mapping
from itertools import islice

from sweeplab.tables.table import CsvFormat, Table, XlsxFormat

Cells = Mapping[tuple[int, int], str | float]  # by row and column, both from 0


def fill_table(table: Table, cells: Cells) -> bytes:
    """The table's file with these cells set. A cell past the end of its row lengthens the row.

    In a workbook text is stored as text. CSV has no types, so there the caller keeps text from
    looking like a formula.
    """
    if isinstance(table.format, XlsxFormat):
        return _fill_workbook(table, table.format, cells)
    return _fill_csv(table, table.format, cells)


def _fill_csv(table: Table, saved: CsvFormat, cells: Cells) -> bytes:
    rows = [list(row) for row in table.rows]
    for (row, column), value in cells.items():
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = value if isinstance(value, str) else f"{value:.10g}"
    text = saved.preamble + "".join(_csv_line(row, saved) for row in rows)
    return saved.bom + text.encode(saved.encoding, errors="replace")


def _csv_line(row: list[str], saved: CsvFormat) -> str:
    # The writer quotes only the line ends that it uses itself, so it is given both.
    line = io.StringIO()
    csv.writer(line, delimiter=saved.delimiter, lineterminator="\r\n").writerow(row)
    return line.getvalue().removesuffix("\r\n") + saved.line_end


def _fill_workbook(table: Table, saved: XlsxFormat, cells: Cells) -> bytes:
    # Imported here because it takes longer than the rest of the grader's start.
    from openpyxl import load_workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    workbook = load_workbook(io.BytesIO(table.path.read_bytes()), rich_text=True)
    sheet = workbook[saved.sheet]
    for merged in list(sheet.merged_cells.ranges):  # partners' scores can differ
        if any((row - 1, column - 1) in cells for row, column in islice(merged.cells, 1, None)):
            sheet.unmerge_cells(merged.coord)
    for (row, column), value in cells.items():
        cell = sheet.cell(row + 1, column + 1)
        if isinstance(value, str):
            cell.value = ILLEGAL_CHARACTERS_RE.sub("", value) or None
            cell.data_type = "s"
        else:
            cell.value = value
    filled = io.BytesIO()
    workbook.save(filled)
    return filled.getvalue()
