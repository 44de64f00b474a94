"""Grades the one submission of a Gradescope container. Runs in /autograder."""

import json
import sys
import time
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from sweeplab.course import Assignment, Course, stages_of
from sweeplab.course.graded import stages_to_judge
from sweeplab.engine import Engine
from sweeplab.errors import GraderFault, UserError
from sweeplab.files import write_atomically
from sweeplab.intake import read_submission
from sweeplab.kit import Kit, Stage, load_kit
from sweeplab.platforms.gradescope.bundle import COURSE_FILE
from sweeplab.platforms.gradescope.doubts import doubts_of
from sweeplab.platforms.gradescope.members import score_members
from sweeplab.results import StageResult, StudentResult, show_score
from sweeplab.text.notes import Language, translate

Output = dict[str, object]

_RESULTS = Path("results/results.json")
_AS_TEXT = {"output_format": "text", "visibility": "visible"}  # the default is HTML


class Dates(BaseModel):
    due_date: datetime | None = None


class User(BaseModel):
    email: str | None = None
    sid: str | int | None = None
    assignment: Dates | None = None  # with this student's extension

    @property
    def id(self) -> str:
        return next(iter(self.identifiers.values()), "")

    @property
    def identifiers(self) -> dict[str, str]:
        """What course.toml may call the student."""
        names = {"email": self.email, "student_number": self.sid}
        return {kind: str(name) for kind, name in names.items() if name}


class Metadata(BaseModel):
    created_at: datetime | None = None
    assignment: Dates | None = None
    users: list[User] = []

    @property
    def due(self) -> datetime | None:
        dates = (self.assignment, *(user.assignment for user in self.users))
        return max((date.due_date for date in dates if date and date.due_date), default=None)


def grade(engine: Engine, kit: Kit, assignment: Assignment, language: Language) -> Output:
    metadata = Metadata.model_validate_json(Path("submission_metadata.json").read_bytes())
    assignment = assignment.model_copy(update={"due": metadata.due or assignment.due})
    submission = replace(
        read_submission(Path("submission"), stages_of([assignment], kit), kit=kit),
        submitted_at=metadata.created_at,
    )
    if submission.read_failed:
        raise GraderFault(" ".join(concern.render(language) for concern in submission.concerns))
    verdicts = engine.judge(submission.files)
    student = score_members(metadata.users, submission, verdicts, assignment, language)
    for concern in student.concerns:
        print(concern)  # Gradescope shows what is printed to the instructor alone
    return results_of(student, doubts_of(student, submission, verdicts, language), kit, language)


def results_of(student: StudentResult, doubts: list[str], kit: Kit, language: Language) -> Output:
    if student.score is None:
        faults = [stage.feedback for stage in student.stages if stage.status == "grader_error"]
        return ungraded(faults[0], language)
    lines = [f"- {doubt}" for doubt in doubts]
    if doubts:
        lines = [translate(language, "platform.in-doubt"), *lines, ""]
    lines += [f"{show_score(step.points)}: {step.reason}" for step in student.adjustments]
    lines += [text for text in student.notes if text not in doubts]
    stages = {stage.id: stage for stage in kit.stages}
    tests = [test for each in student.stages for test in _tests(each, stages[each.id], language)]
    return {"score": student.score, "output": "\n".join(lines).rstrip(), "tests": tests}


def _tests(result: StageResult, stage: Stage, language: Language) -> list[Output]:
    """One for each criterion. The first that was missed carries the stage's feedback."""
    title, criteria = stage.title[language], result.counted_criteria
    parts = [(title, stage.number, result.score, result.max_score, result.status == "passed")]
    if len(criteria) > 1:
        parts = [
            (f"{title}: {each.title}", f"{stage.number}.{n}", each.score, each.max_score, each.met)
            for n, each in enumerate(criteria, 1)
        ]
    explained = next((number for _, number, _, _, met in parts if not met), parts[0][1])
    return [
        {
            "name": name,
            "number": number,
            "score": score,
            "max_score": 0 if result.extra_credit else most,
            "status": "passed" if met else "failed",
            "output": result.feedback if number == explained else "",
            **_AS_TEXT,
        }
        for name, number, score, most, met in parts
    ]


def ungraded(cause: str, language: Language) -> Output:
    """Without a score, so that a fault of the grader is never taken for a zero."""
    return {"output": f"{translate(language, 'platform.ungraded')}\n\n{cause}"}


def main(arguments: list[str]) -> int:
    began = time.monotonic()
    kit = load_kit()
    course = Course.model_validate_json(Path("source", COURSE_FILE).read_bytes())
    (assignment,) = course.assignments.values()
    preparing = arguments == ["--prepare"]
    try:
        stages = stages_to_judge(assignment, kit)
        with Engine.prepare(kit, stages, course.settings(), print, one_upload=True) as engine:
            if preparing:
                return 0
            results = grade(engine, kit, assignment, course.language)
    except (UserError, OSError, ValueError) as error:
        print(error, file=sys.stderr)
        if preparing:
            return 1
        results = ungraded(str(error), course.language)
    results |= {
        **_AS_TEXT,
        "stdout_visibility": "hidden",
        "execution_time": round(time.monotonic() - began),
    }
    write_atomically(_RESULTS, json.dumps(results, indent=2).encode(), 0o644)
    return 0 if "score" in results else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
