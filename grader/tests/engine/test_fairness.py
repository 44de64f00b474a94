"""A busy machine changes no verdict."""

import pytest
from engine_support import fresh, submission

from sweeplab.course import parse_stage_range
from sweeplab.engine import Engine
from sweeplab.kit import load_kit
from sweeplab.tools import default_jobs
from sweeplab.verdict import Settings

pytestmark = pytest.mark.full

KIT = load_kit()
SETTINGS = Settings(seed="fairness")


def test_thirty_right_submissions_pass_at_four_times_more_jobs_than_cores():
    classic = parse_stage_range("01-08,13", KIT.stages)

    def right(stage, number):
        reference = KIT.reference(stage)
        styles = [reference, *sorted(reference.parent.glob("alternatives/*.cpp"))]
        return fresh(styles[number % len(styles)].read_text("utf-8"))

    students = [
        submission(str(number), {stage.id: right(stage, number) for stage in classic})
        for number in range(30)
    ]
    with Engine.prepare(KIT, classic, SETTINGS) as engine:
        judged = [
            one for _, all_of in engine.judge_all(students, 4 * default_jobs()) for one in all_of
        ]
    assert len(judged) == 30 * len(classic)
    assert [one for one in judged if (one.status, one.credit) != ("passed", 1)] == []
