"""Fill the scores into the instructor's own sheet, and keep every other cell."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from sweeplab.errors import UserError
from sweeplab.export.cells import defuse
from sweeplab.results import Results, show_score
from sweeplab.roster import Roster
from sweeplab.roster.cells import fold
from sweeplab.tables import CsvFormat, Table, cell_name, fill_table
from sweeplab.text.notes import Note, note
from sweeplab.text.suggestions import suggest

_NUMBER = r"\d+(?:[.,]\d+)?"
# What Canvas, Blackboard, Brightspace and Moodle's gradebook put around an assignment's name.
_DECORATED = re.compile(
    r"(?:assignment: )?(.*?)(?: \(\d+\)| \[.*\] ?\|\d+| points grade(?: <.*>)?| \(real\))"
)
_MAXIMUM_IN_HEADER = re.compile(rf"(?:\[Total Pts:(?: up to)?|<Numeric MaxPoints:) ?({_NUMBER})")
_EXCUSED = re.compile(
    r"\W*(exc?|(excused|exempt(ed)?|waived|excluded)\b.*|免[修考做交评]?|豁免|缓考|已豁免)\W*",
    re.IGNORECASE,
)
_NOT_GRADED = ("-", "--", "needs grading", "needs marking", "in progress")  # as the sites write it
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


def fill_sheet(target: Target, rows: Mapping[str, int], results: Results) -> bytes:
    """`rows` holds each student's row in the sheet, by id."""
    table = target.sheet.table
    cells: dict[tuple[int, int], str | float] = {}
    if target.is_new:
        is_csv = isinstance(table.format, CsvFormat)
        cells[table.header_row, target.column] = defuse(target.title) if is_csv else target.title
    excused = excused_students(target, rows)
    for student in results.students:
        if student.id in rows and student.id not in excused and student.score is not None:
            cells[rows[student.id], target.column] = _cell(target, student.score, results.max_score)
    return fill_table(table, cells)


def excused_students(target: Target, rows: Mapping[str, int]) -> set[str]:
    return {student for student, row in rows.items() if _EXCUSED.fullmatch(_entered(target, row))}


def sheet_concerns(target: Target, rows: Mapping[str, int], results: Results) -> list[Note]:
    """A line for each cell in which someone had entered something other than the score."""
    notes = []
    excused = excused_students(target, rows)
    for student in results.students:
        if student.id not in rows or not (old := _entered(target, rows[student.id])):
            continue
        who = " ".join(dict.fromkeys([student.id, student.name]))
        values = {"cell": cell_name(rows[student.id], target.column), "who": who, "old": old}
        if student.score is None:
            notes.append(note("sheet.kept", **values))
            continue
        new = _scaled(target, student.score, results.max_score)
        if student.id in excused:
            notes.append(note("sheet.excused", **values))
        elif not re.fullmatch(_NUMBER, old) or round(float(old.replace(",", ".")), 2) != new:
            notes.append(note("sheet.replaced", new=show_score(new), **values))
    return notes


def _entered(target: Target, row: int) -> str:
    text = target.sheet.table.cell(row, target.column)
    return "" if _fold(text) in _NOT_GRADED else text


def describe_filling(target: Target, rows: Mapping[str, int], results: Results) -> list[str]:
    where = "the new column" if target.is_new else "the column"
    lines = [f'{len(rows)} of {len(results.students)} students are in {where} "{target.title}".']
    if target.is_new:
        lines.append("To fill a column that the sheet already has, name it with --column.")
    full = show_score(results.max_score)
    if target.maximum and results.max_score and target.maximum != results.max_score:
        lines.append(f"Scores out of {full} were scaled to its {show_score(target.maximum)}.")
    above = any((student.score or 0) > results.max_score for student in results.students)
    if above and _is_capped(target):
        lines.append(f"Scores above {full} were cut to full marks, as Moodle would skip them.")
    return lines


def _cell(target: Target, score: float, max_score: float) -> str | float:
    score = _scaled(target, score, max_score)
    return show_score(score).replace(".", ",") if target.decimal_comma else score


def _scaled(target: Target, score: float, max_score: float) -> float:
    if target.maximum is not None:
        if max_score:
            score = round(score * target.maximum / max_score, 2)
        if _is_capped(target):
            score = min(score, target.maximum)
    return score


def _is_capped(target: Target) -> bool:
    return target.sheet.site == "moodle" and target.maximum is not None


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
        if len(stated) != 1 or not re.fullmatch(_NUMBER, min(stated)):
            raise UserError(
                f'{table.path} has no maximum grade after the column "{table.header[column]}": '
                "every row needs the same number there. In Moodle, see that the grade type is "
                '"Point", and download the worksheet again.'
            )
    return next((text for text in sorted(stated) if re.fullmatch(_NUMBER, text)), None)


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
