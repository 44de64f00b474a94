import json

import pytest
from sweeplab.judging.credit import credit, stage_seed, verified_checks

from sweeplab.judging.referee import Check, Report, read_report
from sweeplab.sandbox.job import Outcome


def report(*passed, digest="right", weight=1, sweep=True):
    kinds = [("easy", True, False), ("case", False, False), ("sweep", False, sweep)]
    checks = [
        Check(name=name, passed=result, easy=easy, sweep=swept, weight=weight if result else 1)
        for (name, easy, swept), result in zip(kinds, passed, strict=False)
    ]
    return Report(format=1, status="failed", checks=checks, digest=digest)


REFERENCE = report(True, True, True)


@pytest.mark.parametrize(
    ("claimed", "expected"),
    [
        (report(True, True, True), 1),
        (report(True, True, False), 2 / 3),
        (report(True, False, False), 0),
        (report(True, True, True, digest="wrong"), 2 / 3),
        (report(True, True, True, digest="wrong", sweep=False), 2 / 3),
        (report(False, True, False, weight=1000), 1 / 3),
    ],
)
def test_credit_rests_on_the_references_weights_and_digest(claimed, expected):
    assert credit(verified_checks(claimed, REFERENCE), forfeit=False) == pytest.approx(expected)


def test_avoiding_the_stages_method_earns_nothing():
    assert credit(REFERENCE.checks, forfeit=True) == 0


def test_a_report_that_leaves_out_the_sweep_is_not_believed():
    assert verified_checks(report(True, True), REFERENCE) is None


def test_each_secret_and_stage_has_its_own_lasting_seed():
    seeds = {stage_seed(secret, stage) for secret in ("a", "b") for stage in ("01-x", "02-y")}
    assert len(seeds) == 4
    assert stage_seed(None, "01-x") is None
    # RFC 4231, case 2. A course's hidden boards must not change with the grader's version.
    assert stage_seed("Jefe", "what do ya want for nothing?") == 0x5BDCC146BF60754E


def read(report, code):
    return read_report(Outcome(code, "", False, 0, 0, 0, b"", {"verdict.json": report}))


PASSED = json.dumps({"format": 1, "status": "passed"}).encode()


def test_a_report_must_fit_the_referees_exit_status():
    assert read(PASSED, 0).status == "passed"
    assert [read(PASSED, code) for code in (1, 2, -9)] == [None] * 3


@pytest.mark.parametrize(
    "report",
    [
        b"",
        b"\xff\xfe",
        b"[" * 100_000,
        PASSED + b" " * 2_000_000,
        PASSED[:-1] + b', "warnings": -5}',
        PASSED[:-1] + b', "replay": "x; echo pasted"}',
    ],
    ids=["empty", "not-text", "deep", "huge", "negative-warnings", "command-in-replay"],
)
def test_a_malformed_report_is_no_report(report):
    assert read(report, 0) is None
