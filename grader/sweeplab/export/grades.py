"""grades.csv and grades.xlsx: a row per student and a column per stage."""

import io
from typing import get_args

from sweeplab.export.cells import Cell, csv_bytes
from sweeplab.results import AdjustmentKind, Results, StudentResult
from sweeplab.text.display import one_line

_KINDS: tuple[str, ...] = get_args(AdjustmentKind)


def grade_rows(results: Results) -> list[list[Cell]]:
    flagged = results.needing_a_look
    header: list[Cell] = ["id", "name", "score", "max_score"]
    header += [*(stage.id for stage in results.stages), *_KINDS]
    header += ["days_late", "student_number", "status"]
    rows = [header]
    for student in results.students:
        row: list[Cell] = [student.id, student.name, student.score, student.max_score]
        row += [stage.score for stage in student.stages]
        row += [_adjustment(student, kind) for kind in _KINDS]
        row += [student.days_late, student.identifiers.get("student_number")]
        rows.append([*row, _status(student, student.id in flagged)])
    blanks = [None] * (len(results.stages) + len(_KINDS) + 1)
    for each in results.absent:
        number = each.identifiers.get("student_number")
        rows.append([each.id, each.name, None, results.max_score, *blanks, number, "absent"])
    return rows


def grades_csv(results: Results) -> bytes:
    return csv_bytes(grade_rows(results), for_excel=True)


def grades_xlsx(results: Results) -> bytes:
    # Imported here because it takes longer than the rest of the grader's start.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = "Grades"
    rows = grade_rows(results)
    for row_number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(row_number, column, one_line(value))
                cell.data_type = "s"
                cell.number_format = "@"
            elif value is not None:
                sheet.cell(row_number, column, value)
    for column, title in enumerate(rows[0], 1):
        sheet.cell(1, column).font = Font(bold=True)
        width = 22 if title in ("id", "name", "status") else len(str(title)) + 4
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = sheet.dimensions
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def _adjustment(student: StudentResult, kind: str) -> float | None:
    points = [each.points for each in student.adjustments if each.kind == kind]
    return round(sum(points), 2) if points else None


def _status(student: StudentResult, flagged: bool) -> str:
    if student.score is None:
        return "grader_error"
    return "needs_a_look" if flagged else "graded"
