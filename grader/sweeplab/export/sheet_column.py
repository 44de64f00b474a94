"""Find the column of the instructor's own sheet that takes the scores."""

import re
from dataclasses import dataclass
from itertools import takewhile

from sweeplab.errors import UserError
from sweeplab.roster import Roster
from sweeplab.roster.cells import fold
from sweeplab.tables import CsvFormat, Table
from sweeplab.text.suggestions import suggest

NUMBER = r"\d+(?:[.,]\d+)?"
# What Canvas, Blackboard, Brightspace and Moodle's gradebook put around an assignment's name.
_DECORATED = re.compile(
    r"(?:assignment: )?(.*?)(?: \(\d+\)| \[.*\] ?\|\d+| points grade(?: <.*>)?| \(real\))"
)
_MAXIMUM_IN_HEADER = re.compile(rf"(?:\[Total Pts:(?: up to)?|<Numeric MaxPoints:) ?({NUMBER})")
_MOODLE_GRADE = ("grade", "成绩", "评分", "分数", "成績", "bewertung", "note", "calificación")


@dataclass(frozen=True)
class Target:
    """Where in a sheet the scores go."""

    sheet: Roster
    column: int
    title: str
    is_new: bool = False
    maximum: float | None = None  # what the sheet says that the column is out of
    decimal_comma: bool = False


def find_target(sheet: Roster, wanted: str) -> Target:
    table = sheet.table
    found = _columns_named(table, wanted)
    if not found and sheet.site == "moodle":
        found = [i for i, title in enumerate(table.header) if _fold(title) in _MOODLE_GRADE]
    if len(found) > 1:
        titles = "; ".join(table.header[column] for column in found)
        raise UserError(
            f'{table.path} has several columns for "{wanted}": {titles}. '
            "Give one of these with --column, or rename one."
        )
    if not found:
        return _new_column(sheet, wanted)
    column = found[0]
    if column in sheet.columns.values():
        raise UserError(
            f'The column "{table.header[column]}" of {table.path} identifies the students. '
            "Name the column for the scores with --column."
        )
    stated = _stated_maximum(sheet, column)
    return Target(
        sheet,
        column,
        table.header[column],
        maximum=float(stated.replace(",", ".")) or None if stated else None,
        decimal_comma=_uses_decimal_comma(table),
    )


def _fold(title: str) -> str:
    return " ".join(fold(title).split())


def _columns_named(table: Table, wanted: str) -> list[int]:
    titles = [_fold(title) for title in table.header]
    bare = [found[1] if (found := _DECORATED.fullmatch(title)) else title for title in titles]
    exact = [index for index, title in enumerate(titles) if title == _fold(wanted)]
    return exact or [index for index, title in enumerate(bare) if title == _fold(wanted)]


def _new_column(sheet: Roster, wanted: str) -> Target:
    table = sheet.table
    if sheet.site is not None:  # the site would refuse a new column, or make an assignment of it
        taken = sheet.columns.values()
        titles = [title for i, title in enumerate(table.header) if title and i not in taken]
        raise UserError(
            f'{table.path} has no column "{wanted}".{suggest(wanted, titles)} Name the column for '
            f"the scores with --column, or with gradebook_column in the course file. "
            f"Its columns: {'; '.join(titles)}."
        )
    used = [i for row in table.rows for i, cell in enumerate(row) if cell.strip()]
    comma = _uses_decimal_comma(table)
    return Target(sheet, max(used) + 1, wanted, is_new=True, decimal_comma=comma)


def _stated_maximum(sheet: Roster, column: int) -> str | None:
    table = sheet.table
    if found := _MAXIMUM_IN_HEADER.search(table.header[column]):
        return found[1]
    stated = set()
    if sheet.site == "canvas":
        # "Points Possible", in whatever language, is the row above the students that has no id.
        rows = range(table.header_row + 1, len(table.rows))
        ids = sheet.columns["canvas_id"]
        above = takewhile(lambda row: not table.cell(row, ids), rows)
        stated = {table.cell(row, column) for row in above}
    elif sheet.site == "moodle" and sheet.entries:
        # In every language the maximum stands in the column after the grade.
        stated = {table.cell(entry.row, column + 1) for entry in sheet.entries} - {""}
        if len(stated) != 1 or not re.fullmatch(NUMBER, min(stated)):
            raise UserError(
                f'{table.path} has no maximum grade after the column "{table.header[column]}": '
                "every row needs the same number there. In Moodle, see that the grade type is "
                '"Point", and download the worksheet again.'
            )
    return next((text for text in sorted(stated) if re.fullmatch(NUMBER, text)), None)


def _uses_decimal_comma(table: Table) -> bool:
    """As the sheet's own numbers do; where it has none, as its separator implies."""
    if not isinstance(table.format, CsvFormat):
        return False
    marks = {
        found[1]
        for row in table.rows
        for cell in row
        if (found := re.fullmatch(r"\d+([.,])\d{1,2}", cell.strip()))
    }
    return marks == {","} if marks else table.format.delimiter == ";"
