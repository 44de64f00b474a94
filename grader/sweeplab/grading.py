"""The pipeline: a download becomes a class, a class verdicts, and verdicts results."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from sweeplab.course import Assignment, Course, load_course, parse_stage_range, stages_of
from sweeplab.course.selection import choose_assignment_name, narrow
from sweeplab.course.students import Directory, bind_students
from sweeplab.kit import Kit, Stage
from sweeplab.notes import Language, Note, note, translate
from sweeplab.reports.names import page_paths
from sweeplab.results import Absentee, MistakeInfo, Results, StageInfo, StudentResult
from sweeplab.roster import Roster, RosterEntry, match
from sweeplab.scoring import score_student
from sweeplab.similarity import find_resemblances
from sweeplab.submission import Download, Submission
from sweeplab.verdict import Provenance, StageVerdict

Verdicts = tuple[StageVerdict, ...]


class Judge(Protocol):
    @property
    def provenance(self) -> Provenance: ...

    def judge_all(
        self, submissions: Sequence[Submission], jobs: int
    ) -> Generator[tuple[int, Verdicts], None, None]: ...


@dataclass(frozen=True)
class Plan:
    """What is to be graded, and by which rules."""

    kit: Kit
    course: Course
    assignment_name: str
    assignment: Assignment
    concerns: tuple[Note, ...] = ()

    @property
    def stages(self) -> tuple[Stage, ...]:
        return stages_of([self.assignment], self.kit)

    def with_column(self, column: str | None) -> "Plan":
        if not column:
            return self
        assignment = self.assignment.model_copy(update={"gradebook_column": column})
        return replace(self, assignment=assignment)

    def with_language(self, language: Language | None) -> "Plan":
        if language is None:
            return self
        return replace(self, course=self.course.model_copy(update={"language": language}))


@dataclass(frozen=True)
class Cohort:
    """Who is to be graded."""

    layout: str
    submissions: tuple[Submission, ...]
    assignment: Assignment  # with its students named by their submissions' ids
    absent: tuple[RosterEntry, ...] = ()
    concerns: tuple[Note, ...] = ()
    sheet_rows: Mapping[str, int] = field(default_factory=dict)  # by submission id


def make_plan(
    kit: Kit, course_file: Path | None, assignment_name: str | None, stage_range: str | None
) -> Plan:
    course = load_course(course_file, kit)
    name = choose_assignment_name(course, assignment_name)
    whole = course.assignments[name]
    if stage_range is None:
        return Plan(kit, course, name, whole)
    part = narrow(whole, parse_stage_range(stage_range, kit.stages))
    concerns = (note("course.totals-not-overridden"),) if part.overrides != whole.overrides else ()
    return Plan(kit, course, name, part, concerns)


def gather(
    plan: Plan,
    download: Download,
    additions: Sequence[Download] = (),
    roster: Roster | None = None,
    sheet: Roster | None = None,
) -> Cohort:
    lists = [each for each in (roster, sheet) if each is not None]
    submissions = list(download.submissions)
    for addition in additions:
        submissions = _add(submissions, addition, Directory(_identify(submissions, lists)))
    concerns = [*plan.concerns]
    concerns += [item for each in (download, *additions) for item in each.unclaimed]
    concerns += [item for each in lists for item in each.notes]

    absent: list[RosterEntry] = []
    if lists:
        matching = match(submissions, lists[0])
        absent = list(matching.absent)
        concerns += [note("roster.undecided-row", id=e.id, name=e.name) for e in matching.undecided]
    submissions = _identify(submissions, lists)
    taken = {submission.id for submission in submissions}
    free = [entry for entry in absent if entry.id not in taken]
    assignment, unknown = bind_students(plan.assignment, Directory([*submissions, *free]))

    # An override gives a score to someone who handed in nothing.
    for entry in free:
        if entry.id in assignment.overrides:
            absent.remove(entry)
            submissions.append(Submission(entry.id, entry.name, {}, identifiers=entry.identifiers))
    lateness_known = _lateness_is_known(download.layout, submissions, assignment)
    if assignment.late.percent_per_day and not lateness_known:
        concerns.append(note("late.unknown" if assignment.due else "late.no-due-date"))

    submissions.sort(key=lambda submission: submission.id)
    rows = match(submissions, sheet).entries if sheet else {}
    return Cohort(
        layout=download.layout,
        submissions=tuple(submissions),
        assignment=assignment,
        absent=tuple(absent),
        concerns=(*concerns, *unknown),
        sheet_rows={student: entry.row for student, entry in rows.items()},
    )


def judge_cohort(
    plan: Plan, cohort: Cohort, judge: Judge, jobs: int, advance: Callable[[], None]
) -> Results:
    language = plan.course.language
    readable = [submission for submission in cohort.submissions if not submission.read_failed]
    verdicts: dict[str, Verdicts] = {}
    with closing(judge.judge_all(readable, jobs)) as finished:
        for index, found in finished:
            verdicts[readable[index].id] = found
            advance()

    failure = translate(language, "score.not-judged")
    not_judged = tuple(StageVerdict(s.id, "grader_error", feedback=failure) for s in plan.stages)
    pages = page_paths([submission.id for submission in cohort.submissions])
    students = [
        score_student(
            submission, verdicts.get(submission.id, not_judged), cohort.assignment, language
        ).model_copy(update={"page": pages[submission.id]})
        for submission in cohort.submissions
    ]
    return _assemble(plan, cohort, students, judge.provenance)


def _identify(submissions: Sequence[Submission], lists: Sequence[Roster]) -> list[Submission]:
    for each in lists:
        submissions = match(submissions, each).submissions
    return list(submissions)


def _add(submissions: Sequence[Submission], more: Download, known: Directory) -> list[Submission]:
    """A later upload takes the place of the same student's earlier one."""
    by_id = {submission.id: submission for submission in submissions}
    for new in more.submissions:
        old = by_id.get(known.find(new.id) or new.id)
        if old is None:
            by_id[new.id] = new
            continue
        timed = new if new.submitted_at or new.late is not None else old
        by_id[old.id] = replace(
            old,
            files=new.files,
            notes=(*new.notes, note("add.replaced", origin=new.origin)),
            concerns=new.concerns,
            read_failed=new.read_failed,
            late=timed.late,
            submitted_at=timed.submitted_at,
        )
    return list(by_id.values())


