"""Choose each stage's answer among the files found, and say what was assumed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sweeplab.intake.findings import Candidate, Findings
from sweeplab.intake.includes import with_includes
from sweeplab.intake.names import Likeness, natural_order
from sweeplab.intake.program import choose_program, ungraded_program
from sweeplab.intake.sources import essence
from sweeplab.intake.wanted import Wanted
from sweeplab.kit import Stage
from sweeplab.submission import SourceFile
from sweeplab.text.display import MOST_LISTED, listed
from sweeplab.text.notes import Note, note


@dataclass
class Choice:
    files: dict[str, SourceFile] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)  # stages whose file is more than the starter
    notes: list[Note] = field(default_factory=list)
    concerns: list[Note] = field(default_factory=list)

    def warn(self, *warnings: Note) -> None:
        """Tells both the student and the instructor."""
        self.notes += warnings
        self.concerns += warnings


def choose(found: Findings, wanted: Wanted, newest_last: bool) -> Choice:
    """`newest_last`: the upload's parts are known to be in the order of their arrival."""
    choice = Choice()
    for stage in wanted.stages:
        if stage.program:
            _choose_program(found, wanted, stage, choice)
            continue
        starters = {"", wanted.starters.get(stage.id, ""), *found.starters[stage.id]}
        ranked = sorted(
            found.candidates[stage.id], key=lambda each: _rank(each, newest_last), reverse=True
        )
        if ranked:
            best = _choose_for_stage(stage, ranked, starters, choice)
            file, problems = with_includes(best.source.file, best.place, found, wanted, newest_last)
            choice.files[stage.id] = file
            choice.warn(*problems)
        if stage.id in found.unreadable:
            choice.warn(found.unreadable[stage.id])
        elif stage.id in found.given and not ranked:
            choice.warn(note("intake.only-given", path=found.given[stage.id]))
    _explain_gaps(found, wanted, choice)
    if wanted.program and wanted.program not in wanted.stages and not choice.written:
        choice.concerns += ungraded_program(found, wanted, wanted.program)
    return choice


def _standing(candidate: Candidate) -> tuple[bool, bool, bool]:
    """A file that stands higher is the answer beyond doubt: it is the one that ctest builds."""
    built = candidate.in_stage_folder and candidate.likeness == Likeness.EXACT
    return not candidate.place.spare, candidate.in_stage_folder, built


def _rank(candidate: Candidate, newest_last: bool) -> tuple[object, ...]:
    place = candidate.place
    return (
        _standing(candidate),
        place.part if newest_last else 0,
        candidate.likeness,
        -place.archives,
        -len(place.path),
        natural_order(str(place)),
    )


def _choose_for_stage(
    stage: Stage, ranked: Sequence[Candidate], starters: set[str], choice: Choice
) -> Candidate:
    # One candidate for each different text, so that identical copies raise no doubt.
    versions: dict[str, Candidate] = {}
    for candidate in ranked:
        versions.setdefault(essence(candidate.source.file.text), candidate)
    written = [candidate for text, candidate in versions.items() if text not in starters]
    best, *others = written or ranked[:1]
    path = str(best.place)
    choice.notes += best.source.notes
    if best.place.path[-1] != stage.file_name:
        choice.notes.append(note("intake.renamed", path=path, name=stage.file_name))
    if not written:
        return best
    choice.written.add(stage.id)
    if _standing(ranked[0]) > _standing(best):
        choice.warn(note("intake.starter-passed-over", starter=ranked[0].place, path=path))
    elif best.place.spare:
        choice.warn(note("intake.only-spare", path=path))
    if rivals := [str(other.place) for other in others if _standing(other) == _standing(best)]:
        choice.warn(note("intake.unclear", stage=stage.id, path=path, others=listed(rivals)))
    elif passed_over := [str(other.place) for other in others if not other.place.spare]:
        choice.notes.append(note("intake.preferred", path=path, others=listed(passed_over)))
    return best


def _choose_program(found: Findings, wanted: Wanted, stage: Stage, choice: Choice) -> None:
    program = choose_program(found, wanted, stage)
    choice.notes += program.notes
    choice.warn(*program.warnings)
    if program.file:
        choice.files[stage.id] = program.file
        choice.written |= {stage.id} if program.file.text else set()


def _explain_gaps(found: Findings, wanted: Wanted, choice: Choice) -> None:
    problems = found.problems[:MOST_LISTED]
    if len(choice.written) == len(wanted.stages):
        choice.notes += problems
        return
    choice.warn(*problems)
    missing = [s.file_name or "*.c, *.cpp" for s in wanted.stages if s.id not in choice.files]
    included = {each.path for file in choice.files.values() for each in file.includes.values()}
    included |= {file.path for file in choice.files.values()}
    if missing and (unused := [path for path in found.other_sources if path not in included]):
        choice.warn(note("intake.other-sources", paths=listed(unused), names=listed(missing)))
    if choice.files:
        return
    choice.warn(*found.documents[:MOST_LISTED])
    if choice.concerns:
        return
    if found.other_files:
        paths = listed(found.other_files)
        choice.warn(note("intake.other-files", paths=paths, names=listed(missing)))
    else:
        choice.warn(note("intake.nothing", names=listed(missing)))
