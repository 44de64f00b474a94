"""Score each of a student's attempts, and choose the one that counts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sweeplab.course import Assignment
from sweeplab.course.model import AttemptRule
from sweeplab.results import StudentResult, show_score
from sweeplab.scoring.student import score_student
from sweeplab.submission import Submission
from sweeplab.text.notes import Language, note, translate
from sweeplab.verdict import Verdicts

_ONLY_OF_THE_LATEST = ("intake.earlier-attempt",)


def attempts_of(submission: Submission) -> list[Submission]:
    """The student with each attempt's work, the latest last."""
    concerns = tuple(each for each in submission.concerns if each.key not in _ONLY_OF_THE_LATEST)
    partners = tuple(each for each in submission.notes if each.key == "group.members")
    earlier = [
        replace(
            submission.with_work_of(each),
            notes=(*partners, *each.notes),
            concerns=(*concerns, *each.concerns),
        )
        for each in submission.earlier
    ]
    return [*earlier, submission]


def score_attempts(
    submission: Submission,
    verdicts_of: Callable[[Submission], Verdicts],
    assignment: Assignment,
    language: Language,
) -> StudentResult:
    *earlier, latest = attempts_of(submission)
    last = score_student(latest, verdicts_of(latest), assignment, language)
    if not earlier:
        return last
    by_site = assignment.model_copy(update={"handed_in": {}})  # that time is the latest one's
    results = [*(score_student(e, verdicts_of(e), by_site, language) for e in earlier), last]
    chosen = _choices(results)
    index = chosen[assignment.attempt]
    result = results[index]
    notes, concerns = result.notes, result.concerns
    if index != len(earlier):
        key = f"attempt.{assignment.attempt}"
        notes = (translate(language, key, number=index + 1, count=len(results)), *notes)
    scores = {rule.replace("-", "_"): show_score(results[i].score) for rule, i in chosen.items()}
    if len(set(scores.values()) - {""}) > 1:
        scores = {rule: score or "?" for rule, score in scores.items()}
        why = note("attempt.matters", rule=assignment.attempt, **scores)
        concerns = (*concerns, why.render(language))
    return result.model_copy(update={"attempt": index + 1, "notes": notes, "concerns": concerns})


def _choices(results: Sequence[StudentResult]) -> dict[AttemptRule, int]:
    """An attempt that could not be graded may be the best, so then there is no score yet."""
    indexes = range(len(results))
    return {
        "last": indexes[-1],
        "last-on-time": max((i for i in indexes if not results[i].days_late), default=indexes[-1]),
        "best": max(indexes, key=lambda i: (results[i].score is None, results[i].score or 0, i)),
    }
