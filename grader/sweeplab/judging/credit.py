"""From a referee's report to a share of the stage's points. No I/O."""

import hashlib
import hmac
from collections.abc import Sequence

from sweeplab.judging.referee import Check, Report


def stage_seed(secret: str | None, stage_id: str) -> int | None:
    """Student code can see this number. It tells nothing of the secret or of another stage's."""
    if secret is None:
        return None
    mac = hmac.new(secret.encode(), stage_id.encode(), hashlib.sha256)
    return int.from_bytes(mac.digest()[:8], "big")


def verified_checks(report: Report, reference: Report) -> tuple[Check, ...] | None:
    """The reference's checks with the student's results; None if the lists do not match.

    Weights and kinds are never taken from the student's run, and a sweep passes only with the
    reference's digest.
    """
    if [check.name for check in report.checks] != [check.name for check in reference.checks]:
        return None
    same_answers = report.digest == reference.digest
    return tuple(
        true.model_copy(update={"passed": claimed.passed and (same_answers or not true.sweep)})
        for claimed, true in zip(report.checks, reference.checks, strict=True)
    )


def credit(checks: Sequence[Check], *, forfeit: bool) -> float:
    if forfeit or not any(check.passed and not check.easy for check in checks):
        return 0.0
    passed = sum(check.weight for check in checks if check.passed)
    return passed / sum(check.weight for check in checks)
