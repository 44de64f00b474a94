"""A mistyped id in the course file leaves someone without their extension, time or override."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from sweeplab.course.model import Assignment
from sweeplab.scoring.lateness import time_handed_in
from sweeplab.submission import Submission
from sweeplab.text.notes import Note, note

_LEAST_LIKENESS = 0.6


def possibly_meant_by(
    unknown: Sequence[Note], submissions: Sequence[Submission], assignment: Assignment
) -> Iterator[tuple[str, Note]]:
    """A doubt for each student whose score one of the `unknown` lines could have changed."""
    for line in (dict(each.values) for each in unknown):
        section, costs = line["section"], assignment.late.percent_per_day
        meant = []
        if section == "extensions" and costs:
            meant = [each.id for each in submissions if _is_late(each, assignment)]
        elif section == "overrides" or (section == "handed_in" and costs):
            meant = _nearest(line["key"], submissions)
        yield from ((student, note("course.maybe-meant", **line)) for student in meant)


def _nearest(key: str, people: Sequence[Submission]) -> list[str]:
    def likeness(person: Submission) -> float:
        names = (person.id, person.name, *person.identifiers.values())
        return max(SequenceMatcher(None, key.casefold(), n.casefold()).ratio() for n in names)

    likenesses = {person.id: likeness(person) for person in people}
    nearest = max([_LEAST_LIKENESS, *likenesses.values()])
    return [student for student, each in likenesses.items() if each == nearest]


def _is_late(submission: Submission, assignment: Assignment) -> bool:
    time = time_handed_in(submission, assignment)
    if time and assignment.due:
        return assignment.with_zone(time) > assignment.due
    return bool(submission.late)
