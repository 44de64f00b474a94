"""What the members of a group have in common, once it is known who they are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sweeplab.course.model import Assignment
from sweeplab.submission import Submission
from sweeplab.text.display import listed
from sweeplab.text.notes import note


def with_partners_named(submissions: Sequence[Submission]) -> list[Submission]:
    names: dict[str, list[str]] = defaultdict(list)
    for each in submissions:
        names[each.group].append(each.name)
    notes = {group: note("group.members", names=listed(each)) for group, each in names.items()}
    return [
        replace(each, notes=(notes[each.group], *each.notes)) if each.group else each
        for each in submissions
    ]


def with_groups_times(assignment: Assignment, submissions: Sequence[Submission]) -> Assignment:
    """One upload arrived at one time, whichever member `handed_in` names."""
    members = {each.id: (each.group, each.contents) for each in submissions if each.group}
    times = {members[key]: time for key, time in assignment.handed_in.items() if key in members}
    shared = {student: times[upload] for student, upload in members.items() if upload in times}
    return assignment.model_copy(update={"handed_in": shared | assignment.handed_in})
