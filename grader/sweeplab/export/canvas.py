"""A file for Canvas's Grades > Import."""

from sweeplab.export.cells import Cell, csv_bytes
from sweeplab.results import Results

POINTS_ROW = "Points Possible"


def canvas_csv(results: Results) -> bytes | None:
    """None where no student's Canvas id is known. Any further column would become an assignment."""
    rows: list[list[Cell]] = [
        # Canvas takes any row whose name holds these words for the row of points.
        [student.name.replace(POINTS_ROW, POINTS_ROW.lower()), canvas_id, None, student.score]
        for student in results.students
        if (canvas_id := student.identifiers.get("canvas_id"))
    ]
    if not rows:
        return None
    header: list[Cell] = ["Student", "ID", "Section", results.gradebook_column]
    points: list[Cell] = [POINTS_ROW, None, None, results.max_score]
    return csv_bytes([header, points, *rows], for_excel=False)
