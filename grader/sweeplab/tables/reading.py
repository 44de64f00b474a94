"""Read a CSV or xlsx file, whatever its name says, and find its header row."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

from sweeplab.errors import UserError
from sweeplab.tables.table import CsvFormat, Row, Table, XlsxFormat
from sweeplab.text.decoding import decode

_DELIMITERS = ",;\t|，"
_END = "\uffff"  # read as a last line, to see whether an open quote swallows it
_HEADER_WITHIN = 50  # rows
_LARGEST_CELL = 1 << 30  # a Moodle worksheet quotes each student's online text
_SAVE_AGAIN = "Open it in a spreadsheet program, and save it as .xlsx or .csv."

HeaderScore = Callable[[Row], int]


def read_table(path: Path, header_score: HeaderScore = lambda row: 0) -> Table:
    """`header_score` counts the headings that the caller knows in a row.

    The row that scores highest is the header, and it settles the delimiter or the sheet too.
    Without a score, the header is the first row that is about as full as the fullest.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(f"{path} is an old .xls workbook, or has a password. {_SAVE_AGAIN}")
    is_workbook = data.startswith(b"PK\x03\x04")
    readings = _sheets(path, data) if is_workbook else _csv_readings(path, data)
    tables = [
        Table(path, rows, _header_row(rows, header_score), saved)
        for rows, saved in readings
        if any(map(_filled, rows))
    ]
    if not tables:
        raise UserError(f"{path} is empty. Check that it is the right file.")
    if not is_workbook:
        table = max(tables, key=lambda table: (header_score(table.header), _regularity(table)))
        if table.rows[-1] and table.rows[-1][-1].endswith(_END):
            raise table.unclosed_quote(len(table.rows) - 1)
        return table
    best = max(tables, key=lambda table: header_score(table.header))
    others = tuple(
        table.format.sheet
        for table in tables
        if isinstance(table.format, XlsxFormat) and table is not best and header_score(table.header)
    )
    return replace(best, other_sheets=others)


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _header_row(rows: Sequence[Row], header_score: HeaderScore) -> int:
    top = list(islice((index for index, row in enumerate(rows) if _filled(row)), _HEADER_WITHIN))
    best = max(top, key=lambda index: header_score(rows[index]))
    if header_score(rows[best]):
        return best
    fullest = max(_filled(rows[index]) for index in top)
    return next(index for index in top if 3 * _filled(rows[index]) > 2 * fullest)


def _regularity(table: Table) -> tuple[bool, int, int]:
    """The right delimiter cuts most rows into as many cells as the header."""
    width = len(table.header)
    body = [row for row in table.rows[table.header_row :] if _filled(row)]
    fitting = sum(len(row) == width for row in body)
    return width > 1 and 2 * fitting > len(body), fitting, width


def _csv_readings(path: Path, data: bytes) -> Iterator[tuple[tuple[Row, ...], CsvFormat]]:
    decoded = decode(data)
    text = decoded.text.rstrip("\0\x1a")
    if text.count("\0") > 1 + len(text) // 100 or re.match(r"\s*(<[!?a-zA-Z]|%PDF-|\{\\rtf)", text):
        raise UserError(f"{path} is neither CSV nor xlsx. {_SAVE_AGAIN}")
    text = text.replace("\0", "")
    declared = re.match(r'"?sep=([^"\r\n])"?[^\w\r\n]*(\r\n|\r|\n)', text)
    preamble = declared[0] if declared else ""
    line_end = re.search(r"\r\n|\r|\n", re.sub(r'"[^"]*"', "", text))
    csv.field_size_limit(_LARGEST_CELL)
    for delimiter in declared[1] if declared else _DELIMITERS:
        lines = chain(io.StringIO(text[len(preamble) :], newline=""), [_END])
        # Blanks after a delimiter are skipped only where they would hide an opening quote.
        padded = f'{delimiter} "' in text and f'{delimiter} ""' not in text
        rows = tuple(map(tuple, csv.reader(lines, delimiter=delimiter, skipinitialspace=padded)))
        rows = rows[:-1] if rows[-1] == (_END,) else rows
        ending = line_end[0] if line_end else "\r\n"
        yield rows, CsvFormat(decoded.encoding, decoded.bom, delimiter, ending, preamble)


def _sheets(path: Path, data: bytes) -> list[tuple[tuple[Row, ...], XlsxFormat]]:
    """The visible sheets, starting with the one that was open."""
    from openpyxl import load_workbook  # slow to import, and most runs have no workbook

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(workbook.worksheets, key=lambda sheet: sheet is not workbook.active)
            return [
                (_sheet_rows(sheet), XlsxFormat(sheet.title, tuple(_merged_cells(sheet))))
                for sheet in sheets
                if sheet.sheet_state == "visible"
            ]
    except Exception as error:  # openpyxl has no error type of its own for a bad file
        raise UserError(f"{path} is damaged, or not an xlsx workbook. {_SAVE_AGAIN}") from error


def _sheet_rows(sheet: Any) -> tuple[Row, ...]:
    sheet.reset_dimensions()  # some sites write a wrong size
    return tuple(tuple(map(_cell_text, row)) for row in sheet.iter_rows())


def _merged_cells(sheet: Any) -> Iterator[tuple[int, range]]:
    """openpyxl lists them only for a workbook that it has loaded whole."""
    from openpyxl.worksheet.cell_range import CellRange

    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}mergeCell"):
                cell = CellRange(element.attrib["ref"])
                yield cell.min_col - 1, range(cell.min_row - 1, cell.max_row)
            element.clear()


def _cell_text(cell: Any) -> str:
    value = cell.value
    if type(value) in (int, float) and "%" in (cell.number_format or ""):
        return f"{100 * value:g}%"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if type(value) is int and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))  # as it is shown
    if isinstance(value, datetime):
        has_clock = "h" in cell.number_format.lower() or value.time() != datetime.min.time()
        return value.isoformat(" ", "seconds") if has_clock else value.date().isoformat()
    return "" if value is None else str(value)
