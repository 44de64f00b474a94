"""Read a CSV or xlsx file, whatever its name says, and find its header row."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.tables.table import SAVE_AGAIN, CsvFormat, Row, Table, XlsxFormat
from sweeplab.text.decoding import decode, decodes_as

_DELIMITERS = ",;\t|，"
_END = "\uffff"  # read as a last line, to see whether an open quote swallows it
_HEADER_WITHIN = 50  # rows
_LARGEST_CELL = 1 << 30  # a Moodle worksheet quotes each student's online text

HeaderScore = Callable[[Row], int]


def read_table(
    path: Path, header_score: HeaderScore = lambda row: 0, code_page: str | None = None
) -> Table:
    """`header_score` counts the headings that the caller knows in a row.

    The row that scores highest is the header, and it settles the delimiter or the sheet too.
    Without a score, the header is the first row that is about as full as the fullest.
    """
    best, *others = read_tables(path, header_score, code_page)
    sheets = (table.format.sheet for table in others if isinstance(table.format, XlsxFormat))
    return replace(best, other_sheets=tuple(sheets))


def read_tables(path: Path, header_score: HeaderScore, code_page: str | None) -> list[Table]:
    """The table that `read_table` gives, then a workbook's other sheets with known headings."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(f"{path} is an old .xls workbook, or has a password. {SAVE_AGAIN}")
    is_workbook = data.startswith(b"PK\x03\x04")
    readings: Iterable[tuple[tuple[Row, ...], CsvFormat | XlsxFormat]]
    if is_workbook:
        from sweeplab.tables.xlsx_reading import read_sheets  # slow to import, and often unneeded

        readings = read_sheets(path, data)
    else:
        readings = _csv_readings(path, data, code_page)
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
        return [table]
    best = max(tables, key=lambda table: header_score(table.header))
    return [best, *(each for each in tables if each is not best and header_score(each.header))]


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _header_row(rows: Sequence[Row], header_score: HeaderScore) -> int:
    top = list(islice((i for i, row in enumerate(rows) if row and _filled(row)), _HEADER_WITHIN))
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


def _csv_readings(
    path: Path, data: bytes, code_page: str | None
) -> Iterator[tuple[tuple[Row, ...], CsvFormat]]:
    decoded = decode(data, code_page)
    text = decoded.text.rstrip("\0\x1a")
    if text.count("\0") > 1 + len(text) // 100 or re.match(r"\s*(<[!?a-zA-Z]|%PDF-|\{\\rtf)", text):
        raise UserError(f"{path} is neither CSV nor xlsx. {SAVE_AGAIN}")
    if "\ufffd" in text and not decodes_as(data, decoded.encoding):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise UserError(
            f"{path}, line {line}: this is not text in {decoded.label}. Check `encoding` in the "
            "course file, or retype the line and save the file as .xlsx or as CSV UTF-8."
        )
    is_guessed = not code_page and not decoded.encoding.startswith("utf")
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
        yield rows, CsvFormat(decoded.encoding, delimiter, ending, preamble, is_guessed)
