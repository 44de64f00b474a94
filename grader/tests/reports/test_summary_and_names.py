import re
from string import Formatter

from classroom import HOSTILE, results_of, submission
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sweeplab.reports.names import page_paths
from sweeplab.reports.summary import (
    hardest_stage,
    score_bands,
    summarise_mistakes,
    summarise_stages,
)
from sweeplab.text.notes import catalogue


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sets(st.text(), max_size=8))
@example({"Ann", "ann", "a/b", "a_b", "", ".", "NUL", "张" * 300, "张" * 301, "\udcff", *HOSTILE})
def test_every_student_gets_a_safe_page_of_their_own(ids):
    paths = page_paths(sorted(ids)).values()
    assert len({path.casefold() for path in paths}) == len(ids)
    for path in paths:
        assert re.fullmatch(r"students/[\w@][\w@.~-]*\.html", path)
        assert len(path.encode()) < 255


def test_plain_ids_name_their_pages():
    assert list(page_paths(["007", "张三"]).values()) == ["students/007.html", "students/张三.html"]


def test_mistakes_are_ranked_by_students_and_drawn_by_their_own_picture():
    results = results_of(
        [
            submission("a", {"01": "// failed 0 twice common", "03": "// failed 0 twice"}),
            submission("b", {"04": "// failed 0 common"}),
            submission("c", {"04": "// compile_error", "02": "// not_started"}),
        ]
    )
    common, twice, uncompiled = summarise_mistakes(results)
    assert ([each.id for each in common.students], common.picture) == (
        ["a", "b"],
        "picture of common",
    )
    assert (len(twice.students), len(twice.stages)) == (1, 2)
    assert [each.id for each in uncompiled.students] == ["c"]
    hardest = hardest_stage(summarise_stages(results))
    assert (hardest.stage.id, hardest.stuck, hardest.untried) == ("04-mine-counting", 2, 1)


def test_a_score_on_a_bands_edge_belongs_to_the_higher_band():
    counts = [band.count for band in score_bands([0, 3.59, 3.6, 25.2, 36, 40], 36)]
    assert counts == [2, 1, 0, 0, 0, 0, 0, 1, 0, 2]


def test_both_languages_have_every_sentence_with_the_same_slots():
    def slots(text):
        return {name for _, name, _, _ in Formatter().parse(text)} - {None}

    assert [
        key for key, text in catalogue().items() if slots(text["en"]) != slots(text["zh"])
    ] == []
