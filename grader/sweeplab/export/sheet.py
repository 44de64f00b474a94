"""Fill the scores into the instructor's own sheet, and keep every other cell."""

import re
from collections.abc import Mapping

from sweeplab.export.cells import defuse
from sweeplab.export.sheet_column import NUMBER, Target
from sweeplab.results import Results, show_score
from sweeplab.roster.cells import fold
from sweeplab.tables import CsvFormat, cell_name, fill_table
from sweeplab.text.notes import Note, note

_EXCUSED = re.compile(
    r"\W*(exc?|(excused|exempt(ed)?|waived|excluded)\b.*|免[修考做交评]?|豁免|缓考|已豁免)\W*",
    re.IGNORECASE,
)
_NOT_GRADED = ("-", "--", "needs grading", "needs marking", "in progress")  # as the sites write it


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
        elif not re.fullmatch(NUMBER, old) or round(float(old.replace(",", ".")), 2) != new:
            notes.append(note("sheet.replaced", new=show_score(new), **values))
    return notes


def _entered(target: Target, row: int) -> str:
    text = target.sheet.table.cell(row, target.column)
    return "" if " ".join(fold(text).split()) in _NOT_GRADED else text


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
