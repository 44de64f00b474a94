"""The suites are proved on the answers under reference/, judged in one batch by the grader."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from kit import REPOSITORY, STAGES, file_name, starter

from sweeplab.engine import Engine
from sweeplab.judging.judge import Judge
from sweeplab.kit import load_kit
from sweeplab.known_answers import answer_text, answers_in
from sweeplab.submission import SourceFile
from sweeplab.tools import default_jobs
from sweeplab.verdict import Settings

KIT = load_kit(REPOSITORY)
REFERENCES = [REPOSITORY / "reference" / stage / file_name(stage) for stage in STAGES]
STARTERS = [REPOSITORY / "stages" / stage / file_name(stage) for stage in STAGES]
WRONG = [path for each in REFERENCES for path in answers_in(each.parent, "mistakes").values()]
RIGHT = [path for each in REFERENCES for path in answers_in(each.parent, "alternatives").values()]
AVOID_THE_METHOD = {"not-recursive", "shuffle-by-retry", "still-recursive"}
CAUSES = json.loads((REPOSITORY / "stages/support/messages/causes.json").read_bytes())


def stage_of(path):
    return path.relative_to(REPOSITORY).parts[1]


def source(path):
    return SourceFile(file_name(stage_of(path)), answer_text(path), "")


def label(path):
    return f"{stage_of(path)[:2]}-{path.stem}"


@pytest.fixture(scope="module", params=["public", pytest.param("secret", marks=pytest.mark.full)])
def verdicts(request):
    """Of the answers that the chosen tests ask for. The public boards are those of ctest."""
    chosen = [item.callspec.params for item in request.session.items if hasattr(item, "callspec")]
    paths = [each["answer"] for each in chosen if each.get("verdicts") == request.param]
    stages = [stage for stage in KIT.stages if stage.id in set(map(stage_of, paths))]
    settings = Settings(seed=None if request.param == "public" else "fairness")
    # A trace costs a compile, so by default only the causes that need one get it.
    traced = {answer_text(p) for p in paths if f"mistake.{p.name.partition('.')[0]}" in CAUSES}
    with_lines = Judge._with_lines

    def with_lines_if_needed(judge, shown, file, *more):
        return with_lines(judge, shown, file, *more) if file.text in traced else shown

    with Engine.prepare(KIT, stages, settings) as engine, pytest.MonkeyPatch.context() as patch:
        if request.param == "public":
            patch.setattr(Judge, "_with_lines", with_lines_if_needed)

        def judge(path):
            return engine.graders[stage_of(path)].verdict(source(path))

        with ThreadPoolExecutor(default_jobs()) as pool:
            found = dict(zip(paths, pool.map(judge, paths), strict=True))
        for path in set(paths) & set(STARTERS):
            builder = engine.graders[stage_of(path)].judge.builder
            found[path, "log"] = builder.build_or_recall(source(path)).log
        return found


@pytest.mark.parametrize("answer", REFERENCES, ids=label)
def test_the_reference_passes_without_a_warning(verdicts, answer):
    verdict = verdicts[answer]
    assert (verdict.status, verdict.warnings, verdict.credit) == ("passed", 0, 1), verdict.feedback


@pytest.mark.parametrize("answer", STARTERS, ids=label)
def test_the_starter_compiles_cleanly_and_is_not_started(verdicts, answer):
    assert answer.read_text("utf-8") == starter(stage_of(answer))
    verdict = verdicts[answer]
    assert verdict.status == "not_started", verdict.feedback
    assert "warning" not in verdicts[answer, "log"]


@pytest.mark.parametrize("answer", RIGHT, ids=label)
def test_a_right_answer_in_another_style_passes(verdicts, answer):
    verdict = verdicts[answer]
    assert (verdict.status, verdict.credit) == ("passed", 1), verdict.feedback


def fair_share(answer):
    """shares.json gives the least that a slip, or the most that a skip, may earn."""
    path = answer.parents[1] / "shares.json"
    shares = json.loads(path.read_bytes()) if path.exists() else {}
    return shares.get(f"mistakes/{answer.name}", {})


def variants_in_full(answer):
    """The default run tries one answer for each mistake, and the constant ones."""
    is_variant = "." in answer.stem and not answer.name.startswith("constant.")
    return pytest.param(answer, marks=[pytest.mark.full] if is_variant else [])


@pytest.mark.parametrize("answer", list(map(variants_in_full, WRONG)), ids=label)
def test_a_wrong_answer_fails_and_is_named(verdicts, answer):
    kind, verdict = answer.name.partition(".")[0], verdicts[answer]
    assert verdict.status == "failed", verdict.feedback
    assert verdict.concerns == (), "a check rests on something that is not in the transcript"
    if kind != "constant":
        assert verdict.mistakes == (() if kind == "unnamed" else (kind,)), verdict.feedback
    if kind == "constant" or kind in AVOID_THE_METHOD:
        assert verdict.credit == 0, verdict.criteria
    share = fair_share(answer)
    assert share.get("least", 0) <= verdict.credit <= share.get("most", 0.99), verdict.criteria
    lines = verdict.feedback.partition("build/coach replay")[0].splitlines()
    assert max(map(len, lines)) <= 80 and len(lines) <= 38, verdict.feedback
