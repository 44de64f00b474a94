"""The gate: every file that goes to a course site is made here, from the scores beyond doubt."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sweeplab.export.canvas import canvas_csv, canvas_notes
from sweeplab.export.moodle import moodle_feedback_zip
from sweeplab.export.sheet import Gradebook, fill_sheet, sheet_notes
from sweeplab.export.sheet_column import Target
from sweeplab.results import Results
from sweeplab.text.display import one_line
from sweeplab.text.notes import Note, note

UPLOAD_FOLDER = "upload"
CANVAS = f"{UPLOAD_FOLDER}/canvas.csv"
MOODLE_FEEDBACK = f"{UPLOAD_FOLDER}/moodle-feedback.zip"
_HIDE_EXTENSIONS = ("blackboard", "brightspace", "gradescope")


@dataclass(frozen=True)
class Destinations:
    sheet: Gradebook | None = None  # the instructor's, of which a filled copy is written
    canvas: Gradebook | None = None  # Canvas's own export, whether given as the sheet or the roster

    @property
    def gradebooks(self) -> list[Gradebook]:
        return [each for each in (self.sheet, self.canvas) if each]

    @property
    def fillable_sheet(self) -> Gradebook | None:
        """The sheet, if its scale is known. Canvas's file needs none: it has percentages."""
        return self.sheet if self.sheet and not self.sheet.target.scale.doubt else None


def cleared(results: Results) -> Results:
    """Only the students whose scores may be uploaded."""
    students = tuple(each for each in results.students if not each.needs_a_look)
    return results.model_copy(update={"students": students})


def filled_sheet_name(target: Target) -> str:
    return f"{UPLOAD_FOLDER}/filled-{one_line(target.sheet.table.path.name)}"


def upload_files(
    results: Results, sources: Mapping[str, Mapping[str, str]], to: Destinations
) -> Iterator[tuple[str, bytes]]:
    beyond_doubt = cleared(results)
    if sheet := to.fillable_sheet:
        yield filled_sheet_name(sheet.target), fill_sheet(sheet, beyond_doubt)
    if to.canvas:
        yield CANVAS, canvas_csv(beyond_doubt, to.canvas)
    if results.pull:  # `push` sends the pages
        return
    # A group's page reaches all of its members, so it waits for all of them.
    waiting = {each.group for each in results.students if each.needs_a_look and each.group}
    ready = [each for each in beyond_doubt.students if each.group not in waiting]
    if feedback := moodle_feedback_zip(results, ready, sources):
        yield MOODLE_FEEDBACK, feedback


def upload_notes(results: Results, to: Destinations) -> list[Note]:
    """What the instructor should know before uploading."""
    notes = [each for book in to.gradebooks for each in sheet_notes(book, cleared(results))]
    timed = (each for each in results.students if each.submitted_at)
    is_docked = any(step.kind == "late" for each in timed for step in each.adjustments)
    if is_docked and results.layout in _HIDE_EXTENSIONS:
        notes.append(note("late.site-extensions"))
    if to.canvas:
        notes += canvas_notes(results, to.canvas)
    return list(dict.fromkeys(notes))
