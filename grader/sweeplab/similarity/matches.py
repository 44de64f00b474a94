"""Compare a class in time that grows with its size, not with its number of pairs."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from sweeplab.results import Resemblance
from sweeplab.similarity.fingerprints import fingerprint

Sources = Mapping[str, str]  # by stage id
Prints = dict[str, Collection[int]]  # by stage id

STAGES_NEEDED = 3
STAGE_OVERLAP = 0.8  # shared runs, over the runs that either file has
FEWEST_RUNS = 20  # a file with fewer says nothing about its author
FEWEST_SHARED_RUNS = 150  # over all matching stages: a few one-liners are no evidence
COMMON_SHARE = 0.05  # of the class
COMMON_FLOOR = 5  # students
PROBES_PER_STAGE = 12
HOLDERS_KEPT = 8
CANDIDATES = 4
MOST_GROUPS = 20


@dataclass(frozen=True)
class _Match:
    overlaps: Mapping[str, float]  # by stage id
    shared_runs: int


def find_resemblances(
    students: Mapping[str, Sources],
    starters: Sources,
    references: Sources,
    teams: Mapping[str, str] | None = None,
) -> tuple[Resemblance, ...]:
    """Everyone who matches the reference, then the strongest groups of students.

    `teams` names the team of each student who has one. Partners are not compared with each
    other, and the work that they share counts once.
    """
    teams = teams or {}
    by_work: dict[object, list[str]] = defaultdict(list)
    for student in sorted(students):
        work = (teams[student], *sorted(students[student].items())) if student in teams else student
        by_work[work].append(student)
    authors = {each[0]: each for each in by_work.values()}
    found = _find({first: students[first] for first in authors}, starters, references, teams)
    return tuple(
        each.model_copy(
            update={"students": tuple(sorted(s for first in each.students for s in authors[first]))}
        )
        for each in found
    )


def _find(
    students: Mapping[str, Sources],
    starters: Sources,
    references: Sources,
    teams: Mapping[str, str],
) -> tuple[Resemblance, ...]:
    needed = max(2, min(STAGES_NEEDED, len(starters)))
    given = {stage: fingerprint(text) for stage, text in starters.items()}
    reference: Prints = {key: fingerprint(text) - given[key] for key, text in references.items()}
    prints: dict[str, Prints] = {
        student: {
            stage: array("q", fingerprint(text) - given[stage])
            for stage, text in sorted(students[student].items())
        }
        for student in sorted(students)
    }
    copies = [
        _resemblance([student], match, reference=True)
        for student, own in prints.items()
        if (match := _compare(own, reference, needed))
    ]
    copies.sort(key=lambda copy: (-len(copy.stages), -copy.percent))

    _drop_common_runs(prints, reference)
    matches = {
        pair: match
        for pair in sorted(set(_candidate_pairs(prints, list(starters))))
        if pair[0] not in teams or teams[pair[0]] != teams.get(pair[1])
        if (match := _compare(prints[pair[0]], prints[pair[1]], needed))
    }
    return (*copies, *_group(matches)[:MOST_GROUPS])


def _compare(first: Prints, second: Prints, stages_needed: int) -> _Match | None:
    overlaps, shared_runs = {}, 0
    for stage, runs in first.items():
        others = second.get(stage, ())
        shared = len(set(runs).intersection(others))
        if shared < FEWEST_RUNS:
            continue
        overlap = shared / (len(runs) + len(others) - shared)
        if overlap >= STAGE_OVERLAP:
            overlaps[stage] = overlap
            shared_runs += shared
    if len(overlaps) < stages_needed or shared_runs < FEWEST_SHARED_RUNS:
        return None
    return _Match(overlaps, shared_runs)


def _drop_common_runs(prints: Mapping[str, Prints], reference: Prints) -> None:
    """Leave each file the runs that few others have, rarest first."""
    limit = max(COMMON_FLOOR, COMMON_SHARE * len(prints))
    for stage, public in reference.items():
        files = [own for own in prints.values() if stage in own]
        counts = Counter(run for own in files for run in own[stage])
        for own in files:
            counted = sorted((counts[run], run) for run in own[stage] if run not in public)
            own[stage] = array("q", (run for count, run in counted if count <= limit))


def _candidate_pairs(
    prints: Mapping[str, Prints], stages: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """For each student, the few others who hold most of that student's rarest runs."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for stage in stages:
        holders: dict[int, list[str]] = defaultdict(list)
        for student, own in prints.items():
            for run in own.get(stage, ()):
                if len(holders[run]) < HOLDERS_KEPT:
                    holders[run].append(student)
        for student, own in prints.items():
            shared = [run for run in own.get(stage, ()) if len(holders[run]) > 1]
            for run in shared[:PROBES_PER_STAGE]:
                votes[student].update(other for other in holders[run] if other != student)
    for student, tally in votes.items():
        for other, _ in tally.most_common(CANDIDATES):
            yield min(student, other), max(student, other)


def _group(matches: Mapping[tuple[str, str], _Match]) -> list[Resemblance]:
    """Join pairs that share a student. Each group is described by its strongest pair."""
    partners: dict[str, set[str]] = defaultdict(set)
    for first, second in matches:
        partners[first].add(second)
        partners[second].add(first)
    groups = []
    for (student, _), match in sorted(matches.items(), key=lambda item: -item[1].shared_runs):
        members, waiting = [], [student]
        while waiting:
            if (member := waiting.pop()) in partners:
                members.append(member)
                waiting += partners.pop(member)
        if members:
            groups.append(_resemblance(members, match, reference=False))
    return groups


def _resemblance(students: Sequence[str], match: _Match, *, reference: bool) -> Resemblance:
    return Resemblance(
        students=tuple(sorted(students)),
        reference=reference,
        stages=tuple(match.overlaps),
        percent=round(100 * fmean(match.overlaps.values())),
    )
