"""What `sweeplab grade` prints once the results are written."""

from collections.abc import Sequence
from pathlib import Path
from statistics import median

from sweeplab.cli import steps
from sweeplab.cli.console import say, say_wrapped, typed
from sweeplab.export import files
from sweeplab.export.folder import Published
from sweeplab.export.sheet import describe_filling
from sweeplab.export.uploads import CANVAS, MOODLE_FEEDBACK, Destinations, filled_sheet_name
from sweeplab.questions import KEY, SHEETS, NoSheet, Sheet
from sweeplab.reports.names import PAGES_FOLDER
from sweeplab.reports.text import change_list
from sweeplab.results import Results, show_score
from sweeplab.scoring.changes import find_changes
from sweeplab.text.display import one_line

MOST_CONCERNS_SHOWN = 10
_INDENT = len("Class page     ")


def list_changes(previous: Results, results: Results) -> None:
    before, now = previous.provenance.kit_version, results.provenance.kit_version
    if before != now:
        say(f"The last run was by Sweeplab {one_line(before)}, and this one is by {now}.")
        say("Partial scores can differ between versions.")
    say(change_list(find_changes(previous, results)) + "\n")


def summarise(results: Results) -> None:
    present = results.without_absent()
    if scores := [student.score for student in present.students if student.score is not None]:
        say(f"Median: {show_score(median(scores))} of {show_score(results.max_score)}.")
    if present.absent:
        say(f"Handed in nothing: {_some([each.name or each.id for each in present.absent])}.")
    if alike := sorted({each for group in results.resemblances for each in group.students}):
        say(f"Close to the reference or to a classmate, on the class page: {_some(alike)}.")
    for concern in results.concerns[:MOST_CONCERNS_SHOWN]:
        say_wrapped(f"Note: {concern}")
    if len(results.concerns) > MOST_CONCERNS_SHOWN:
        say(f"The class page has {len(results.concerns) - MOST_CONCERNS_SHOWN} more notes.")


def explain_marks(results: Results, out: Path, used: Path | None, filled: list[str]) -> None:
    if results.marks and used is None and not filled:
        blank = f"{out / files.MARKS_XLSX} or {files.MARKS_CSV}"
        say(f"Marks          Fill in {blank}, and add --marks with it.")
    for path in (out / name for name in filled):
        if used is None or not path.samefile(used):
            flag = typed("--marks", path)
            say(f"{path} has been filled in but is NOT in use. To use it, add {flag}.")


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_CONCERNS_SHOWN
    shown = one_line(", ".join(names[:MOST_CONCERNS_SHOWN]))
    return f"{shown} and {rest} more" if rest > 0 else shown


def list_questions(out: Path, asked: Sequence[Sheet | NoSheet]) -> None:
    say(f"Questions      {out / SHEETS}, with the answers in {Path(KEY).name}")
    left_out: dict[str, list[str]] = {}
    for each in asked:
        if isinstance(each, NoSheet):
            left_out.setdefault(each.reason.render("en"), []).append(each.student.id)
    for reason, students in left_out.items():
        say(f"               No sheet for {_some(students)}: {reason}")


def list_output(out: Path, published: Published, results: Results, to: Destinations) -> None:
    say(f"\nClass page     {out / files.CLASS_PAGE}")
    say(f"Feedback       {out / PAGES_FOLDER}/")
    say(f"Scores         {out / files.GRADES_CSV}, {files.GRADES_XLSX}")
    if to.canvas:
        say(f"For Canvas     {out / CANVAS}")
        say_wrapped("Its scores are percentages, which Canvas scales to its own points.", _INDENT)
    if results.pull:
        say(f"For Moodle     sweeplab moodle push {typed(out)}")
    if MOODLE_FEEDBACK in published.names:
        say(f"For Moodle     {out / MOODLE_FEEDBACK}")
    if to.sheet:
        name = filled_sheet_name(to.sheet.target)
        say(f"Your sheet     {out / name if name in published.names else 'NOT written'}")
        for line in describe_filling(to.sheet, results):
            say_wrapped(line, _INDENT)
    elif not to.canvas and results.layout in ("canvas", "moodle", "blackboard", "brightspace"):
        say("For a file to upload, download the site's grade sheet and add --sheet FILE.")
    steps.mention_edited_files(published)
