from collections.abc import Sequence

from sweeplab.roster.roster import Matching, Roster
from sweeplab.submission import Submission


def match(submissions: Sequence[Submission], roster: Roster) -> Matching:
    by_id = {entry.id: entry for entry in roster.entries}
    entries = {each.id: by_id[each.id] for each in submissions if each.id in by_id}
    unmatched = tuple(each.id for each in submissions if each.id not in entries)
    absent = tuple(entry for entry in roster.entries if entry.id not in entries)
    return Matching(tuple(submissions), entries, unmatched, absent)
