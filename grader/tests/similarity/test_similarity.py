import random
import re

import pytest
from classroom import KIT

from sweeplab.similarity import find_resemblances, matches

STAGES = [stage for stage in KIT.stages if int(stage.number) <= 13]
STARTERS = {stage.id: KIT.starter(stage).read_text(encoding="utf-8") for stage in STAGES}
REFERENCE = {stage.id: KIT.reference(stage).read_text(encoding="utf-8") for stage in STAGES}


def find(students):
    found = find_resemblances(students, STARTERS, REFERENCE)
    return [(each.students, each.reference) for each in found]


def own_work(seed, stages=4):
    chance = random.Random(seed)
    words = ["row", "+", "-", "(", ")", "[", "]", ";", "if", "for", "1", "==", "int", "<"]
    return {
        stage.id: STARTERS[stage.id] + " ".join(chance.choices(words, k=90))
        for stage in STAGES[:stages]
    }


def disguised(sources):
    def disguise(text):
        text = re.sub(r"//.*", "/* my own words */", text).replace("std::", "")
        text = re.sub(r"\b(row|col|mines|board)\b", r"my_\1", text)
        return "using namespace std;\n" + text.replace(" {", "\n{").replace("    ", "\t")

    return {stage: disguise(text) for stage, text in sources.items()}


def test_the_reference_is_recognised_under_other_names_and_comments():
    assert find({"ann": disguised(REFERENCE), "bo": own_work(1)}) == [(("ann",), True)]


def test_copies_of_the_reference_are_listed_however_common():
    assert find({f"s{n}": REFERENCE for n in range(9)}) == [((f"s{n}",), True) for n in range(9)]


def test_students_who_share_code_form_one_group():
    students = {f"s{n:02}": own_work(n) for n in range(30)}
    students |= {"x": disguised(own_work(3)), "y": own_work(3)}
    assert find(students) == [(("s03", "x", "y"), False)]
    assert find(dict(reversed(students.items()))) == find(students)


def test_two_shared_stages_are_not_enough():
    assert find({"ann": own_work(1), "bo": own_work(2) | own_work(1, stages=2)}) == []


def test_starters_resemble_nothing():
    assert find({"ann": STARTERS, "bo": STARTERS, "cy": {}}) == []


def test_code_that_much_of_the_class_has_is_ignored():
    assert find({f"s{n}": own_work(0 if n < 10 else n) for n in range(20)}) == []


def test_right_answers_in_other_styles_are_not_the_reference():
    def alternative(stage):
        paths = sorted(KIT.reference(stage).parent.glob("alternatives/*.cpp"))
        return paths[0].read_text(encoding="utf-8")

    assert find({"ann": {stage.id: alternative(stage) for stage in STAGES}}) == []


def test_a_large_class_is_not_compared_pair_by_pair(monkeypatch):
    compared = []
    compare = matches._compare
    monkeypatch.setattr(matches, "_compare", lambda *each: compared.append(1) or compare(*each))
    students = {f"s{n:03}": own_work(n % 150, stages=3) for n in range(300)}
    assert len(find(students)) == matches.MOST_GROUPS
    assert len(compared) <= (1 + matches.CANDIDATES) * len(students)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"\+\+(\w+)", r"\1++"),
        (r"\+\+(\w+)", r"\1 += 1"),
        (r"\+\+(\w+)", r"\1 = \1 + 1"),
        (" && ", " and "),
        (r"(\w+) < (\w+)\b(?![.(])", r"\2 > \1"),
        (r"\bint (\w+) =", r"auto \1 ="),
    ],
)
def test_a_search_and_replace_does_not_hide_a_copy_of_the_reference(old, new):
    references = {stage.id: KIT.reference_text(stage) for stage in KIT.default_stages[:8]}
    starters = {stage.id: KIT.starter_text(stage) for stage in KIT.default_stages[:8]}
    copy = {stage: re.sub(old, new, text) for stage, text in references.items()}
    assert copy != references
    (found,) = find_resemblances({"ann": copy}, starters, references)
    assert (found.reference, found.percent) == (True, 100)
