"""Save a table again with some cells changed and every other cell kept."""

import csv
import io
from collections.abc import Mapping

from sweeplab.tables.table import CsvFormat, Position, Table, XlsxFormat

Cells = Mapping[Position, str | float]


def fill_table(table: Table, cells: Cells) -> bytes:
    """The table's file with these cells set. A cell past the end of its row lengthens the row.

    In a workbook text is stored as text. CSV has no types, so there the caller keeps text from
    looking like a formula.
    """
    if isinstance(table.format, XlsxFormat):
        from sweeplab.tables.xlsx_writing import fill_workbook  # slow to import

        return fill_workbook(table.path.read_bytes(), table.format.sheet, cells)
    return _fill_csv(table, table.format, cells)


def _fill_csv(table: Table, saved: CsvFormat, cells: Cells) -> bytes:
    rows = [list(row) for row in table.rows]
    for (row, column), value in cells.items():
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = value if isinstance(value, str) else f"{value:.10g}"
    text = saved.preamble + "".join(_csv_line(row, saved) for row in rows)
    return text.encode(saved.encoding)


def _csv_line(row: list[str], saved: CsvFormat) -> str:
    # The writer quotes only the line ends that it uses itself, so it is given both.
    line = io.StringIO()
    csv.writer(line, delimiter=saved.delimiter, lineterminator="\r\n").writerow(row)
    return line.getvalue().removesuffix("\r\n") + saved.line_end
