"""grades.csv and grades.xlsx: a row per student and a column per stage. Also the marks sheet."""

import io
from collections.abc import Mapping, Sequence
from typing import get_args

from sweeplab.export.cells import Cell, csv_bytes
from sweeplab.results import AdjustmentKind, Results, StudentResult
from sweeplab.text.display import one_line

_KINDS: tuple[str, ...] = get_args(AdjustmentKind)
_WIDTHS = {"id": 22, "name": 22, "status": 22, "comments": 60}


def grade_rows(results: Results) -> list[list[Cell]]:
    flagged = results.needing_a_look
    header: list[Cell] = ["id", "name", "score", "max_score"]
    header += [*(stage.id for stage in results.stages), *_KINDS]
    header += ["days_late", "student_number", "status", *results.marks]
    rows = [header]
    for student in results.students:
        row: list[Cell] = [student.id, student.name, student.score, student.max_score]
        row += [stage.score for stage in student.stages]
        row += [_adjustment(student, kind) for kind in _KINDS]
        row += [student.days_late, student.identifiers.get("student_number")]
        row += [_status(student, student.id in flagged), *(mark.score for mark in student.marks)]
        rows.append(row)
    blanks = [None] * (len(results.stages) + len(_KINDS) + 1)
    for each in results.absent:
        number = each.identifiers.get("student_number")
        row = [each.id, each.name, None, results.max_score, *blanks, number, "absent"]
        rows.append(row + [None] * len(results.marks))
    return rows


def blank_marks_rows(results: Results) -> list[list[Cell]]:
    people = [(each.id, each.name) for each in results.students]
    people += [(each.id, each.name) for each in results.absent]
    blanks = [None] * (len(results.marks) + 1)
    rows: list[list[Cell]] = [[*each, *blanks] for each in people]
    return [["id", "name", *results.marks, "comments"], *rows]


def grades_csv(results: Results) -> bytes:
    return csv_bytes(grade_rows(results), for_excel=True)


def grades_xlsx(results: Results) -> bytes:
    return xlsx_bytes(grade_rows(results), "Grades", limits={})


def xlsx_bytes(rows: Sequence[Sequence[Cell]], name: str, limits: Mapping[str, float]) -> bytes:
    """`limits` holds, by heading, the most that may be typed into a column."""
    # Imported here because it takes longer than the rest of the grader's start.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = name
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
        letter = get_column_letter(column)
        sheet.column_dimensions[letter].width = _WIDTHS.get(str(title), len(str(title)) + 6)
        if most := limits.get(str(title)):
            rule = DataValidation(type="decimal", formula1="0", formula2=f"{most:g}")
            rule.prompt = rule.error = f"0 - {most:g}"
            rule.showInputMessage = rule.showErrorMessage = rule.allowBlank = True
            rule.add(f"{letter}2:{letter}{max(len(rows), 2)}")
            sheet.add_data_validation(rule)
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
