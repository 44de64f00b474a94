import json

import pytest

from sweeplab.judging.referee import read_report
from sweeplab.judging.seeds import stage_seed
from sweeplab.sandbox.job import Outcome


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