def _lateness_is_known(
    layout: str, submissions: Sequence[Submission], assignment: Assignment
) -> bool:
    if any(submission.late is not None for submission in submissions):
        return True
    # Moodle's times are in its worksheet; a few typed in by hand do not stand in for them.
    by_hand = assignment.handed_in and layout != "moodle"
    timed = by_hand or any(submission.submitted_at for submission in submissions)
    return bool(timed and assignment.due)


def _assemble(
    plan: Plan, cohort: Cohort, students: Sequence[StudentResult], provenance: Provenance
) -> Results:
    kit, assignment, language = plan.kit, plan.assignment, plan.course.language
    return Results(
        course=plan.course.name,
        assignment=plan.assignment_name,
        title=assignment.title,
        gradebook_column=assignment.gradebook_column,
        max_score=assignment.max_score,
        language=language,
        layout=cohort.layout,
        boards="public" if plan.course.seed is None else "secret",
        provenance=provenance,
        stages=tuple(
            StageInfo(
                id=stage.id,
                title=stage.title[language],
                max_score=assignment.points[stage.id],
                extra_credit=stage.id in assignment.extra_credit,
            )
            for stage in plan.stages
        ),
        students=tuple(students),
        absent=tuple(
            Absentee(id=entry.id, name=entry.name, identifiers=dict(entry.identifiers))
            for entry in cohort.absent
        ),
        concerns=tuple(dict.fromkeys(item.render(language) for item in cohort.concerns)),
        mistakes=_explain_mistakes(students, kit, language),
        resemblances=find_resemblances(
            sources_of(cohort),
            {s.id: kit.starter(s).read_text(encoding="utf-8") for s in plan.stages},
            {s.id: kit.reference(s).read_text(encoding="utf-8") for s in plan.stages},
        ),
    )


def sources_of(cohort: Cohort) -> dict[str, dict[str, str]]:
    """Each student's code, by stage id."""
    graded = cohort.assignment.points
    return {
        each.id: {stage: file.text for stage, file in each.files.items() if stage in graded}
        for each in cohort.submissions
    }


def _explain_mistakes(
    students: Sequence[StudentResult], kit: Kit, language: Language
) -> dict[str, MistakeInfo]:
    texts = {key: text[language] for key, text in kit.messages().items() if language in text}
    made = {mistake for each in students for stage in each.stages for mistake in stage.mistakes}
    return {
        mistake: MistakeInfo(
            title=texts.get(f"mistake.{mistake}.title", mistake),
            explanation=texts.get(f"mistake.{mistake}", ""),
        )
        for mistake in sorted(made)
    }
