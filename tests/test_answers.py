"""The suites are proved on the answers under reference/, each judged once through ctest."""

import pytest
from kit import REPOSITORY, STAGES, credit, reference, starter

WRONG = sorted(REPOSITORY.glob("reference/*/mistakes/*.cpp"))
RIGHT = sorted(REPOSITORY.glob("reference/*/alternatives/*.cpp"))
AVOID_THE_METHOD = {"not-recursive", "shuffle-by-retry", "still-recursive"}
# These spoil nearly every board, yet most of the lesson is there.
SMALL_SLIPS = {"04-char-sum-not-converted", "08-rows-cols-swapped"}


def label(path):
    return f"{path.parents[1].name[:2]}-{path.stem}"


@pytest.mark.parametrize("stage", STAGES)
def test_the_reference_passes_without_a_warning(kit, stage):
    verdict = kit.check(stage, reference(stage))
    assert verdict["status"] == "passed", verdict["feedback"]
    assert (verdict["warnings"], credit(verdict)) == (0, 1), verdict["feedback"]


@pytest.mark.parametrize("stage", STAGES)
def test_the_starter_compiles_cleanly_and_is_not_started(kit, stage):
    assert (REPOSITORY / kit.file(stage).relative_to(kit.root)).read_text("utf-8") == starter(stage)
    # With a change, so that it is really built and run.
    verdict = kit.check(stage, starter(stage) + "// a note to myself\n")
    assert verdict["status"] == "not_started", verdict["feedback"]
    assert "warning" not in (kit.build / "progress" / f"{stage}.log").read_text("utf-8")


@pytest.mark.parametrize("path", RIGHT, ids=label)
def test_a_right_answer_in_another_style_passes(kit, path):
    verdict = kit.check(path.parents[1].name, path.read_bytes())
    assert verdict["status"] == "passed", verdict["feedback"]


@pytest.mark.parametrize("path", WRONG, ids=label)
def test_a_wrong_answer_fails_and_is_named(kit, path):
    kind = path.name.partition(".")[0]
    verdict = kit.check(path.parents[1].name, path.read_bytes())
    feedback = verdict["feedback"]
    assert verdict["status"] == "failed", feedback
    if kind != "constant":
        assert verdict["mistakes"] == ([] if kind == "unnamed" else [kind]), feedback
    if kind == "constant" or kind in AVOID_THE_METHOD:
        assert credit(verdict) == 0, verdict["checks"]
    if label(path) in SMALL_SLIPS:
        assert credit(verdict) > 0, verdict["checks"]
    lines = feedback.splitlines()
    assert max(map(len, lines)) <= 80 and len(lines) <= 34, feedback
