"""Every mutant of the reference is caught, or is listed as keeping to the stage's rules."""

import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from kit import REPOSITORY, STAGES, reference
from mutation.mutants import mutants_of

from sweeplab.engine import Engine
from sweeplab.kit import load_kit
from sweeplab.submission import SourceFile
from sweeplab.verdict import Settings

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def engine():
    """The grader on the public boards, which are those of ctest."""
    kit = load_kit(REPOSITORY)
    with Engine.prepare(kit, kit.default_stages, Settings()) as prepared:
        yield prepared


def harmless_mutants(stage):
    """Each entry of the file gives a line, its change, and why that breaks no rule."""
    path = REPOSITORY / "reference" / stage / "harmless_mutants.json"
    entries = json.loads(path.read_bytes()) if path.exists() else []
    return {(entry["line"], change) for entry in entries for change in entry["changes"]}


# A stage whose answer is itself a set of tests has no behaviour to mutate.
@pytest.mark.parametrize("stage", [s for s in STAGES if "TEST_CASE" not in reference(s)])
def test_every_mutant_that_breaks_a_rule_is_caught(engine, stage):
    def status_of(mutant):
        return engine.graders[stage].verdict(SourceFile("mutant.cpp", mutant.source, "")).status

    mutants = list(mutants_of(reference(stage)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        statuses = list(pool.map(status_of, mutants))
    tally = Counter(statuses)
    print(f"{stage}: {dict(tally)}")

    survivors = {
        (m.line, m.change) for m, s in zip(mutants, statuses, strict=True) if s == "passed"
    }
    assert tally["failed"] > 0 and "grader_error" not in tally
    assert survivors == harmless_mutants(stage)
