"""Whose lateness would cost points but cannot be known."""

from collections.abc import Iterator, Sequence

from sweeplab.cohort.additions import is_timed
from sweeplab.cohort.directory import Directory
from sweeplab.course.model import Assignment
from sweeplab.intake.sites import HAND_MADE
from sweeplab.scoring.lateness import UNREAD_TIME
from sweeplab.submission import Download, Submission
from sweeplab.text.notes import Note, note

_SAY_WHY = (*UNREAD_TIME, "intake.uncommitted")


def unknown_times(
    submissions: Sequence[Submission],
    download: Download,
    additions: Sequence[Download],
    assignment: Assignment,
) -> Iterator[tuple[str, Note]]:
    if not assignment.late.percent_per_day:
        return
    in_download = {(each.origin, each.contents) for each in download.submissions}
    directory = Directory(submissions)
    added = (each for addition in additions for each in addition.submissions)
    added_with_time = {directory.find(each.id) for each in added if is_timed(each)}
    timed = sum(map(is_timed, submissions))
    some_are_noted = bool(timed or assignment.handed_in) and 2 * timed <= len(submissions)
    # Who collects work by hand notes the times of the late ones only.
    only_late_are_timed = download.layout in HAND_MADE and some_are_noted
    for each in submissions:
        if not each.files or (each.id in assignment.handed_in and assignment.due):
            continue
        is_added = (each.origin, each.contents) not in in_download
        if assignment.due is None and each.late is None:
            yield each.id, note("late.no-due-date")
        elif is_added and each.id not in added_with_time:
            yield each.id, note("add.untimed")
        elif not is_timed(each) and not only_late_are_timed and not _is_explained(each):
            yield each.id, note("late.unknown")


def _is_explained(submission: Submission) -> bool:
    return any(concern.key in _SAY_WHY for concern in submission.concerns)
