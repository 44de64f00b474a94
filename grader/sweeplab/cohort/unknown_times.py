"""Tell the instructor where lateness costs points but cannot be known."""

from collections.abc import Sequence

from sweeplab.cohort.additions import is_timed
from sweeplab.cohort.directory import Directory
from sweeplab.course.model import Assignment
from sweeplab.intake.sites import HAND_MADE
from sweeplab.submission import Download, Submission
from sweeplab.text.notes import Note, note


def unknown_times(
    layout: str,
    submissions: Sequence[Submission],
    additions: Sequence[Download],
    assignment: Assignment,
) -> list[Note]:
    notes = []
    if not _lateness_is_known(layout, submissions, assignment):
        unknown = "late.unknown-for-the-rest" if assignment.handed_in else "late.unknown"
        notes.append(note(unknown if assignment.due else "late.no-due-date"))
    if layout not in HAND_MADE:
        directory = Directory(submissions)
        notes += [
            note("add.untimed", origin=each.origin)
            for addition in additions
            for each in addition.submissions
            if not is_timed(each) and directory.find(each.id) not in assignment.handed_in
        ]
    return notes


def _lateness_is_known(
    layout: str, submissions: Sequence[Submission], assignment: Assignment
) -> bool:
    if any(submission.late is not None for submission in submissions):
        return True
    # Moodle's times are in its worksheet; a few typed in by hand do not stand in for them.
    by_hand = assignment.handed_in and layout != "moodle"
    timed = by_hand or any(submission.submitted_at for submission in submissions)
    return bool(timed and assignment.due)
