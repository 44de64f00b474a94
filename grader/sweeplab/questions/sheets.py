"""The printable sheets, which hold no answer, and their key."""

from collections.abc import Iterator, Sequence

from sweeplab.export.cells import Cell, csv_bytes
from sweeplab.questions.setting import Sheet, shown_lines
from sweeplab.reports.pages import render
from sweeplab.results import Results

SHEETS = "questions/sheets.html"
KEY = "questions/key.csv"


def question_files(results: Results, sheets: Sequence[Sheet]) -> Iterator[tuple[str, bytes]]:
    asked = {sheet.student.id for sheet in sheets}
    left_out = [student for student in results.students if student.id not in asked]
    page = render(
        "questions.html", results, sheets=sheets, left_out=left_out, shown_lines=shown_lines
    )
    yield SHEETS, page.encode()

    rows: list[Sequence[Cell]] = [["id", "name", "stage", "number", "question", "answer"]]
    for sheet in sheets:
        student = sheet.student
        for number, question in enumerate(sheet.questions, 1):
            rows.append(
                [student.id, student.name, sheet.stage.id, number, question.text, question.answer]
            )
    yield KEY, csv_bytes(rows, for_excel=True)
