"""What the members of a group have in common, once it is known who they are."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from sweeplab.course.model import Assignment
from sweeplab.roster.cells import fold
from sweeplab.submission import Submission
from sweeplab.text.display import listed
from sweeplab.text.notes import note


def with_steady_ids(
    submissions: Sequence[Submission], uploaded: Collection[str], kept: Collection[str]
) -> list[Submission]:
    """A partner gets the id that their own upload would have had, so it is the same every week.

    The ids in `uploaded` show which kind of id that is. They and those in `kept` stay as they are.
    """

    def ids_of(member: Submission) -> dict[str, str]:
        return {**member.identifiers, "name": member.name}

    kinds: dict[str, str] = {}  # by group
    for each in (each for each in submissions if each.group and each.id in uploaded):
        for kind, value in ids_of(each).items():
            if fold(value) == fold(each.id):
                kinds.setdefault(each.group, kind)
    taken = {*kept, *(each.id for each in submissions)}
    steady = []
    for each in submissions:
        new = ids_of(each).get(kinds.get(each.group, ""), each.id)
        stays = each.id in uploaded or each.id in kept or new in taken
        steady.append(each if stays else replace(each, id=new))
        taken.add(steady[-1].id)
    return steady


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
