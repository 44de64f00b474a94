"""The grader against the kit's own known answers, which ctest is tested on too."""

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


def disagreement(path, verdict):
    kind = path.name.partition(".")[0]
    if path.parent.name == "alternatives":
        agrees = verdict.status == "passed" and verdict.credit == 1
    elif kind == "constant":
        agrees = verdict.status == "failed" and verdict.credit == 0
    else:
        named = () if kind == "unnamed" else (kind,)
        failed = verdict.status in ("failed", "compile_error") and verdict.credit < 1
        agrees = failed and verdict.mistakes[:1] == named
    return None if agrees else f"{path.name}: {verdict.status} {verdict.credit} {verdict.mistakes}"


@pytest.mark.parametrize("stage", KIT.stages, ids=lambda stage: stage.id)
def test_every_wrong_and_right_answer_is_judged_as_its_name_says(stage):
    folder = KIT.reference(stage).parent
    paths = sorted([*folder.glob("mistakes/*.cpp"), *folder.glob("alternatives/*.cpp")])
    answers = [submission(path.name, {stage.id: path.read_text("utf-8")}) for path in paths]
    with Engine.prepare(KIT, [stage], SETTINGS) as engine:
        judged = list(engine.judge_all(answers, default_jobs()))
    assert len(judged) == len(paths) > 0
    assert [found for n, (one,) in judged if (found := disagreement(paths[n], one))] == []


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
