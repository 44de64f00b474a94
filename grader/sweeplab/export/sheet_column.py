"""Find the column of the instructor's own sheet that takes the scores."""

import re
from dataclasses import dataclass

from sweeplab.course import Assignment
from sweeplab.errors import UserError
from sweeplab.export.sheet_scale import Scale, find_scale, is_from_a_site
from sweeplab.roster import Roster
from sweeplab.tables import CsvFormat, Table, folded
from sweeplab.tables.maxima import maximum_in, title_in
from sweeplab.text.decoding import encoding_label
from sweeplab.text.suggestions import suggest

# What Canvas, Blackboard, Brightspace and Moodle's gradebook put around an assignment's name.
_DECORATED = re.compile(
    r"(?:assignment: |作业: ?)?(.*?)"
    r"(?: \(\d+\)| \[.*\] ?\|\d+| points grade(?: <.*>)?| ?\((?:real|实得分数)\))"
)
_MOODLE_GRADE = ("grade", "成绩", "评分", "分数", "成績", "bewertung", "note", "calificación")


@dataclass(frozen=True)
class Target:
    """Where in a sheet the scores go."""

    sheet: Roster
    column: int
    title: str
    scale: Scale
    is_new: bool = False
    decimal_comma: bool = False


def find_target(sheet: Roster, assignment: Assignment) -> Target:
    wanted, declared = assignment.gradebook_column, assignment.gradebook_maximum
    table = sheet.table
    found = _columns_named(table, wanted)
    if not found and sheet.site == "moodle":
        found = [i for i, title in enumerate(table.header) if folded(title) in _MOODLE_GRADE]
    if len(found) > 1:
        titles = "; ".join(table.header[column] for column in found)
        raise UserError(
            f'{table.path} has several columns for "{wanted}": {titles}. '
            "Give one of these with --column, or rename one."
        )
    if not found:
        return _new_column(sheet, wanted, Scale(declared))
    column = found[0]
    if column in sheet.columns.values():
        raise UserError(
            f'The column "{table.header[column]}" of {table.path} identifies the students. '
            "Name the column for the scores with --column."
        )
    for entry in sheet.entries:
        table.check_cells(entry.row, [column])  # an excusal must not be overlooked
    return Target(
        sheet,
        column,
        table.header[column],
        scale=find_scale(sheet, column, declared, assignment.max_score),
        decimal_comma=_uses_decimal_comma(table),
    )


def find_canvas_target(roster: Roster, assignment: Assignment) -> Target:
    """Canvas's export can serve as the roster before the assignment exists there."""
    if _columns_named(roster.table, assignment.gradebook_column):
        return find_target(roster, assignment)
    width = max(map(len, roster.table.rows))
    return Target(roster, width, assignment.gradebook_column, Scale(), is_new=True)


def _columns_named(table: Table, wanted: str) -> list[int]:
    titles = [folded(title) for title in table.header]
    bare = [found[1] if (found := _DECORATED.fullmatch(title)) else title for title in titles]
    without_maximum = [title_in(t) if maximum_in(t) else t for t in titles]
    for names in (titles, bare, without_maximum):
        if columns := [index for index, name in enumerate(names) if name == folded(wanted)]:
            return columns
    return []


def _new_column(sheet: Roster, wanted: str, scale: Scale) -> Target:
    table = sheet.table
    if is_from_a_site(sheet):  # the site would refuse a new column, or make an assignment of it
        taken = sheet.columns.values()
        titles = [title for i, title in enumerate(table.header) if title and i not in taken]
        raise UserError(
            f'{table.path} has no column "{wanted}".{suggest(wanted, titles)} Name the column for '
            f"the scores with --column, or with gradebook_column in the course file. "
            f"Its columns: {'; '.join(titles)}."
        )
    if isinstance(table.format, CsvFormat) and not _can_hold(table.format, wanted):
        raise UserError(
            f"{table.path} is saved as {encoding_label(table.format.encoding)}, which cannot hold "
            f'the heading "{wanted}". Save it as .xlsx or as CSV UTF-8, or give another --column.'
        )
    used = [i for row in table.rows for i, cell in enumerate(row) if cell.strip()]
    comma = _uses_decimal_comma(table)
    return Target(sheet, max(used) + 1, wanted, is_new=True, scale=scale, decimal_comma=comma)


def _can_hold(saved: CsvFormat, text: str) -> bool:
    return text.encode(saved.encoding, errors="replace").decode(saved.encoding) == text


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
