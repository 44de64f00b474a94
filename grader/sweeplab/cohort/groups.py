"""Give each member of a roster's group the upload that the group handed in."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sweeplab.course.model import Assignment
from sweeplab.roster import Roster, RosterEntry, match
from sweeplab.roster.affixes import without_shared_words
from sweeplab.roster.cells import fold, name_key
from sweeplab.submission import Submission
from sweeplab.text.notes import Note, note

LARGEST_UNASKED = 4  # a "Group" column with larger ones is more likely about tutorials


@dataclass
class _Group:
    label: str
    members: list[RosterEntry] = field(default_factory=list)
    uploads: list[Submission] = field(default_factory=list)  # that are named for the whole group
    is_stated: bool = False  # beyond a column that may mean something else


def share_uploads(
    submissions: Sequence[Submission], roster: Roster, assignment: Assignment
) -> tuple[list[Submission], list[Note]]:
    """The submissions with one for each member, and what the instructor should know."""
    by_id, by_label = _groups_of(roster, assignment)
    if not by_id and not by_label:
        return list(submissions), []
    matched = match(submissions, roster).entries
    cores = without_shared_words([s.name for s in submissions], lambda n: name_key(n) in by_label)
    owners: dict[int, Submission] = {}  # by row
    for each in submissions:
        entry, label = matched.get(each.id), name_key(cores.get(each.name, each.name))
        if group := by_id.get(fold(each.id)):
            if entry:
                owners[entry.row] = each
            else:
                group.uploads.append(each)
        elif label in by_label and (not entry or roster.site == "moodle"):
            by_label[label].uploads.append(each)
        elif entry:
            owners[entry.row] = each

    unasked = [group for group in by_label.values() if not group.is_stated and not group.uploads]
    too_large = any(len(group.members) > LARGEST_UNASKED for group in unasked)
    groups = (*by_id.values(), *by_label.values())
    divided = {upload.id for group in groups for upload in group.uploads}
    shared = {each.id: each for each in submissions if each.id not in divided}
    for group in groups:
        if roster.site == "moodle" and not (group.is_stated or group.uploads):
            _name_partners(group, owners, shared)
        elif group.is_stated or group.uploads or not too_large:
            _share(group, owners, shared)
    notes = []
    if roster.site != "moodle" and any(len(group.members) > 1 for group in unasked):
        column = roster.table.header[roster.columns["group"]]
        notes.append(note("group.too-large" if too_large else "group.unasked", column=column))
    return list(shared.values()), notes


def _groups_of(
    roster: Roster, assignment: Assignment
) -> tuple[dict[str, _Group], dict[str, _Group]]:
    """Those whose rows have one "Sweeplab ID", and those of the column of groups."""
    rows: dict[str, list[RosterEntry]] = defaultdict(list)
    for entry in roster.entries:
        rows[entry.identifiers.get("submission_id", "")].append(entry)
    by_id: dict[str, _Group] = {}
    for label, entries in rows.items():
        if label:
            by_id.setdefault(fold(label), _Group(label, is_stated=True)).members += entries
    by_id = {key: group for key, group in by_id.items() if len(group.members) > 1}

    by_label: dict[str, _Group] = {}
    stated = bool(assignment.groups)
    for entry in roster.entries if assignment.groups is not False else ():
        taken = fold(entry.identifiers.get("submission_id", "")) in by_id
        if (key := name_key(entry.group)) and not taken:
            by_label.setdefault(key, _Group(entry.group, is_stated=stated)).members.append(entry)
    return by_id, by_label


def _name_partners(
    group: _Group, owners: dict[int, Submission], shared: dict[str, Submission]
) -> None:
    """Older versions of Moodle give each member a folder with the group's files."""
    own = [owners[entry.row] for entry in group.members if entry.row in owners]
    if len(own) > 1 and len({each.contents for each in own}) == 1:
        shared |= {each.id: replace(each, group=each.group or group.label) for each in own}


def _share(group: _Group, owners: dict[int, Submission], shared: dict[str, Submission]) -> None:
    own = [owners[entry.row] for entry in group.members if entry.row in owners]
    if not group.uploads and (not own or len(group.members) == 1):
        return
    uploads = sorted([*own, *group.uploads], key=_arrival)
    versions = list({each.contents: each for each in reversed(uploads)}.values())[::-1]
    # Of equal uploads the first to arrive counts, and the others' versions are earlier attempts.
    work = next(each for each in uploads if each.contents == uploads[-1].contents)
    rivals = [each for each in versions if each.contents != work.contents]
    work = replace(work, earlier=(*(replace(r, earlier=()) for r in rivals), *work.earlier))
    binding = group.is_stated or bool(group.uploads)
    doubts: tuple[Note, ...] = ()
    if rivals:
        key = "group.differ" if binding else "group.differ-unasked"
        doubts = (note(key, group=group.label, origin=work.origin),)
    for entry in group.members:
        member = owners.get(entry.row)
        if member is None:
            member = _new_member(entry, work, shared, is_groups=bool(group.uploads))
        elif binding and member.id != work.id:
            member = member.with_work_of(work)
        elif binding:
            member = work
        shared[member.id] = replace(
            member, group=member.group or group.label, concerns=(*member.concerns, *doubts)
        )


def _arrival(upload: Submission) -> tuple[float, bool, int]:
    """Where no time is known, the upload with most work is taken for the last."""
    time = upload.submitted_at.timestamp() if upload.submitted_at else 0
    return time, bool(upload.late), len(upload.written)


def _new_member(
    entry: RosterEntry, work: Submission, taken: dict[str, Submission], *, is_groups: bool
) -> Submission:
    identifiers = {k: value for k, value in entry.identifiers.items() if k != "submission_id"}
    student = entry.id if identifiers else entry.name or entry.id
    if student in taken:
        student = f"{student} (row {entry.row + 1})"
    if is_groups and "moodle_participant" in work.identifiers:
        identifiers["moodle_group"] = work.identifiers["moodle_participant"]
    member = Submission(student, entry.name or student, {}, concerns=work.concerns)
    return replace(member.with_work_of(work), identifiers=identifiers)
