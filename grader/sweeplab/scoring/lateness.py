"""How late a submission is, from what the course site said about it."""

import math
from dataclasses import dataclass
from datetime import datetime

from sweeplab.course import Assignment
from sweeplab.submission import Submission
from sweeplab.text.notes import Note, note

MINUTES_PER_DAY = 24 * 60


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    notes: tuple[Note, ...] = ()


def time_handed_in(submission: Submission, assignment: Assignment) -> datetime | None:
    return assignment.handed_in.get(submission.id, submission.submitted_at)


def measure_lateness(submission: Submission, assignment: Assignment) -> Lateness:
    extension = assignment.extensions.get(submission.id)
    handed_in = time_handed_in(submission, assignment)
    due = extension or assignment.due
    notes = (note("late.extension", due=show_moment(extension)),) if extension else ()
    if handed_in is not None and due is not None:
        handed_in, due = assignment.with_zone(handed_in), assignment.with_zone(due)
        if handed_in.tzinfo is None:  # only the extension has a zone
            handed_in = handed_in.replace(tzinfo=due.tzinfo)
        # Both are on one wall clock, so a day stays a day when the clocks change.
        # Whole minutes: 23:59:40 meets a deadline of 23:59.
        minutes = (handed_in - due).total_seconds() // 60
        if minutes <= assignment.late.grace_minutes:
            return Lateness(0, notes)
        days = math.ceil(minutes / MINUTES_PER_DAY)
        timed = note("late.timed", at=show_moment(handed_in), due=show_moment(due), days=days)
        return Lateness(days, (*notes, timed))
    if not submission.late:
        return Lateness(0, notes)
    if extension:
        return Lateness(0, (*notes, note("late.flag-excused")))
    days = assignment.late.days_if_unknown
    return Lateness(days, (note("late.flag", days=days),))


def show_moment(moment: datetime) -> str:
    return moment.isoformat(sep=" ", timespec="minutes")
