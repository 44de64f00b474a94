"""One stage's score, criterion by criterion."""

from collections.abc import Mapping, Sequence

from sweeplab.course import Assignment
from sweeplab.course.shares import share_out
from sweeplab.results import CriterionResult, FileRecord, StageResult
from sweeplab.submission import SourceFile
from sweeplab.verdict import StageVerdict

STEPS = 100  # in a point. Counting in whole steps keeps every sum exact.


def score_stage(
    verdict: StageVerdict, source: SourceFile | None, assignment: Assignment
) -> StageResult:
    worth = assignment.points[verdict.stage]
    criteria: tuple[CriterionResult, ...] = ()
    if verdict.status in ("passed", "failed"):
        weights = assignment.criteria.get(verdict.stage, {})
        criteria = _score_criteria(verdict, worth, weights)
    score = round(sum(each.score for each in criteria), 2)
    return StageResult(
        id=verdict.stage,
        status=verdict.status,
        score=None if verdict.status == "grader_error" else score,
        max_score=worth,
        mistakes=verdict.mistakes,
        feedback=verdict.feedback,
        picture=verdict.picture,
        checks_passed=verdict.checks_passed,
        checks_total=verdict.checks_total,
        warnings=verdict.warnings,
        extra_credit=verdict.stage in assignment.extra_credit,
        file=_record(source) if source else None,
        includes={name: _record(each) for name, each in source.includes.items()} if source else {},
        criteria=criteria,
        lines=verdict.lines,
        lines_file=verdict.lines_file,
        review=verdict.review,
    )


def _record(source: SourceFile) -> FileRecord:
    return FileRecord(path=source.path, sha256=source.sha256)


def _score_criteria(
    verdict: StageVerdict,
    worth: float,
    own_weights: Mapping[str, float],
) -> tuple[CriterionResult, ...]:
    criteria = verdict.criteria
    weights = [own_weights.get(each.id, each.weight) for each in criteria]
    earned = most = share_out(round(worth * STEPS), weights)
    if verdict.status == "failed":
        credits = _before_the_ceiling(verdict)
        earned = [round(steps * credit) for steps, credit in zip(most, credits, strict=True)]
        ceiling = _ceiling(verdict, weights, sum(most))
        ceiling = min(ceiling, round(sum(most) * verdict.ceiling))
        if sum(earned) > ceiling:
            earned = share_out(ceiling, earned)
    return tuple(
        CriterionResult(id=each.id, title=each.title, score=got / STEPS, max_score=full / STEPS)
        for each, got, full in zip(criteria, earned, most, strict=True)
    )


def _before_the_ceiling(verdict: StageVerdict) -> list[float]:
    """To hold a stage to its ceiling, the checks scale all criteria down, by the kit's weights."""
    credits = [each.credit for each in verdict.criteria]
    if any(credits) and verdict.credit >= verdict.ceiling - 1e-6:
        return [credit / max(credits) for credit in credits]
    return credits


def _ceiling(verdict: StageVerdict, weights: Sequence[float], full: int) -> int:
    """The most that a failed stage can earn, however the course weighs its criteria."""
    criteria = verdict.criteria
    met = sum(each.weight * each.credit for each in criteria) / sum(c.weight for c in criteria)
    missed = [weight for each, weight in zip(criteria, weights, strict=True) if each.credit < 1]
    if missed and not any(missed) and verdict.credit >= met - 1e-6:
        return full  # the course gives no weight to what failed
    # Rounding must never lift it to full marks, nor weights past what the checks held it to.
    held_to = round(full * verdict.credit) if verdict.credit < met - 1e-6 else full
    return max(0, min(held_to, full - 1))
